import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Play, Square } from 'lucide';
import type { Field } from '../project/edits/field.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { iconButton } from '../ui/icon.ts';

/** Only one tune plays at a time, whichever button started it. */
let current: AbortController | undefined;

/** Plays the sound or the tune that a field names. A tune stops when its button goes. */
@customElement('play-button')
export class PlayButton extends EditorElement {
  @property({ attribute: false }) field!: Field;
  @state() private tune: AbortController | undefined;

  protected override sources(): Source[] {
    return [];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.tune?.abort();
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    super.willUpdate(changes);
    if (changes.has('field') && changes.get('field')?.value !== this.field.value) this.tune?.abort();
  }

  async #play(): Promise<void> {
    const { playSound, playTune } = await import('./audition.ts');
    if (!this.isConnected) return;
    if (this.field.schema['x-widget'] === 'sound') return playSound(this.field);
    current?.abort();
    current = new AbortController();
    playTune(this.field, current.signal);
    this.tune = current;
    current.signal.addEventListener('abort', () => (this.tune = undefined));
  }

  protected override render(): TemplateResult {
    const name = String(this.field.value);
    return this.tune
      ? iconButton(Square, `Stop ${name}`, () => this.tune?.abort())
      : iconButton(Play, `Play ${name}`, () => this.editor.attempt(() => this.#play()));
  }
}
