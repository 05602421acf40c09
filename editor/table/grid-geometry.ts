import { FlowLayout } from '@lit-labs/virtualizer/layouts/flow.js';
import type { Spot } from './grid-cursor.ts';
import { ROW_PX } from './grid-host.ts';

/** The usual layout keeps 70 rows drawn out of sight, and each makes every frame dearer. */
class RowLayout extends FlowLayout {
  protected override _overhang = 4 * ROW_PX;
}

export const ROW_LAYOUT = { type: RowLayout };

function headsOf(grid: HTMLElement): HTMLElement[] {
  return [...grid.querySelectorAll<HTMLElement>('[role=columnheader]')];
}

/** The cell nearest to the pointer. Past an edge that is one out of sight, so a drag scrolls. */
export function spotAt(grid: HTMLElement, { clientX, clientY }: MouseEvent, size: Spot): Spot {
  const row = Math.floor((clientY - grid.getBoundingClientRect().top + grid.scrollTop) / ROW_PX) - 1;
  const column = headsOf(grid).findIndex((head) => clientX < head.getBoundingClientRect().right);
  return { row: Math.max(0, Math.min(size.row - 1, row)), column: column < 0 ? size.column - 1 : column };
}

/** The cell that an element is part of. */
export function spotOf(element: Element): Spot | undefined {
  const cell = element.closest('.cell');
  const row = cell?.parentElement;
  if (!row) return undefined;
  return { row: Number(row.getAttribute('aria-rowindex')) - 2, column: [...row.children].indexOf(cell) };
}

/** Keeps a cell clear of the header and of the frozen column, which `scrollIntoView` knows nothing of. */
export function scrollToSpot(grid: HTMLElement, { row, column }: Spot): void {
  const heads = headsOf(grid);
  const [frozen, head] = [heads[0], heads[column]];
  grid.scrollTop = Math.min(row * ROW_PX, Math.max(grid.scrollTop, (row + 2) * ROW_PX - grid.clientHeight));
  if (!frozen || !head || head === frozen) return;
  const leastLeft = head.offsetLeft + head.offsetWidth - grid.clientWidth;
  grid.scrollLeft = Math.min(head.offsetLeft - frozen.offsetWidth, Math.max(grid.scrollLeft, leastLeft));
}
