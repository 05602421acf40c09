import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';

function takeFocus(box: Element | undefined): void {
  // It is not in the page until the render is over.
  queueMicrotask(() => {
    if (!(box instanceof HTMLInputElement)) return;
    box.focus({ preventScroll: true });
    box.select();
  });
}

/** A box that takes the focus. Enter, leaving it or running an action gives its text; Escape gives none. */
export function nameBox(
  name: string,
  finish: (name: string | undefined, isByKey: boolean) => void,
): TemplateResult {
  const textOf = ({ target }: Event): string => (target instanceof HTMLInputElement ? target.value : name);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    finish(event.key === 'Enter' ? textOf(event) : undefined, true);
  };
  return html`<input
    class="input grow"
    aria-label="Name"
    spellcheck="false"
    .value=${name}
    ${ref(takeFocus)}
    @keydown=${onKeyDown}
    @blur=${(event: Event) => finish(textOf(event), false)}
    @settle=${(event: Event) => finish(textOf(event), true)}
  />`;
}
