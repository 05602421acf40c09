// What the pages of the Balance panel are made of.
import { clamp } from '../../runtime/sim/portable-math.ts';
import '../charts/data-chart.ts';
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ChevronDown } from 'lucide';
import { measureLabel } from '../analysis/balance/measures.ts';
import type { Chart } from '../charts/chart.ts';
import { icon } from '../ui/icon.ts';
import { moveAmongButtons } from '../ui/list-keys.ts';
import { selectBox } from '../ui/select.ts';

/** The answer in a sentence, and under it what was measured. */
export function lead(sentence: string, detail: string, action: unknown = nothing): TemplateResult {
  return html`<header class="lab-lead">
    <div class="grow">
      <h2>${sentence}</h2>
      <p class="muted">${detail}</p>
    </div>
    ${action}
  </header>`;
}

/** A control under its name. The control carries its own `aria-label`. */
export function labelled(name: string, control: TemplateResult): TemplateResult {
  return html`<div class="lab-control"><span aria-hidden="true">${name}</span>${control}</div>`;
}

export function textControl(
  name: string,
  text: string,
  take: (text: string) => void,
  unit = '',
): TemplateResult {
  const onInput = ({ target }: Event): unknown => target instanceof HTMLInputElement && take(target.value);
  return labelled(
    name,
    html`<label class="input">
      <input
        aria-label=${name}
        spellcheck="false"
        autocomplete="off"
        .value=${live(text)}
        @input=${onInput}
      />
      <span class="muted">${unit}</span>
    </label>`,
  );
}

/** A button that opens a list to choose from. */
export function pickerControl(
  name: string,
  text: string,
  open: (anchor: Element) => unknown,
): TemplateResult {
  const onClick = ({ currentTarget }: Event): unknown =>
    currentTarget instanceof Element && open(currentTarget);
  return labelled(
    name,
    html`<button
      type="button"
      class="button"
      aria-haspopup="dialog"
      aria-label="${name}: ${text}"
      @click=${onClick}
    >
      <span class="clip">${text}</span>${icon(ChevronDown)}
    </button>`,
  );
}

export function measureControl(
  measures: readonly string[],
  current: string,
  choose: (measure: string) => void,
): TemplateResult {
  const options = measures.map((measure) => [measure, measureLabel(measure)] as const);
  return labelled('Measure', selectBox('Measure', options, current, choose));
}

/** A figure and its interval as a picture, on a scale that its neighbours share. The figures stand beside it. */
export function intervalBar(
  { value, interval: [low, high] }: { value: number; interval: readonly [number, number] },
  most: number,
): TemplateResult {
  const place = (at: number): string => `${100 * clamp(at / most || 0, 0, 1)}%`;
  return html`<span
    class="interval-bar"
    .style=${`--value: ${place(value)}; --low: ${place(low)}; --high: ${place(high)}`}
  ></span>`;
}

/** A wide card takes a whole row of the page's grid. */
export function card(title: string, content: unknown, { isWide = false } = {}): TemplateResult {
  return html`<section class="lab-card ${isWide ? 'wide' : ''}" aria-label=${title}>
    <h3>${title}</h3>
    ${content}
  </section>`;
}

export function chartCard(
  chart: Chart,
  { isWide = false, onChoose }: { isWide?: boolean; onChoose?: (x: number) => void } = {},
): TemplateResult {
  return html`<data-chart
    class="lab-card ${isWide ? 'wide' : ''}"
    .chart=${chart}
    .onChoose=${onChoose}
  ></data-chart>`;
}

/** The first cell of each row is its heading. */
export function figureTable(
  label: string,
  heads: readonly unknown[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return html`<div
    class="lab-table"
    tabindex="0"
    role="group"
    aria-label="Table of ${label}"
    @keydown=${moveAmongButtons}
  >
    <table>
      <thead>
        <tr>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
