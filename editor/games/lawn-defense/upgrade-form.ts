import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Catalog } from '../../../runtime/content/catalog.ts';
import { documentFile } from '../../../runtime/content/files.ts';
import { isRecord } from '../../../runtime/content/pointer.ts';
import { loadContent } from '../../../runtime/games/lawn-defense/rules/content.ts';
import { Strings } from '../../../runtime/stage/strings.ts';
import { filePicture } from '../../pictures/file-picture.ts';
import type { OptionsForm } from '../../play/options-form.ts';
import type { Field } from '../../project/edits/field.ts';

interface Upgradable {
  id: string;
  name: string;
  scene: string;
  least: number;
  most: number;
}

function render(options: Field, catalog: Catalog): TemplateResult {
  const content = loadContent(catalog);
  const strings = new Strings([catalog]);
  const plants = [...content.plants.values()].map((plant) => ({
    ...plant,
    least: 1,
    most: plant.tiers.length + 1,
  }));
  const perks = [...content.perks.values()].map((perk) => ({ ...perk, least: 0, most: perk.levels.length }));
  const [upgrades, unlocked] = [options.child('upgrades'), options.child('unlocked')];
  const levels = isRecord(upgrades.value) ? upgrades.value : {};
  const offered: unknown[] = Array.isArray(unlocked.value) ? unlocked.value : [];

  const line = (
    { id, name, scene, least, most }: Upgradable,
    noun: string,
    extra?: TemplateResult,
  ): TemplateResult => {
    const current = Math.max(least, Math.min(most, Number(levels[id] ?? 0)));
    const title = strings.text(name);
    return html`<li class="line">
      ${extra}${filePicture(options.project, documentFile(catalog.folder, scene))}<span class="clip grow"
        >${title}</span
      >
      <div class="segments" role="group" aria-label=${title}>
        ${Array.from({ length: most - least + 1 }, (_, index) => least + index).map(
          (level) =>
            html`<button
              aria-label="${noun} ${level}"
              aria-pressed=${level === current}
              @click=${() => upgrades.set({ ...levels, [id]: level })}
            >
              ${least === 0 ? level : '★'.repeat(level)}
            </button>`,
        )}
      </div>
    </li>`;
  };
  const unlock = ({ id, name }: Upgradable): TemplateResult =>
    html`<input
      type="checkbox"
      aria-label="Unlock ${strings.text(name)}"
      title="On offer even before its level"
      .checked=${live(offered.includes(id))}
      @change=${() => unlocked.set(offered.includes(id) ? offered.filter((other) => other !== id) : [...offered, id])}
    />`;
  const setAll = (end: 'least' | 'most'): void => {
    const raised = end === 'most' ? [...plants, ...perks] : [];
    upgrades.set(Object.fromEntries(raised.map(({ id, most }) => [id, most])));
  };
  return html`<div class="upgrade-bar">
      <h3 class="grow">Plants <span class="muted">ticked ones are on offer even before their level</span></h3>
      <button
        class="button"
        @click=${() => unlocked.set(offered.length < plants.length ? plants.map(({ id }) => id) : [])}
      >
        ${offered.length < plants.length ? 'Unlock all' : 'Unlock none'}
      </button>
      <button class="button" @click=${() => setAll('least')}>No upgrades</button>
      <button class="button" @click=${() => setAll('most')}>All upgrades</button>
    </div>
    <ul class="upgrades">
      ${plants.map((plant) => line(plant, 'Tier', unlock(plant)))}
    </ul>
    <h3>Perks</h3>
    <ul class="upgrades">
      ${perks.map((perk) => line(perk, 'Level'))}
    </ul>`;
}

export const upgradeForm: OptionsForm = { keys: ['upgrades', 'unlocked'], render };
