import { html, LitElement } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { until } from 'lit/directives/until.js';
import { Table2 } from 'lucide';
import { messageOf } from '../../runtime/content/message-of.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import { sameValue } from '../project/edits/field.ts';
import { icon } from '../ui/icon.ts';
import { axisTitle, nameOfX, readings } from './chart.ts';
import type { Chart } from './chart.ts';
import './charts.css';

/** As many as charts.css has. */
const COLORS = 6;

export function seriesColor(index: number): string {
  return `var(--series-${(index % COLORS) + 1})`;
}

/** A chart with its title and its legend, and at the press of a button its figures. CSS gives it its size. */
@customElement('data-chart')
export class DataChart extends LitElement {
  @property({ attribute: false, hasChanged: (now, before) => !sameValue(now, before) }) chart!: Chart;
  /** The x to highlight. */
  @property({ attribute: false }) marked: number | undefined;
  /** Hears the x that was clicked. */
  @property({ attribute: false, hasChanged: () => false }) onChoose: ((x: number) => void) | undefined;
  @state() private isTable = false;
  @state() private size = { width: 0, height: 0 };
  readonly #resizes = new ResizeObserver(([entry]) => {
    const { width = 0, height = 0 } = entry?.contentRect ?? {};
    this.size = { width, height };
  });

  readonly #measure = (room: Element | undefined): void => {
    if (room) this.#resizes.observe(room);
    else this.#resizes.disconnect();
  };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  async #draw(): Promise<unknown> {
    const { chart, size, marked } = this;
    if (size.width === 0) return '';
    const { drawChart } = await import('./plot.ts');
    const drawing = drawChart(chart, {
      ...size,
      marked,
      colors: chart.series.map((_, index) => seriesColor(index)),
    });
    const choose = (press: Event): void => {
      // Or the library would pin its tip.
      press.stopPropagation();
      // Whoever hears the choice decides where the focus goes.
      if (this.onChoose) press.preventDefault();
      const x = childOf(drawing.value, 'x');
      if (typeof x === 'number') this.onChoose?.(x);
    };
    drawing.addEventListener('pointerdown', choose, { capture: true });
    drawing.setAttribute('aria-hidden', 'true');
    return drawing;
  }

  #renderPicture(): TemplateResult {
    const { chart, size, marked } = this;
    const fault = (error: unknown): TemplateResult =>
      html`<p class="fault">The chart could not be drawn: ${messageOf(error)}</p>`;
    return html`<div
      class="chart-picture"
      role="img"
      aria-label="${axisTitle(chart.y)} by ${chart.x.label.toLowerCase()}. The button before it shows the figures."
      ${ref(this.#measure)}
    >
      ${guard([chart, size, marked], () => until(this.#draw().catch(fault)))}
    </div>`;
  }

  #renderTable(): TemplateResult {
    const { chart } = this;
    const row = ({ x, cells }: { x: number; cells: string[] }): TemplateResult =>
      html`<tr>
        <th scope="row">${nameOfX(chart, x)}</th>
        ${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`;
    return html`<div class="scroll" tabindex="0" role="group" aria-label="Figures of ${chart.title}">
      <table>
        <thead>
          <tr>
            <th>${axisTitle(chart.x)}</th>
            ${chart.series.map(({ name }) => html`<th>${axisTitle({ label: name, unit: chart.y.unit })}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${readings(chart).map(row)}
        </tbody>
      </table>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { title, series, band } = this.chart;
    const key = (name: string, index: number, tone = ''): TemplateResult =>
      html`<li>
        <span class="chart-key ${tone}" .style=${`background: ${seriesColor(index)}`}></span>${name}
      </li>`;
    return html`<div class="chart-head">
        <h3 class="clip grow">${title}</h3>
        <button
          class="icon-button"
          aria-label="Figures of ${title}"
          title="Show the figures"
          aria-pressed=${this.isTable}
          @click=${() => (this.isTable = !this.isTable)}
        >
          ${icon(Table2)}
        </button>
      </div>
      ${this.isTable ? this.#renderTable() : this.#renderPicture()}
      <ul class="chart-legend">
        ${series.map(({ name }, index) => key(name, index))}${band ? key(band, 0, 'band') : ''}
      </ul>`;
  }
}
