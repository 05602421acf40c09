import { html } from 'lit';
import { figureText, spreadOf, valuesOf } from '../analysis/seeds/seed-search.ts';
import type { Figure } from '../analysis/seeds/seed-search.ts';
import { ask } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';
import type { Findings, Portrait } from './explorer.ts';
import { pictureOf } from './seed-gallery.ts';

function differenceText(from = NaN, to = NaN): string {
  if (Number.isNaN(to - from)) return '–';
  return to === from ? 'same' : `${to > from ? '+' : '−'}${figureText(Math.abs(to - from))}`;
}

/** Two maps side by side, and against the rest. */
export function compareSeeds(
  first: Portrait,
  second: Portrait,
  { figures, maps }: Findings,
): Promise<unknown> {
  const row = ({ name, title, ...unit }: Figure): unknown =>
    html`<tr>
      <th scope="row">${title}</th>
      ${[first, second].map(({ metrics }) => html`<td>${figureText(metrics[name], unit)}</td>`)}
      <td><strong>${differenceText(first.metrics[name], second.metrics[name])}</strong></td>
      <td class="muted">${figureText(spreadOf(valuesOf(maps, name))?.median, unit)}</td>
    </tr>`;
  const heads = [
    'Figure',
    `Seed ${first.seed}`,
    `Seed ${second.seed}`,
    'Difference',
    `Median of ${counted(maps.length, 'map')}`,
  ];
  return ask({
    title: `Seed ${first.seed} and seed ${second.seed}`,
    wide: true,
    choices: { close: 'Close' },
    body: html`<div class="seed-pair">
      ${[first, second].map(
        (portrait) =>
          html`<figure>
            ${pictureOf(portrait)}
            <figcaption class="clip">Seed ${portrait.seed}</figcaption>
          </figure>`,
      )}
      <table>
        <thead>
          <tr>
            ${heads.map((head) => html`<th scope="col" class="muted">${head}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${figures.map(row)}
        </tbody>
      </table>
    </div>`,
  });
}
