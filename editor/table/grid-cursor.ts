import { indexAfterKey } from '../ui/list-keys.ts';

/** A place in the grid as it is shown. */
export interface Spot {
  row: number;
  column: number;
}

type Press = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** Where a key takes the cursor. Undefined for other keys, and for a Tab at a row's end, which leaves the table. */
export function spotAfterKey(
  { key, shiftKey, ctrlKey, metaKey }: Press,
  { row, column }: Spot,
  size: Spot,
): Spot | undefined {
  const toEdge = ctrlKey || metaKey;
  const last = size.column - 1;
  if (key === 'Tab') {
    const next = column + (shiftKey ? -1 : 1);
    return next < 0 || next > last ? undefined : { row, column: next };
  }
  if (key === 'ArrowLeft') return { row, column: toEdge ? 0 : Math.max(0, column - 1) };
  if (key === 'ArrowRight') return { row, column: toEdge ? last : Math.min(last, column + 1) };
  if (!toEdge && (key === 'Home' || key === 'End')) return { row, column: key === 'Home' ? 0 : last };
  const edgeKey = key === 'ArrowUp' ? 'Home' : key === 'ArrowDown' ? 'End' : key;
  const next = indexAfterKey(toEdge ? edgeKey : key, row, size.row);
  return next === undefined ? undefined : { row: next, column };
}

/** The places from `from` to `to`, in that order, since the last one of a selection holds the cursor. */
export function span(from: number, to: number): number[] {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from + step * Math.sign(to - from));
}
