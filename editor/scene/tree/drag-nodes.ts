import { dragLabel } from '../../files/drag-label.ts';
import { followDrag } from '../../ui/drag.ts';
import { ROW_PX } from './tree-line.ts';

/** Pixels a millisecond, for each pixel that the pointer is into the first or the last line. */
const SCROLL_SPEED = 0.02;

export interface NodeDrag {
  label(): string;
  /** How many lines down the pointer is, or undefined when it is off the tree or the drag is over. */
  hover(lines: number | undefined): void;
  drop(lines: number): void;
  click(): void;
}

export function linesDown(list: HTMLElement, clientY: number): number {
  return (clientY - list.getBoundingClientRect().top + list.scrollTop) / ROW_PX;
}

/** Follows a press on a line. The list scrolls while the pointer rests at its top or its foot. */
export function dragNodes(press: PointerEvent, list: HTMLElement, drag: NodeDrag): void {
  const label = dragLabel();
  let { clientX, clientY } = press;
  let frame: number | undefined;
  const pointed = (): number | undefined =>
    list.contains(document.elementFromPoint(clientX, clientY)) ? linesDown(list, clientY) : undefined;
  const scrollFrom = (then: number): void => {
    frame = requestAnimationFrame((now) => {
      const { top, bottom, left, right } = list.getBoundingClientRect();
      const depth = Math.min(0, clientY - top - ROW_PX) + Math.max(0, clientY - bottom + ROW_PX);
      if (depth !== 0 && clientX >= left && clientX <= right) {
        list.scrollTop += depth * SCROLL_SPEED * Math.max(0, now - then);
        drag.hover(pointed());
      }
      scrollFrom(now);
    });
  };
  followDrag(press, {
    move(event) {
      ({ clientX, clientY } = event);
      label.show(drag.label(), event);
      drag.hover(pointed());
      if (frame === undefined) scrollFrom(performance.now());
    },
    end(dropped) {
      const lines = pointed();
      cancelAnimationFrame(frame ?? 0);
      label.remove();
      drag.hover(undefined);
      if (dropped && lines !== undefined) drag.drop(lines);
    },
    click: () => drag.click(),
  });
}
