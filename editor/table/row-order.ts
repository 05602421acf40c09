// Sorting and filtering, which decide what a table shows and never touch its file.
import { didYouMean, quote } from '../../runtime/content/wording.ts';
import { tidy } from '../project/edits/expression.ts';
import { evaluate } from '../project/edits/number-entry.ts';
import { Refused } from '../project/refused.ts';
import type { Column } from './column.ts';
import type { TableData } from './table-data.ts';

export interface Sort {
  column: Column;
  direction: 'ascending' | 'descending';
}

const COLLATOR = new Intl.Collator('en', { numeric: true });
/** A comparison such as `cost >= 100`, or a word. */
const TERM = /([a-z_][\w.]*)\s*(<=|>=|!=|<>|[<>=])\s*(\S*)|\S+/gi;
const SIGNS: Record<string, number[]> = {
  '<': [-1],
  '<=': [-1, 0],
  '=': [0],
  '>=': [0, 1],
  '>': [1],
  '!=': [-1, 1],
  '<>': [-1, 1],
};

/** Blank cells come last either way, and equal ones keep the order of the file. */
export function sortedRows(data: TableData, sort: Sort | undefined): number[] {
  const rows = [...data.rows.keys()];
  if (!sort) return rows;
  const { column, direction } = sort;
  const keys = rows.map((row) =>
    column.isNumeric ? data.valueOf({ row, column }) : data.labelOf({ row, column }),
  );
  const isBlank = (row: number): boolean => keys[row] === undefined || keys[row] === '';
  const compare = (a: unknown, b: unknown): number =>
    typeof a === 'number' && typeof b === 'number' ? a - b : COLLATOR.compare(String(a), String(b));
  const sign = direction === 'ascending' ? 1 : -1;
  const filled = rows.filter((row) => !isBlank(row)).toSorted((a, b) => sign * compare(keys[a], keys[b]));
  return [...filled, ...rows.filter(isBlank)];
}

type Test = (row: number) => boolean;

function comparison(
  data: TableData,
  columns: readonly Column[],
  [name, operator, operand]: readonly string[],
): Test {
  const column = columns.find((each) => each.name.toLowerCase() === name?.toLowerCase());
  if (!column) {
    const names = columns.map((each) => each.name);
    throw new Refused(
      `No column is called ${quote(name)}.${didYouMean(name ?? '', names) || ` Use ${names.join(', ')}.`}`,
    );
  }
  // While it is half typed, it hides nothing.
  if (!operand) return () => true;
  const signs = SIGNS[operator ?? ''] ?? [];
  const limit = column.isNumeric ? evaluate(operand) : undefined;
  return (row) => {
    if (limit === undefined)
      return signs.includes(
        Math.sign(COLLATOR.compare(data.labelOf({ row, column }).toLowerCase(), operand.toLowerCase())),
      );
    const value = data.valueOf({ row, column });
    return typeof value === 'number' && signs.includes(Math.sign(tidy(value) - limit));
  };
}

/** A row passes when it holds every word and meets every comparison. */
export function rowFilter(data: TableData, columns: readonly Column[], filter: string): Test {
  const searched = columns.filter(({ computed, within }) => !computed && !within);
  const tests = [...filter.matchAll(TERM)].map(([term, ...parts]): Test => {
    if (parts[0]) return comparison(data, columns, parts);
    const word = term.toLowerCase();
    const places = /^[\d.-]+$/.test(word) ? searched : searched.filter(({ isNumeric }) => !isNumeric);
    return (row) => places.some((column) => data.labelOf({ row, column }).toLowerCase().includes(word));
  });
  return (row) => tests.every((test) => test(row));
}
