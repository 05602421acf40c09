import { html, nothing } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Field } from '../project/edits/field.ts';
import { stepNumber } from '../project/edits/number-entry.ts';
import type { Gesture } from '../project/project.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { SETTLE_EVENT } from '../shell/action.ts';
import { followDrag } from '../ui/drag.ts';
import { enterText, entryKind, textOf } from './text-entry.ts';

const PIXELS_PER_STEP = 4;
const BIG_STEP = 10;

/** A box for a number or a text. What is typed becomes an edit on Enter or on leaving; a number also scrubs. */
@customElement('value-input')
export class ValueInput extends EditorElement {
  @property({ attribute: false }) field!: Field;
  @property() label = '';
  /** In a cell: it takes the focus at once, with this typed into it, or with an empty string all selected. */
  @property({ attribute: false }) startWith: string | undefined;
  @property({ attribute: false }) enter: ((text: string) => void) | undefined;
  /** What has been typed and is not yet an edit. */
  @state() private typed: string | undefined;
  @state() private isRefused = false;
  #keyGesture: Gesture | undefined;

  protected override sources(): Source[] {
    return [];
  }

  get #box(): HTMLInputElement | HTMLTextAreaElement | null {
    return this.querySelector('input, textarea');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('field');
    if (!this.hasUpdated) this.typed = this.startWith || undefined;
    else if (before && (before.file !== this.field.file || before.pointer !== this.field.pointer))
      this.#drop();
  }

  protected override firstUpdated(): void {
    this.addEventListener(SETTLE_EVENT, (event) => this.#commit() || event.preventDefault(), {
      capture: true,
    });
    if (this.startWith === undefined) return;
    this.#box?.focus({ preventScroll: true });
    this.#box?.setSelectionRange(this.startWith.length, this.#box.value.length);
  }

  #drop(): void {
    this.typed = undefined;
    this.isRefused = false;
  }

  /** False when the text was refused. It then stays in the box, to be mended. */
  #commit(): boolean {
    const { typed } = this;
    if (typed === undefined) return true;
    this.isRefused = !this.editor.attempt(() =>
      this.enter ? this.enter(typed) : enterText(this.field, typed),
    );
    if (!this.isRefused) this.typed = undefined;
    return !this.isRefused;
  }

  #step(starts: readonly unknown[], steps: number, gesture: Gesture): void {
    const { field } = this;
    const from = (start: unknown): number =>
      typeof start === 'number' ? start : (field.schema.minimum ?? 0);
    this.editor.attempt(() =>
      field.setEach((_, row) => stepNumber(field.schema, from(starts[row]), steps), gesture),
    );
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, altKey, isComposing } = event;
    const isNewLine = key === 'Enter' && shiftKey && entryKind(this.field) === 'lines';
    const isStep =
      (key === 'ArrowUp' || key === 'ArrowDown') && !altKey && entryKind(this.field) === 'number';
    if (isComposing || isNewLine) event.stopPropagation();
    else if (key === 'Escape') {
      // In a dialog, the first Escape is for the typing alone.
      if (this.typed !== undefined) event.preventDefault();
      this.#drop();
    } else if (key === 'Enter' || key === 'Tab') {
      const isTaken = this.#commit();
      if (key === 'Enter' || !isTaken) event.preventDefault();
      if (!isTaken) event.stopPropagation();
      else if (key === 'Enter')
        void this.updateComplete.then(() => this.#box === document.activeElement && this.#box?.select());
    } else if (isStep && this.startWith === undefined && this.typed === undefined) {
      event.preventDefault();
      if (!event.repeat || !this.#keyGesture) this.#keyGesture = Symbol('held key');
      this.#step(
        this.field.values,
        (key === 'ArrowUp' ? 1 : -1) * (shiftKey ? BIG_STEP : 1),
        this.#keyGesture,
      );
    }
  }

  #onPress(press: PointerEvent): void {
    if (entryKind(this.field) !== 'number' || document.activeElement === this.#box || press.button !== 0)
      return;
    press.preventDefault();
    const gesture = Symbol('scrub');
    const starts = this.field.values;
    followDrag(press, {
      move: ({ clientX, shiftKey }) => {
        const steps = Math.round((clientX - press.clientX) / PIXELS_PER_STEP);
        this.#step(starts, steps * (shiftKey ? BIG_STEP : 1), gesture);
      },
      end: (dropped) => dropped || this.field.project.cancel(gesture),
      click: () => {
        this.#box?.focus();
        this.#box?.select();
      },
    });
  }

  protected override render(): TemplateResult {
    const { field, label } = this;
    const kind = entryKind(field);
    const text = live(this.typed ?? (field.isMixed ? '' : textOf(field)));
    const placeholder = field.isMixed ? 'Mixed' : kind === 'number' ? '–' : '';
    const isInvalid = this.isRefused || field.problems.length > 0;
    const unit = field.schema['x-unit'];
    const onInput = (): void => {
      this.typed = this.#box?.value;
      this.isRefused = false;
    };
    return html`<span
      class="input entry ${kind} ${field.isWritten || this.typed !== undefined ? '' : 'default'} ${isInvalid ? 'invalid' : ''}"
      ?data-settled=${this.typed === undefined}
      @input=${onInput}
      @keydown=${this.#onKeyDown}
      @pointerdown=${this.#onPress}
      @focusout=${() => this.isRefused || this.#commit()}
    >
      ${
        kind === 'lines'
          ? html`<textarea
              rows="1"
              aria-label=${label}
              aria-invalid=${isInvalid}
              placeholder=${placeholder}
              .value=${text}
            ></textarea>`
          : html`<input
              aria-label=${label}
              aria-invalid=${isInvalid}
              placeholder=${placeholder}
              spellcheck="false"
              autocomplete="off"
              .value=${text}
            />`
      }
      ${unit ? html`<span class="unit" data-unit=${unit}>${unit}</span>` : nothing}
    </span>`;
  }
}
