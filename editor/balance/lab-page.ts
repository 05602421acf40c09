import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { History, Play, Settings2, Square, TriangleAlert } from 'lucide';
import type { IconNode } from 'lucide';
import { optionsSchema } from '../../runtime/sim/setup.ts';
import { askSetupOptions } from '../play/setup-options.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { selectBox } from '../ui/select.ts';
import type { Bench, Choices, Lab } from './lab.ts';
import { Measurement } from './measurement.ts';
import type { Reporter } from './measurement.ts';
import { labelled, textControl } from './parts.ts';

export interface PageKind {
  title: string;
  icon: IconNode;
  /** On the button that starts it. */
  verb: string;
  /** What it answers, shown until it has a result. */
  intro: string;
  /** The shared choices that it shows, besides the game. */
  uses: readonly Exclude<keyof Choices, 'game'>[];
}

/** A page of the Balance panel: its choices, its progress, and under them its result as it comes. */
export abstract class LabPage<Result> extends EditorElement {
  lab!: Lab;
  /** Brings another page to the front. */
  turnTo!: <Page extends LabPage<unknown>>(Page: new () => Page) => Page | undefined;
  abstract readonly kind: PageKind;
  readonly measurement = new Measurement<Result>();

  /** What it throws is shown on the page. */
  protected abstract measure(bench: Bench, reporter: Reporter<Result>): Promise<void>;

  /** Cards, which the page lays out in a grid. */
  protected abstract renderResult(result: Result): unknown;

  /** The page's own controls. */
  protected renderControls(): unknown {
    return nothing;
  }

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.lab.changed, this.measurement.changed];
  }

  start(): void {
    this.editor.attempt(() => {
      const bench = this.lab.bench();
      return this.measurement.start(bench.catalog, (reporter) => this.measure(bench, reporter));
    });
  }

  /** The documents that have been edited since the result was measured. */
  protected outdatedBy(): string[] {
    const draft = this.lab.catalogOf(this.measurement.catalog?.folder ?? '');
    return draft ? this.measurement.outdatedBy(draft) : [];
  }

  #renderOptions(): unknown {
    const { lab, editor } = this;
    const schema = lab.game && optionsSchema(lab.game)?.schema;
    if (!schema) return nothing;
    const { game, options: current } = lab.choices;
    const edit = async (): Promise<void> => {
      const options = await askSetupOptions(editor, { game, schema, current, confirm: 'Use these' });
      if (options) lab.choose({ options });
    };
    const { length } = Object.keys(current);
    return html`<button type="button" class="button" @click=${() => editor.attempt(edit)}>
      ${icon(Settings2)}Options${length > 0 ? ` (${length})` : ''}
    </button>`;
  }

  #renderChoices(): TemplateResult {
    const { lab } = this;
    const { choices } = lab;
    const list = (name: string, key: 'game' | 'level' | 'bot', options: string[]): TemplateResult =>
      labelled(
        name,
        selectBox(name, options, choices[key], (value) => lab.choose({ [key]: value })),
      );
    const controls = {
      level: () => list('Level', 'level', lab.levels),
      bot: () => list('Bot', 'bot', lab.bots),
      seeds: () => textControl('Seeds', choices.seeds, (seeds) => lab.choose({ seeds })),
      options: () => this.#renderOptions(),
    };
    return html`${lab.games.length > 1 ? list('Game', 'game', lab.games) : nothing}
    ${this.kind.uses.map((key) => controls[key]())}`;
  }

  #renderProgress(): unknown {
    const { state, progress, seconds } = this.measurement;
    if (state === 'idle' || state === 'failed') return nothing;
    const [done, total] = [progress.done, progress.total].map((count) => count.toLocaleString('en'));
    const text = {
      running: progress.total > 0 ? `${done} of ${total}` : 'Starting…',
      cancelled: `Cancelled after ${done} of ${total}`,
      done: `Done in ${seconds.toFixed(1)} s`,
    }[state];
    return html`<span
      class="lab-progress muted"
      data-state=${state}
      role=${state === 'running' ? nothing : 'status'}
      >${text}</span
    >`;
  }

  #renderNotice(): unknown {
    const { fault } = this.measurement;
    if (fault) return html`<p class="banner error" role="alert">${icon(TriangleAlert)}${fault}</p>`;
    const edited = this.outdatedBy();
    if (edited.length === 0) return nothing;
    return html`<p class="banner" role="status">
      ${icon(History)}
      <span class="grow"
        >These results are out of date: ${edited.join(', ')} changed after they were measured.</span
      >
      <button class="button" @click=${() => this.start()}>Measure again</button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const { kind, measurement } = this;
    const { result, state, progress } = measurement;
    const isRunning = state === 'running';
    const startOnEnter = ({ key, target, isComposing }: KeyboardEvent): void => {
      if (key === 'Enter' && !isComposing && target instanceof HTMLInputElement) this.start();
    };
    return html`<div class="lab-bar" @keydown=${startOnEnter}>
        ${this.#renderChoices()}
        <div class="lab-own">${this.renderControls()}</div>
        <div class="lab-start">
          ${this.#renderProgress()}
          <button
            class="button ${isRunning ? '' : 'primary'}"
            @click=${() => (isRunning ? measurement.cancel() : this.start())}
          >
            ${icon(isRunning ? Square : Play)}${isRunning ? 'Cancel' : kind.verb}
          </button>
        </div>
        <progress
          aria-label="Progress"
          ?hidden=${!isRunning}
          max=${progress.total || 1}
          value=${progress.done}
        ></progress>
      </div>
      ${this.#renderNotice()}
      ${
        result === undefined
          ? html`<p class="empty">${icon(kind.icon)}${kind.intro}</p>`
          : html`<div class="scroll" tabindex="0" role="group" aria-label="Results">
              <div class="lab-results">${this.renderResult(result)}</div>
            </div>`
      }`;
  }
}
