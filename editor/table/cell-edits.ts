// Changes to a range of cells. Each is one step, and if any cell refuses its value none is changed.
import { messageOf } from '../../runtime/content/message-of.ts';
import { isRelative } from '../project/edits/expression.ts';
import type { Field } from '../project/edits/field.ts';
import { readChange } from '../project/edits/number-entry.ts';
import type { Edit } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import { readCell, writeCell } from '../project/sheets/cell-text.ts';
import { counted } from '../ui/wording.ts';
import type { Cell } from './column.ts';
import type { Range, Sheet } from './sheet.ts';
import type { TableData } from './table-data.ts';

/** Column by column, since edits to different rows are made in one pass over the text. */
export function cellsOf({ rows, columns }: Range): (Cell & { index: number })[] {
  return columns.flatMap((column) => rows.map((row, index) => ({ row, column, index })));
}

export function stepName(data: TableData, verb: string, { rows, columns }: Range): string {
  const [column, other] = columns;
  const owner = rows.length === 1 ? data.nameOf(rows[0] ?? 0) : counted(rows.length, 'row');
  return `${verb} ${column && !other ? column.title.toLowerCase() : counted(columns.length, 'column')} of ${owner}`;
}

/** Puts the row and the column before whatever `work` refuses. */
export function atCell<Result>(data: TableData, { row, column }: Cell, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused)
      throw new Refused(`${data.nameOf(row)}, ${column.title}: ${messageOf(error)}`);
    throw error;
  }
}

/** Undefined clears the field. */
export function editsFor(field: Field, value: unknown): Edit[] {
  if (value === undefined && !field.isOptional)
    throw new Refused(`Every row needs its ${field.title.toLowerCase()}. Type another, or delete the row.`);
  return field.editsTo(value);
}

function changeRange(
  sheet: Sheet,
  verb: string,
  range: Range,
  change: (field: Field, cell: Cell, index: number) => Edit[],
): void {
  const { data } = sheet;
  if (range.columns.every(({ computed }) => computed))
    throw new Refused('The game works these figures out. Change the numbers that they follow from.');
  // Nested numbers go with their list, where that is in the range too.
  const fields = new Set(range.columns.flatMap(({ name, within }) => (within ? [] : name)));
  const edits = cellsOf(range).flatMap((cell) => {
    const field = data.fieldOf(cell);
    if (!field || (cell.column.within && fields.has(String(field.path[2])))) return [];
    return atCell(data, cell, () => change(field, cell, cell.index));
  });
  sheet.project.edit(stepName(data, verb, range), edits);
}

export function clearRange(sheet: Sheet, verb = 'Clear'): void {
  changeRange(sheet, verb, sheet.range, (field) => editsFor(field, undefined));
}

/** Works an entry out for each number in the range. One such as `*1.1` passes over blank cells. */
export function enterNumbers(sheet: Sheet, text: string): void {
  if (text.trim() === '') return clearRange(sheet);
  const { data, range } = sheet;
  const change = readChange(text);
  const named = new Map(
    sheet.allColumns.flatMap((column) => (column.isNumeric ? [[column.name, column]] : [])),
  );
  const names = [...named.keys()];
  const skipsBlanks = isRelative(text) && range.rows.length * range.columns.length > 1;
  const columns = range.columns.filter(({ isNumeric, computed }) => isNumeric && !computed);
  changeRange(sheet, 'Set', { ...range, columns }, (field, { row }, index) => {
    const { schema, value } = field;
    const valueOf = (name: string): unknown => {
      const column = named.get(name);
      return column && data.valueOf({ row, column });
    };
    return value === undefined && skipsBlanks
      ? []
      : field.editsTo(change({ schema, value, index, names, valueOf }));
  });
}

/** Copies the range's first row into its others, or into a single row the one above it. Ids are left alone. */
export function fillDown(sheet: Sheet): void {
  const { data, range } = sheet;
  const [first, ...others] = range.rows;
  const source = others.length > 0 ? first : sheet.shown[sheet.placeOf(first) - 1];
  if (source === undefined) throw new Refused('There is no row above to fill from.');
  const columns = range.columns.filter(({ name }) => name !== 'id');
  if (columns.length === 0)
    throw new Refused('Every row needs an id of its own. Choose another column to fill.');
  changeRange(
    sheet,
    'Fill',
    { rows: others.length > 0 ? others : range.rows, columns },
    (field, { column }) => {
      const model = data.fieldOf({ row: source, column });
      // By way of text, since a nested number's range may differ from one behaviour to the next.
      return model ? editsFor(field, readCell(field.schema, writeCell(model.schema, model.value))) : [];
    },
  );
}

/** Writes the order of the sort into the file, hidden rows included. */
export function storeOrder(sheet: Sheet): void {
  const { project, file, sort, sorted } = sheet;
  if (!sort) return;
  project.edit(`Sort rows by ${sort.column.title.toLowerCase()}`, [
    { op: 'arrange', file, path: ['rows'], slots: sorted },
  ]);
  sheet.sortBy(undefined);
}
