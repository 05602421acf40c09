// A terrain is written as rows of characters: character c of row n is the hex q = c - radius, r = n - radius.
import { cellOf } from './grid.ts';
import type { Cell } from './grid.ts';

export const ROCK = '#';
export const WALL = 'W';
const BLANK = '.';

/** Each hex that is not blank, from north to south. What reaches past the radius is left out. */
export function marksOf(rows: readonly string[], radius: number): Map<Cell, string> {
  const marks = new Map<Cell, string>();
  for (let r = -radius; r <= radius; r++) {
    for (let q = -radius; q <= radius; q++) {
      const mark = rows[r + radius]?.[q + radius] ?? BLANK;
      if (mark !== BLANK) marks.set(cellOf({ q, r }), mark);
    }
  }
  return marks;
}

export function rowsOf(radius: number, markAt: (cell: Cell) => string | undefined): string[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.map((r) => span.map((q) => markAt(cellOf({ q, r })) ?? BLANK).join(''));
}
