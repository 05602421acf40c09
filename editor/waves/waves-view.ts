import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, Play, Plus, TriangleAlert } from 'lucide';
import { localName } from '../../runtime/content/files.ts';
import '../charts/data-chart.ts';
import { workingCatalog } from '../project/working-catalog.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Destination } from '../shell/editor.ts';
import type { DocumentView } from '../shell/views.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { playFromWave } from './play-wave.ts';
import type { Carried, Timeline } from './timeline.ts';
import type { Forecast, WaveAdapter } from './wave-adapter.ts';
import { waveCharts } from './wave-charts.ts';
import { lastArrival, timingOf, WaveEdits } from './wave-edits.ts';
import { waveRow } from './wave-row.ts';
import './waves.css';

const WAVES_A_PAGE = 60;
const RULER_PARTS = 5;
/** The ruler is a multiple of this, so that its marks are whole seconds and it seldom changes. */
const RULER_SECONDS = 10;
const KEYS_HINT =
  'Drag a group, or its end. ← → move it in time, Alt+↑ ↓ to another wave, + − change its count.';

/** A table of waves as charts and a timeline. Each game gives it an adapter. */
export abstract class WavesView extends EditorElement implements DocumentView, Timeline {
  abstract readonly adapter: WaveAdapter;
  file = '';
  seconds = RULER_SECONDS;
  forecast: readonly Forecast[] | undefined;
  @state() carried: Carried | undefined;

  get edits(): WaveEdits {
    return new WaveEdits(this.editor.project, this.file);
  }

  get #chosen(): number {
    return this.editor.selection.rowsOf(this.file).at(-1) ?? 0;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('waves-host');
    // Making room for the game moves the view in the page, which scrolls it back to the top.
    requestAnimationFrame(() => this.querySelector('.wave.chosen')?.scrollIntoView({ block: 'nearest' }));
  }

  choose(wave: number): void {
    const { selection } = this.editor;
    if (selection.file !== this.file || selection.rows.join() !== String(wave))
      selection.selectRows(this.file, [wave]);
  }

  change(edit: () => { wave: number; group?: number }): void {
    this.editor.attempt(() => {
      const { wave, group } = edit();
      return this.#goTo(wave, group);
    });
  }

  async reveal({ path = [] }: Destination): Promise<void> {
    const [list, wave = this.#chosen, , group = 0] = path;
    if (list === undefined || list === 'rows') await this.#goTo(Number(wave), Number(group));
    else this.editor.open({ file: this.file, path, view: 'form' });
  }

  override focusInside(): void {
    void this.#goTo(this.#chosen);
  }

  async #goTo(wave: number, group = 0): Promise<void> {
    this.choose(wave);
    await this.updateComplete;
    const row = this.querySelector(`[data-wave="${wave}"]`);
    row?.scrollIntoView({ block: 'nearest' });
    (row?.querySelector<HTMLElement>(`[data-group="${group}"]`) ?? row?.querySelector('button'))?.focus();
  }

  #workOut(): Forecast[] | undefined {
    const report = this.editor.project.folder(this.file);
    try {
      return report && this.adapter.forecast(workingCatalog(report), localName(this.file));
    } catch (error) {
      if (report?.catalog) throw error;
      return undefined;
    }
  }

  #renderCharts(): TemplateResult {
    const { forecast } = this;
    if (!forecast)
      return html`<div class="banner" role="status">
        ${icon(TriangleAlert)}Health and the charts cannot be worked out until the errors in Problems are
        mended.
      </div>`;
    const onChoose = (wave: number): void => void this.#goTo(wave - 1);
    return html`<div class="wave-charts">
      ${waveCharts(this.adapter, forecast).map(
        (chart) =>
          html`<data-chart .chart=${chart} .marked=${this.#chosen + 1} .onChoose=${onChoose}></data-chart>`,
      )}
    </div>`;
  }

  #renderHeads(): TemplateResult {
    const { units, extra } = this.adapter;
    const marks = Array.from({ length: RULER_PARTS }, (_, part) => (part * this.seconds) / RULER_PARTS);
    return html`<div class="wave wave-heads muted" aria-hidden="true">
      <span class="wave-head">Wave</span>
      <div class="wave-line">
        ${[units, 'Count', 'Spacing', extra.heading].map((text) => html`<span class="clip">${text}</span>`)}
        <div class="wave-track">
          <div class="wave-time">${marks.map((mark) => html`<span>${mark} s</span>`)}</div>
        </div>
        <span class="count">HP</span>
      </div>
    </div>`;
  }

  #renderFoot(first: number, count: number): TemplateResult {
    const { editor, file, edits } = this;
    const wave = this.#chosen + 1;
    const last = Math.min(count, first + WAVES_A_PAGE);
    const addWave = (): void =>
      this.change(() => ({
        wave: (count > 0 ? edits.waves.duplicate([count - 1]) : edits.waves.add(0))[0] ?? 0,
      }));
    const pages = html`${iconButton(ChevronLeft, 'Earlier waves', () => this.choose(Math.max(0, first - 1)))}
      <span class="muted">${first + 1}–${last} of ${count}</span>
      ${iconButton(ChevronRight, 'Later waves', () => this.choose(Math.min(count - 1, last)))}`;
    return html`<div class="toolbar wave-foot">
      <button class="button primary" @click=${() => editor.attempt(() => playFromWave(editor, file, wave))}>
        ${icon(Play)}Play from wave ${wave}
      </button>
      <button class="button" @click=${addWave}>${icon(Plus)}Add wave</button>
      ${count > WAVES_A_PAGE ? pages : ''}
      <span class="muted clip grow count" title=${KEYS_HINT}>${KEYS_HINT}</span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { rows } = this.edits;
    const chosen = this.#chosen;
    this.forecast = this.#workOut();
    const first = chosen - (chosen % WAVES_A_PAGE);
    const waves = rows.children.slice(first, first + WAVES_A_PAGE);
    const ends = waves.flatMap((wave) =>
      wave.child('groups').children.map((group) => lastArrival(timingOf(group))),
    );
    this.seconds = (Math.floor(Math.max(0, ...ends) / RULER_SECONDS) + 1) * RULER_SECONDS;
    return html`<div class="waves-view ${this.adapter.flagKey ? 'with-flags' : ''}">
      ${this.#renderCharts()}
      <div class="scroll">
        ${this.#renderHeads()} ${waves.map((wave, at) => waveRow(this, wave, first + at === chosen))}
      </div>
      ${this.#renderFoot(first, rows.children.length)}
    </div>`;
  }
}
