import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';

/** Not a button: a Space that was meant for the lawn must not end the break. */
function takeFocus(dialog: Element | undefined): void {
  if (dialog instanceof HTMLElement && document.hasFocus())
    queueMicrotask(() => dialog.focus({ preventScroll: true }));
}

/** Takes the place of the HUD while a mode waits for the player. */
export function breakDialog(title: string, inside: unknown): unknown {
  return html`<div class="flag-break" role="dialog" aria-label=${title} tabindex="-1" ${ref(takeFocus)}>
    ${inside}
  </div>`;
}
