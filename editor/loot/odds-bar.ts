import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { clamp } from '../../runtime/sim/portable-math.ts';
import { chanceText } from '../analysis/loot/odds-wording.ts';
import type { Field } from '../project/edits/field.ts';
import { stepNumber } from '../project/edits/number-entry.ts';
import type { Gesture } from '../project/project.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { followDrag } from '../ui/drag.ts';
import { numberIn, weightForShare } from './entry-edits.ts';

/** A press this near the handle takes hold of it; one further off brings it there. */
const GRIP_PX = 8;
/** Shift makes a drag this much finer, and a key's step this much larger. */
const SHIFT_FACTOR = 10;
const CHANCE_DECIMALS = { plain: 2, fine: 3 };

/** A weight or a chance as a bar to drag. Its length is always the share from 0 to 100%, so it never rescales. */
@customElement('odds-bar')
export class OddsBar extends EditorElement {
  @property({ attribute: false }) field!: Field;
  @property() label = '';
  /** For a weight, that of its whole table. */
  @property({ attribute: false }) total: number | undefined;
  #keyGesture: Gesture | undefined;

  protected override sources(): Source[] {
    return [];
  }

  get #share(): number {
    const value = numberIn(this.field);
    return Math.min(1, value && value / (this.total ?? 1));
  }

  #set(value: number, gesture?: Gesture): void {
    const { minimum = 0, maximum = Infinity } = this.field.schema;
    this.editor.attempt(() => this.field.set(clamp(value, minimum, maximum), gesture));
  }

  #onPress(press: PointerEvent): void {
    const { field, total } = this;
    const others = total === undefined ? undefined : total - numberIn(field);
    if (!(press.currentTarget instanceof HTMLElement) || others === 0) return;
    const { left, width } = press.currentTarget.getBoundingClientRect();
    const isOnHandle = Math.abs(press.clientX - left - this.#share * width) <= GRIP_PX;
    let share = isOnHandle || press.shiftKey ? this.#share : (press.clientX - left) / width;
    let lastX = press.clientX;
    const gesture = Symbol('bar');
    const follow = ({ clientX, shiftKey }: PointerEvent): void => {
      share += (clientX - lastX) / width / (shiftKey ? SHIFT_FACTOR : 1);
      lastX = clientX;
      const chance = Number(share.toFixed(shiftKey ? CHANCE_DECIMALS.fine : CHANCE_DECIMALS.plain));
      this.#set(others === undefined ? chance : weightForShare(share, others), gesture);
    };
    followDrag(press, {
      move: follow,
      end: (dropped) => dropped || field.project.cancel(gesture),
      click: () => isOnHandle || press.shiftKey || follow(press),
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { field, total } = this;
    const value = numberIn(field);
    const stepped = (direction: number): number => {
      const steps = direction * (event.shiftKey ? SHIFT_FACTOR : 1);
      const staysWhole = total !== undefined && Number.isInteger(value);
      return stepNumber(staysWhole ? { ...field.schema, type: 'integer' } : field.schema, value, steps);
    };
    const targets: Record<string, number | undefined> = {
      ArrowLeft: stepped(-1),
      ArrowRight: stepped(1),
      Home: 0,
      End: total === undefined ? 1 : undefined,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (!event.repeat || !this.#keyGesture) this.#keyGesture = Symbol('held key');
    this.#set(target, this.#keyGesture);
  }

  protected override render(): TemplateResult {
    const isWeight = this.total !== undefined;
    const share = this.#share;
    const hint = isWeight && share === 1 ? 'No other entry has a weight, so this one takes every pick' : '';
    return html`<div
      class="odds-bar ${isWeight ? '' : 'chance'}"
      role="slider"
      tabindex="0"
      aria-label=${this.label}
      aria-valuenow=${share * 100}
      aria-valuetext=${isWeight ? `${numberIn(this.field)}, ${chanceText(share)} of the picks` : chanceText(share)}
      title=${hint || 'Drag, press ← or →, or type a number'}
      .style=${`--share: ${share}`}
      @pointerdown=${this.#onPress}
      @keydown=${this.#onKeyDown}
    ></div>`;
  }
}
