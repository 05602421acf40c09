import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { GripVertical } from 'lucide';
import { icon } from './icon.ts';

/** The handle before a member of a list: it drags the member, and a click opens its menu. */
export function gripButton(
  name: string,
  onGrab: (press: PointerEvent) => void,
  onClick: (event: MouseEvent) => void,
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button grip"
    aria-label="Menu of ${name}"
    aria-haspopup="menu"
    title="Drag to reorder, or click for more"
    @pointerdown=${onGrab}
    @click=${onClick}
  >
    ${icon(GripVertical)}
  </button>`;
}
