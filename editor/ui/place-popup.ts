import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { ReferenceElement } from '@floating-ui/dom';

export type Anchor = ReferenceElement;

/** The pointer's place, or for a menu that was opened by key, the element. */
export function anchorOf(event: MouseEvent): Anchor {
  const { clientX, clientY, target } = event;
  if (clientX === 0 && clientY === 0 && target instanceof Element) return target;
  return { getBoundingClientRect: () => new DOMRect(clientX, clientY) };
}

export async function placePopup(popup: HTMLElement, anchor: Anchor): Promise<void> {
  const { x, y } = await computePosition(anchor, popup, {
    strategy: 'fixed',
    placement: 'bottom-start',
    middleware: [offset(2), flip({ crossAxis: false }), shift({ padding: 8, crossAxis: true })],
  });
  Object.assign(popup.style, { left: `${x}px`, top: `${y}px` });
}
