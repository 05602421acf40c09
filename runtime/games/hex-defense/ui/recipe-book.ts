import { html, nothing } from 'lit';
import { Check, Hammer, X } from 'lucide';
import { rowOf } from '../../../content/catalog.ts';
import type { Recipe, Stack } from '../../../content/generated/types.ts';
import { expectedLoot } from '../../../sim/loot.ts';
import { sumOf } from '../../../sim/sums.ts';
import { icon } from '../../../stage/icon.ts';
import { draftTable, playerLevel } from '../rules/drafts.ts';
import type { HexString } from '../string-ids.ts';
import type { Book, Controls } from './controls.ts';
import { textOf } from './host.ts';
import { holdingOf, recipesByTier } from './prospects.ts';
import { dealerRows } from './status-panels.ts';
import { badge, gauge, towerName, towerPicture } from './widgets.ts';

function ingredient(controls: Controls, input: Stack): unknown {
  const holding = holdingOf(controls.state, input);
  return html`<span class="tile ${holding}">
    ${towerPicture(controls, input.item, input.level)}
    ${holding === 'lacking' ? nothing : badge(holding === 'owned' ? Check : Hammer, textOf(controls.host, `book.${holding}`))}
  </span>`;
}

function recipeRow(controls: Controls, { inputs, output }: Recipe): unknown {
  const { description } = rowOf(controls.content.towers, output.item);
  const isReady = inputs.every((input) => holdingOf(controls.state, input) === 'owned');
  return html`<li class="recipe ${isReady ? 'ready' : ''}">
    <span class="sum">
      ${inputs.map((input, index) => html`${index > 0 ? '+' : nothing}${ingredient(controls, input)}`)} =
      <span class="tile made">${towerPicture(controls, output.item, output.level)}</span>
    </span>
    <p>
      <b>${towerName(controls, output.item)}</b>
      <small>${description ? controls.host.strings.text(description) : nothing}</small>
    </p>
  </li>`;
}

function recipesPage(controls: Controls): unknown {
  const { host, content, state, book } = controls;
  const isListed = ({ inputs }: Recipe): boolean =>
    !book.begunOnly || inputs.some((input) => holdingOf(state, input) !== 'lacking');
  const tiers = recipesByTier(content).map((recipes) => recipes.filter(isListed));
  const chapter = (recipes: Recipe[], tier: number): unknown =>
    recipes.length === 0
      ? nothing
      : html`<h2 class="caption">${textOf(host, tier === 0 ? 'book.first-tier' : 'book.second-tier')}</h2>
          <ul class="recipes">
            ${recipes.map((recipe) => recipeRow(controls, recipe))}
          </ul>`;
  return html`
    <label class="row faint">
      <input type="checkbox" .checked=${book.begunOnly} @change=${() => (book.begunOnly = !book.begunOnly)} />
      ${textOf(host, 'book.owned-only')}
    </label>
    ${tiers.flat().length > 0 ? tiers.map(chapter) : html`<p class="faint">${textOf(host, 'book.none')}</p>`}
  `;
}

function oddsPage(controls: Controls): unknown {
  const { host, content, state } = controls;
  const stacks = expectedLoot(content.loot, draftTable(content, state));
  const percent = new Intl.NumberFormat(host.strings.language, {
    style: 'percent',
    maximumFractionDigits: 1,
  });
  const sumBy = <Key>(keyOf: (stack: Stack) => Key): [Key, number][] =>
    [...new Set(stacks.map(keyOf))].map((key) => [
      key,
      sumOf(stacks, (stack) => (keyOf(stack) === key ? stack.count : 0)),
    ]);
  const levels = sumBy(({ level }) => level).toSorted(([a], [b]) => a - b);
  return html`
    <h2 class="caption">${textOf(host, 'book.odds', { level: playerLevel(content, state.experience) })}</h2>
    <ul class="levels">
      ${levels.map(([level, chance]) => {
        const name = textOf(host, 'hud.level', { level });
        return html`<li>${name} ${gauge(name, chance)} <b>${percent.format(chance)}</b></li>`;
      })}
    </ul>
    <ul class="odds">
      ${sumBy(({ item }) => item).map(
        ([item, chance]) =>
          html`<li>
            ${towerPicture(controls, item)} <small aria-hidden="true">${towerName(controls, item)}</small>
            <b>${percent.format(chance)}</b>
          </li>`,
      )}
    </ul>
  `;
}

function damagePage(controls: Controls): unknown {
  const rows = dealerRows(controls);
  return rows.length > 0
    ? html`<ul>
        ${rows}
      </ul>`
    : html`<p class="faint">${textOf(controls.host, 'book.no-damage')}</p>`;
}

const PAGES: { id: Book['page']; title: HexString; show(controls: Controls): unknown }[] = [
  { id: 'recipes', title: 'book.recipes', show: recipesPage },
  { id: 'odds', title: 'book.tab-odds', show: oddsPage },
  { id: 'damage', title: 'stat.damage', show: damagePage },
];

/** It does not stop the game: crafting happens in mid-wave, with the book open. */
export function recipeBook(controls: Controls): unknown {
  const { host, book } = controls;
  if (!book.open) return nothing;
  return html`
    <section class="panel book" aria-label=${textOf(host, 'book.recipes')}>
      <header class="row tight">
        ${PAGES.map(
          ({ id, title }) =>
            html`<button class="tab" aria-pressed=${book.page === id} @click=${() => (book.page = id)}>
              ${textOf(host, title)}
            </button>`,
        )}
        <button
          class="button square"
          aria-label=${textOf(host, 'action.close')}
          @click=${() => (book.open = false)}
        >
          ${icon(X)}
        </button>
      </header>
      <div class="pages" tabindex="0">${PAGES.find(({ id }) => id === book.page)?.show(controls)}</div>
    </section>
  `;
}
