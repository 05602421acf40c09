// What one roll of the chosen table comes to, through all that is nested in it.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import type { DeadEntry } from '../analysis/loot/odds-faults.ts';
import { amountText, chanceText } from '../analysis/loot/odds-wording.ts';
import { chanceIn, levelOdds, lootOdds, oddsBy, rollsNeeded } from '../analysis/loot/odds.ts';
import type { ItemOdds, Odds } from '../analysis/loot/odds.ts';
import { widgetFor } from '../inspector/widgets.ts';
import type { Field } from '../project/edits/field.ts';
import { numberIn } from './entry-edits.ts';
import type { LootBook } from './loot-book.ts';
import { dropLabel, dropName, shortened, twisty } from './loot-context.ts';
import type { LootContext } from './loot-context.ts';

const GOALS = [0.5, 0.9];
/** No number of rolls makes a chance certain, though the arithmetic rounds it so. */
const NEARLY_CERTAIN = 0.9999;

/** `before` is the chance in the saved file. */
function oddsLine(name: unknown, { chance, expected }: Odds, rolls: number, before = chance): TemplateResult {
  const hasMoved = chanceText(before) !== chanceText(chance);
  return html`<tr>
    <th scope="row"><span class="what">${name}</span></th>
    <td class="was muted">${hasMoved ? `${chanceText(before)} →` : ''}</td>
    <td class="chance ${hasMoved ? 'moved' : ''}" .style=${`--share: ${chance}`}>${chanceText(chance)}</td>
    <td>${amountText(expected)}</td>
    <td>${chanceText(Math.min(chanceIn(chance, rolls), Math.max(chance, NEARLY_CERTAIN)))}</td>
    ${GOALS.map((goal) => html`<td>${amountText(rollsNeeded(chance, goal))}</td>`)}
  </tr>`;
}

export function oddsSection(
  context: LootContext,
  rollsField: Field,
  saved: LootBook | undefined,
  dead: readonly DeadEntry[],
): TemplateResult {
  const { editor, book, id } = context;
  const rolls = numberIn(rollsField);
  const [items, more] = shortened(context, 'odds', lootOdds(book.tables, id));
  const levels = levelOdds(book.tables, id);
  const hasLevels = levels.some(({ level }) => level > 1);
  const before = saved && !saved.faultOf(id) ? saved.tables : undefined;
  const [itemsBefore, levelsBefore] = before
    ? [oddsBy(before, id, (item) => item), oddsBy(before, id, (_, level) => level)]
    : [];
  const itemLines = (odds: ItemOdds): unknown[] => {
    const { item } = odds;
    const key = `levels of ${item}`;
    const fold = hasLevels ? twisty(context, key, `Levels of ${item}`) : '';
    return [
      oddsLine(
        [fold, dropLabel(context, { item })],
        odds,
        rolls,
        itemsBefore && (itemsBefore.get(item)?.chance ?? 0),
      ),
      (hasLevels && context.isOpen(key) ? odds.levels : []).map((each) =>
        oddsLine(html`<span class="muted clip inner">${item} level ${each.level}</span>`, each, rolls),
      ),
    ];
  };
  const levelLines = levels.map((each) =>
    oddsLine(
      html`<span class="clip inner">Any level ${each.level}</span>`,
      each,
      rolls,
      levelsBefore && (levelsBefore.get(each.level)?.chance ?? 0),
    ),
  );
  const anything = oddsBy(book.tables, id, () => 'any').get('any')?.chance ?? 0;
  const nothing = chanceText(anything) === '100%' ? '' : `${chanceText(1 - anything)} give nothing`;
  return html`<section class="loot-odds" aria-label="Odds">
    <header>
      <h2>Odds of a roll</h2>
      <span class="muted clip grow">${nothing}</span>
      <span class="muted">Over</span>
      <span class="part figure"
        >${widgetFor(rollsField)?.control(rollsField, { editor, label: rollsField.title })}</span
      >
      <span class="muted">rolls</span>
    </header>
    <table ?hidden=${items.length === 0}>
      <thead>
        <tr>
          <th scope="col">Item</th>
          <td class="was"></td>
          <th scope="col" title="Of at least one, in one roll">Chance</th>
          <th scope="col" title="The mean amount, in one roll">Expected</th>
          <th scope="col" title="The chance of at least one in this many rolls">
            In ${rolls.toLocaleString('en')}
          </th>
          ${GOALS.map((goal) => html`<th scope="col" title="The rolls needed for a ${chanceText(goal)} chance of at least one">To ${chanceText(goal)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${items.map(itemLines)}
      </tbody>
      ${
        hasLevels
          ? html`<tbody>
              ${levelLines}
            </tbody>`
          : ''
      }
    </table>
    ${more}
    ${dead
      .filter(({ table }) => table !== id)
      .map(
        ({ entry, table, reason }) =>
          html`<p class="fault warning">${dropName(entry)} in ${table} never drops: ${reason}.</p>`,
      )}
  </section>`;
}
