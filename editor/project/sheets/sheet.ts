// A sheet as any format holds it, and how a fault in one is told.
import type { Problem } from '../../../runtime/content/problem.ts';
import { capitalised } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';

/** A cell that holds no usable value, such as an error, with the sentence that says so. */
export interface BrokenCell {
  fault: string;
}

export type Cell = string | number | boolean;
/** Null where it is blank. */
export type ReadCell = Cell | BrokenCell | null;

export interface Sheet {
  name: string;
  rows: ReadCell[][];
  /** Only of a CSV file. */
  delimiter?: string;
}

export interface SheetToWrite {
  name: string;
  columns: { header: string; isText: boolean }[];
  rows: (Cell | undefined)[][];
}

/** Its `line` is the row as a spreadsheet numbers it, and its `file` the sheet's file. */
export interface SheetProblem extends Problem {
  /** The header as the file spells it. */
  column?: string;
  /** What is wrong, without the place. */
  cause: string;
  /** Such as `Row 4, column C (damage)`. Empty for the file as a whole. */
  place: string;
}

export interface Place {
  /** Both count from 0. */
  row?: number;
  column?: { index: number; header: string };
  pointer?: string;
}

export const SHEET_LIMITS = {
  rows: 100_000,
  /** Room for a title and the header. */
  rowsAbove: 100,
  columns: 16_384,
  /** Blank ones too, up to the last row and column in use. */
  cells: 10_000_000,
  unpackedBytes: 200_000_000,
} as const;

export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCodePoint(65 + (index % 26))
  );
}

export function checkExtent(rows: number, columns: number): void {
  const refuse = (limit: number, noun: string): never => {
    const corner = `${columnLetters(Math.max(0, columns - 1))}${rows}`;
    throw new Refused(
      `The sheet reaches to ${corner}, past the limit for a spreadsheet, which is ${limit.toLocaleString('en')} ${noun}.`,
    );
  };
  if (rows > SHEET_LIMITS.rows + SHEET_LIMITS.rowsAbove) refuse(SHEET_LIMITS.rows, 'rows');
  if (columns > SHEET_LIMITS.columns) refuse(SHEET_LIMITS.columns, 'columns');
  if (rows * columns > SHEET_LIMITS.cells) refuse(SHEET_LIMITS.cells, 'cells');
}

export function isBlank(cell: ReadCell | undefined): boolean {
  return cell === null || cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

export function sheetProblem(
  file: string,
  at: Place,
  cause: string,
  severity: Problem['severity'] = 'error',
): SheetProblem {
  const { row, column, pointer = '' } = at;
  const where = [
    row !== undefined && `row ${row + 1}`,
    column && `column ${columnLetters(column.index)}${column.header && ` (${column.header})`}`,
  ];
  const place = capitalised(where.filter(Boolean).join(', '));
  const message = place ? `${place}: ${cause}` : cause;
  return { severity, file, pointer, line: (row ?? 0) + 1, message, column: column?.header, cause, place };
}
