const DRAG_THRESHOLD_PX = 4;

export interface Drag {
  move(event: PointerEvent): void;
  /** `dropped` is false after Escape, or when the browser took the pointer. */
  end(dropped: boolean): void;
  /** The press ended where it began. */
  click?(): void;
}

/** Follows a press until it ends. It becomes a drag only once the pointer has really moved. */
export function followDrag(press: PointerEvent, drag: Drag): void {
  if (press.button !== 0) return;
  const following = new AbortController();
  const options = { signal: following.signal, capture: true };
  let isDragging = false;
  const finish = (dropped: boolean): void => {
    following.abort();
    if (isDragging) drag.end(dropped);
    else if (dropped) drag.click?.();
  };
  const onMove = (event: PointerEvent): void => {
    const distance = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    // Captured, the pointer is still followed over the game's frame, and its release is no click on a button.
    if (!isDragging && distance >= DRAG_THRESHOLD_PX) document.body.setPointerCapture(press.pointerId);
    isDragging ||= distance >= DRAG_THRESHOLD_PX;
    if (isDragging) drag.move(event);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    finish(false);
  };
  window.addEventListener('pointermove', onMove, options);
  window.addEventListener('pointerup', () => finish(true), options);
  window.addEventListener('pointercancel', () => finish(false), options);
  window.addEventListener('keydown', onKey, options);
}

/** Drags a member of `list`, whose children carry `data-index`, and gives the index that it is dropped before. */
export function dragToReorder(press: PointerEvent, list: Element, drop: (before: number) => void): void {
  let marked: HTMLElement | undefined;
  followDrag(press, {
    move({ clientX, clientY }) {
      marked?.removeAttribute('data-drop');
      const members = [...list.querySelectorAll<HTMLElement>(':scope > [data-index]')];
      const below = members.find((member) => {
        const { top, height } = member.getBoundingClientRect();
        return clientY < top + height / 2;
      });
      marked = below ?? members.at(-1);
      marked?.setAttribute('data-drop', below ? 'before' : 'after');
      // While the pointer is over the list, scrolling would move the list away from under it.
      if (!list.contains(document.elementFromPoint(clientX, clientY)))
        marked?.scrollIntoView({ block: 'nearest', inline: 'start' });
    },
    end(dropped) {
      const before = Number(marked?.dataset.index) + (marked?.dataset.drop === 'after' ? 1 : 0);
      marked?.removeAttribute('data-drop');
      if (dropped && marked) drop(before);
    },
  });
}
