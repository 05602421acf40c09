// A terrain is written as rows of characters: character c of row n is the hex q = c - radius, r = n - radius.
import { cellOf } from './grid.ts';
import type { Cell } from './grid.ts';

export const ROCK = '#';
export const WALL = 'W';
const BLANK = '.';

/** Visits each hex that is not blank, from north to south. What reaches past the radius is left out. */
export function eachMark(
  rows: readonly string[],
  radius: number,
  visit: (cell: Cell, mark: string) => void,
): void {
  const side = 2 * radius + 1;
  for (let line = 0; line < side; line++) {
    const row = rows[line] ?? '';
    const first = cellOf({ q: -radius, r: line - radius });
    for (let column = 0; column < Math.min(side, row.length); column++) {
      const mark = row.charAt(column);
      if (mark !== BLANK) visit(first + column, mark);
    }
  }
}

export function marksOf(rows: readonly string[], radius: number): Map<Cell, string> {
  const marks = new Map<Cell, string>();
  eachMark(rows, radius, (cell, mark) => marks.set(cell, mark));
  return marks;
}

export function rowsOf(radius: number, markAt: (cell: Cell) => string | undefined): string[] {
  const rows: string[] = [];
  const codes = Array<number>(2 * radius + 1).fill(0);
  for (let r = -radius; r <= radius; r++) {
    const first = cellOf({ q: -radius, r });
    for (let column = 0; column < codes.length; column++)
      codes[column] = (markAt(first + column) ?? BLANK).charCodeAt(0);
    rows.push(String.fromCharCode(...codes));
  }
  return rows;
}
