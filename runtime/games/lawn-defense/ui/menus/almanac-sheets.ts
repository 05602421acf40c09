import { html, nothing } from 'lit';
import { Lock, Moon } from 'lucide';
import { icon } from '../../../../stage/icon.ts';
import { entryOf, isHidden, plantFigures, zombieFigures } from '../../career/almanac.ts';
import type { Figure } from '../../career/almanac.ts';
import { plantsOwned } from '../../career/campaign.ts';
import { totalOf } from '../../career/stats.ts';
import { tierChanges } from '../../career/tier-changes.ts';
import type { Plant, Zombie } from '../../generated/types.ts';
import { plantName } from '../pictures.ts';
import type { Desk } from './desk.ts';

function line({ host }: Desk, label: string, { value, format }: Figure<string>, isNew = false): unknown {
  return html`<div class=${isNew ? 'bred' : ''}>
    <dt>${label}</dt>
    <dd>${value.toLocaleString(host.strings.language, format)}</dd>
  </div>`;
}

function story({ host, content }: Desk, subject: string): unknown {
  const entry = entryOf(content, subject);
  return entry ? html`<p class="tale">${host.strings.text(entry.story)}</p>` : nothing;
}

/** What this tier has changed stands out. */
export function plantSheet(desk: Desk, plant: Plant, tier: number): unknown {
  const { host, content, profile, text } = desk;
  const { strings } = host;
  const step = plant.tiers[tier - 2];
  const changed = tierChanges(plant, tier).map(({ stat }) => stat);
  const count = strings.figure(totalOf(content, profile, `picks.${plant.id}`));
  const isLocked = plant.firstLevel !== undefined && !plantsOwned(content, profile).includes(plant.id);
  return html`<h2>${plantName(host, plant.id, tier)}</h2>
    <p>
      ${strings.text(plant.about)} ${step ? html`<b class="bred">${strings.text(step.about)}</b>` : nothing}
    </p>
    <dl>
      ${plantFigures(plant, tier).map((figure) => line(desk, text(`stat.${figure.name}`), figure, changed.includes(figure.name)))}
    </dl>
    ${plant.nocturnal ? html`<p class="barred note">${icon(Moon)} ${text('card.asleep')}</p>` : nothing}
    ${story(desk, plant.id)}
    <p class="barred note">
      ${isLocked ? [icon(Lock), text('workshop.locked', { level: plant.firstLevel ?? '' })] : text('almanac.planted', { count })}
    </p>`;
}

export function zombieSheet(desk: Desk, zombie: Zombie): unknown {
  const { host, content, profile, text } = desk;
  const { strings } = host;
  if (isHidden(content, profile, zombie.id))
    return html`<h2>${text('almanac.unknown')}</h2>
      <p class="tale">${text('almanac.rumour')}</p>`;
  const count = strings.figure(totalOf(content, profile, `killed.${zombie.id}`));
  return html`<h2>${strings.text(zombie.name)}</h2>
    <p>${strings.text(zombie.about)}</p>
    <dl>${zombieFigures(zombie).map((figure) => line(desk, text(`almanac.${figure.name}`), figure))}</dl>
    ${story(desk, zombie.id)}
    <p class="barred note">${text('almanac.felled', { count })}</p>`;
}
