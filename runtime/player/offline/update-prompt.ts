import { html, render } from 'lit';
import { RefreshCw } from 'lucide';
import { icon } from '../../stage/icon.ts';
import type { Strings } from '../../stage/strings.ts';

/** Lies over any menu, a game's own too, and leaves the focus where it is. */
export class UpdatePrompt {
  readonly #element = Object.assign(document.createElement('div'), {
    className: 'update-prompt',
    role: 'alert',
    popover: 'manual',
  });
  #strings: Strings | undefined;

  constructor(
    private readonly take: () => void,
    private readonly putOff: () => void,
  ) {}

  /** With no place, it goes away. */
  show(place: Element | undefined, strings: Strings): void {
    const element = this.#element;
    if (!place) {
      const around = element.matches(':focus-within') ? element.parentElement : null;
      element.remove();
      return around?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    }
    if (strings !== this.#strings) render(this.#template(strings), element);
    this.#strings = strings;
    if (element.parentElement === place) return;
    place.append(element);
    element.showPopover();
  }

  #template(strings: Strings): unknown {
    return html`<span>${strings.text('update.ready')}</span>
      <button class="take" @click=${this.take}>${icon(RefreshCw)}${strings.text('update.take')}</button>
      <button @click=${this.putOff}>${strings.text('update.later')}</button>`;
  }
}
