import { html, nothing } from 'lit';
import { X } from 'lucide';
import type { Recipe, Stack } from '../../../content/generated/types.ts';
import { expectedLoot } from '../../../sim/loot.ts';
import { icon } from '../../../stage/icon.ts';
import { draftTable, playerLevel } from '../rules/drafts.ts';
import type { Controls } from './controls.ts';
import { textOf } from './host.ts';
import { damagePanel } from './status-panels.ts';
import { towerName, towerPicture } from './widgets.ts';

function holding({ state }: Controls, { item, level }: Stack): 'owned' | 'drafted' | 'lacking' {
  const fitting = state.plan.towers.filter((tower) => tower.type === item && tower.level >= level);
  return fitting.some(({ draft }) => draft === 0) ? 'owned' : fitting.length > 0 ? 'drafted' : 'lacking';
}

function recipeRow(controls: Controls, { inputs, output }: Recipe): unknown {
  const tile = ({ item, level }: Stack, status: string): unknown =>
    html`<figure class=${status}>
      ${towerPicture(controls, item, level)}
      <figcaption aria-hidden="true">${towerName(controls, item)}</figcaption>
    </figure>`;
  return html`<li>
    ${inputs.map((input, index) => html`${index > 0 ? '+' : nothing} ${tile(input, holding(controls, input))}`)}
    = ${tile(output, 'result')}
  </li>`;
}

function odds(controls: Controls): unknown {
  const { host, content, state } = controls;
  const stacks = expectedLoot(content.loot, draftTable(content, state));
  const percent = new Intl.NumberFormat(host.strings.language, {
    style: 'percent',
    maximumFractionDigits: 1,
  });
  const sumBy = <Key>(keyOf: (stack: Stack) => Key): [Key, string][] =>
    [...new Set(stacks.map(keyOf))].map((key) => [
      key,
      percent.format(stacks.reduce((sum, stack) => sum + (keyOf(stack) === key ? stack.count : 0), 0)),
    ]);
  return html`
    <h2>${textOf(host, 'book.odds', { level: playerLevel(content, state.experience) })}</h2>
    <ul class="odds">
      ${sumBy(({ item }) => item).map(([item, chance]) => html`<li>${towerPicture(controls, item)} ${chance}</li>`)}
    </ul>
    <ul class="levels">
      ${sumBy(({ level }) => level).map(([level, chance]) => html`<li><span class="faint">${textOf(host, 'hud.level', { level })}</span> ${chance}</li>`)}
    </ul>
  `;
}

/** It does not stop the game: crafting happens in mid-wave, with the book open. */
export function recipeBook(controls: Controls): unknown {
  const { host, content, book } = controls;
  if (!book.open) return nothing;
  const recipes = [...content.recipes.values()].filter(
    ({ inputs }) => !book.begunOnly || inputs.some((input) => holding(controls, input) !== 'lacking'),
  );
  const title = textOf(host, 'book.recipes');
  return html`
    <section class="panel book" aria-label=${title}>
      <header class="row">
        <h2>${title}</h2>
        <label class="row faint">
          <input
            type="checkbox"
            .checked=${book.begunOnly}
            @change=${() => (book.begunOnly = !book.begunOnly)}
          />
          ${textOf(host, 'book.owned-only')}
        </label>
        <button
          class="button square"
          aria-label=${textOf(host, 'action.close')}
          @click=${() => (book.open = false)}
        >
          ${icon(X)}
        </button>
      </header>
      <div class="pages" tabindex="0">
        ${
          recipes.length > 0
            ? html`<ul class="recipes">
                ${recipes.map((recipe) => recipeRow(controls, recipe))}
              </ul>`
            : html`<p class="faint">${textOf(host, 'book.none')}</p>`
        }
        ${odds(controls)} ${damagePanel(controls)}
      </div>
    </section>
  `;
}
