// Related tables as columns of one heat map.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { amountText, chanceText } from '../analysis/loot/odds-wording.ts';
import { oddsBy } from '../analysis/loot/odds.ts';
import type { Odds } from '../analysis/loot/odds.ts';
import { targetOf } from '../project/references.ts';
import { dropLabel, shortened } from './loot-context.ts';
import type { LootContext } from './loot-context.ts';
import { relatedTables, shortNames } from './related-tables.ts';

const AMOUNTS = 'related amounts';

export function relatedSection(context: LootContext): TemplateResult | '' {
  const { editor, file, book } = context;
  const ids = relatedTables(editor.project, file, book.tables, context.id).filter((id) => !book.faultOf(id));
  if (ids.length < 2) return '';
  const { stem, names } = shortNames(ids);
  const showsAmounts = context.isOpen(AMOUNTS);
  const byLevel = ids.map((id) => oddsBy(book.tables, id, (_, level) => level));
  const byItem = ids.map((id) => oddsBy(book.tables, id, (item) => item));
  const levels = [...new Set(byLevel.flatMap((odds) => [...odds.keys()]))].toSorted((a, b) => a - b);
  const [items, more] = shortened(context, 'related', [
    ...new Set(byItem.flatMap((odds) => [...odds.keys()])),
  ]);
  const text = ({ chance, expected }: Odds): string =>
    showsAmounts ? amountText(expected) : chanceText(chance);
  const cell = (odds: Odds | undefined, span = 1): TemplateResult =>
    odds
      ? html`<td class="heat" colspan=${span} .style=${`--share: ${odds.chance}`}>
          ${text(odds)}${span > 1 ? ' in each' : ''}
        </td>`
      : html`<td class="muted">–</td>`;
  const line = (name: unknown, cells: (Odds | undefined)[]): TemplateResult => {
    const isSame = new Set(cells.map((odds) => odds && text(odds))).size === 1;
    return html`<tr>
      <th scope="row"><span class="what">${name}</span></th>
      ${isSame ? cell(cells[0], cells.length) : cells.map((odds) => cell(odds))}
    </tr>`;
  };
  const heading = (id: string, index: number): TemplateResult => {
    const place = targetOf(editor.project, file, 'loot', id);
    const open = (): void => place && editor.open({ ...place, view: 'loot' });
    return html`<th scope="col">
      <button type="button" title=${id} aria-label=${id} aria-current=${id === context.id} @click=${open}>
        ${names[index]}
      </button>
    </th>`;
  };
  const measure = (label: string, isAmount: boolean): TemplateResult =>
    html`<button
      type="button"
      aria-pressed=${showsAmounts === isAmount}
      @click=${() => context.setOpen(AMOUNTS, isAmount)}
    >
      ${label}
    </button>`;
  return html`<section class="loot-related" aria-label="Side by side">
    <header>
      <h2 class="grow">Side by side</h2>
      <div class="segments" role="group" aria-label="Figure">
        ${measure('Chance', false)}${measure('Expected', true)}
      </div>
    </header>
    <div class="sideways">
      <table>
        <thead>
          <tr>
            <th scope="col">${stem ? `${stem}…` : 'Item'}</th>
            ${ids.map(heading)}
          </tr>
        </thead>
        <tbody ?hidden=${levels.length < 2}>
          ${levels.map((level) =>
            line(
              `Any level ${level}`,
              byLevel.map((odds) => odds.get(level)),
            ),
          )}
        </tbody>
        <tbody>
          ${items.map((item) =>
            line(
              dropLabel(context, { item }),
              byItem.map((odds) => odds.get(item)),
            ),
          )}
        </tbody>
      </table>
    </div>
    ${more}
  </section>`;
}
