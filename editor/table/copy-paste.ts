import { didYouMean, quote, withArticle } from '../../runtime/content/wording.ts';
import { blankValue } from '../project/edits/blank.ts';
import { tidy } from '../project/edits/expression.ts';
import type { Field } from '../project/edits/field.ts';
import { blankContext } from '../project/edits/lists.ts';
import type { Edit } from '../project/project.ts';
import { Refused } from '../project/refused.ts';
import { renameId, takenIds } from '../project/edits/rename.ts';
import { readCell, writeCell } from '../project/sheets/cell-text.ts';
import { markShownBy } from '../project/sheets/number-text.ts';
import type { DecimalMark } from '../project/sheets/number-text.ts';
import { counted } from '../ui/wording.ts';
import { readBlock, writeBlock } from './block-text.ts';
import type { Block } from './block-text.ts';
import { atCell, cellsOf, editsFor, stepName } from './cell-edits.ts';
import type { Cell } from './column.ts';
import type { Range, Sheet } from './sheet.ts';
import type { TableData } from './table-data.ts';

type Entry = Cell & { text: string };

function textOf(data: TableData, cell: Cell): string {
  const value = data.valueOf(cell);
  return writeCell(
    cell.column.schema,
    cell.column.computed && typeof value === 'number' ? tidy(value) : value,
  );
}

export function copyRange({ data, range: { rows, columns } }: Sheet): string {
  return writeBlock(rows.map((row) => columns.map((column) => textOf(data, { row, column }))));
}

/** The range itself where the block repeats to fill it, and otherwise the block's size from the range's corner. */
function landingOf(sheet: Sheet, block: Block): Range & { extra: number } {
  const { rows, columns } = sheet.range;
  const [height, width] = [block.length, block.reduce((most, line) => Math.max(most, line.length), 0)];
  const top = rows.length > 0 ? sheet.placeOf(rows[0]) : sheet.shown.length;
  const left = sheet.columns.findIndex((column) => column === columns[0]);
  if (left + width > sheet.columns.length) {
    const room = sheet.columns.length - left;
    throw new Refused(
      `The block is ${counted(width, 'column')} wide, and from ${columns[0]?.title} there is room for ${room}.`,
    );
  }
  const down = rows.length > 0 && rows.length % height === 0 ? rows : sheet.shown.slice(top, top + height);
  return {
    rows: down,
    columns: columns.length % width === 0 ? columns : sheet.columns.slice(left, left + width),
    extra: Math.max(0, height - down.length),
  };
}

/** Appends a row for each id, and returns their indexes. */
function addRows(sheet: Sheet, ids: readonly string[], firstLine: number): number[] {
  const { project, file, data } = sheet;
  const { items = {}, maxItems = Infinity } = data.list.schema;
  if (data.rows.length + ids.length > maxItems)
    throw new Refused(`This table is limited to ${counted(maxItems, 'row')}.`);
  const list = { file, path: ['rows'] };
  const [taken, blank] = [takenIds(project, list), blankValue(items, blankContext(project, list))];
  const added = ids.map((text, line) => {
    const id = text.trim();
    const fault = id === '' ? 'has no id' : taken.has(id) && `has the id ${quote(id)}, which is already used`;
    if (fault) throw new Refused(`Line ${firstLine + line} of the block ${fault}.`);
    taken.add(id);
    return { value: Object.assign({}, blank, { id }) };
  });
  project.edit('Add rows', [{ op: 'arrange', ...list, slots: [...data.rows.keys(), ...added] }]);
  return added.map((_, offset) => data.rows.length + offset);
}

/** One cell that shows its decimal mark, such as `0,5`, settles what `1,500` means in another. */
function markOf(entries: readonly Entry[]): DecimalMark | undefined {
  const marks = new Set(entries.flatMap(({ column, text }) => (column.isNumeric && markShownBy(text)) || []));
  return marks.size === 1 ? [...marks][0] : undefined;
}

function checkReference({ project, file, schema }: Field, value: unknown): void {
  const kind = project.folder(file)?.kinds.get(schema['x-ref'] ?? '');
  if (!kind?.complete || typeof value !== 'string' || kind.definitions.has(value)) return;
  throw new Refused(
    `${quote(value)} is not ${withArticle(kind.noun)}.${didYouMean(value, kind.definitions.keys())}`,
  );
}

function write(sheet: Sheet, entries: readonly Entry[], mark: DecimalMark | undefined): void {
  const { data } = sheet;
  const editsOf = (entry: Entry): Edit[] => {
    const field = data.fieldOf(entry);
    if (!field && entry.text.trim() !== '') throw new Refused('This row has no such value.');
    if (!field) return [];
    const value = readCell(field.schema, entry.text, mark);
    checkReference(field, value);
    return editsFor(field, value);
  };
  sheet.project.edit(
    'Paste',
    entries.flatMap((entry) => atCell(data, entry, () => editsOf(entry))),
  );
}

function paste(sheet: Sheet, block: Block): Range {
  const { project, file, data: before } = sheet;
  const { columns, extra, rows: landed } = landingOf(sheet, block);
  if (columns.every(({ computed }) => computed)) throw new Refused('The game works these figures out.');
  if (extra > 0 && columns[0]?.name !== 'id')
    throw new Refused(
      `The block runs ${counted(extra, 'row')} past the end. To add rows, paste them with their ids.`,
    );
  let range: Range = { rows: landed, columns };
  const width = block.reduce((most, line) => Math.max(most, line.length), 0);
  const work = (): void => {
    const ids = block.slice(landed.length).map(([id = '']) => id);
    if (extra > 0) range = { rows: [...landed, ...addRows(sheet, ids, landed.length + 1)], columns };
    const entries = cellsOf(range).flatMap(({ row, column, index }): Entry[] => {
      const text = block[index % block.length]?.[columns.indexOf(column) % width];
      return text === undefined || column.computed ? [] : [{ row, column, text }];
    });
    // A cell that reads as it did is no change, so it neither spells out a default nor undoes a change to its list.
    const changed = entries.filter(
      (entry) => entry.row >= before.rows.length || entry.text !== textOf(before, entry),
    );
    const mark = markOf(entries);
    for (const entry of changed.filter(({ column, row }) => column.name === 'id' && row < before.rows.length))
      atCell(before, entry, () => renameId(project, { file, path: ['rows', entry.row] }, entry.text.trim()));
    const isPlain = ({ column, row }: Entry): boolean =>
      !column.within && (column.name !== 'id' || row >= before.rows.length);
    write(sheet, changed.filter(isPlain), mark);
    write(
      sheet,
      changed.filter(({ column }) => column.within),
      mark,
    );
  };
  const label = extra > 0 ? `Paste ${counted(block.length, 'row')}` : stepName(before, 'Paste', range);
  project.inOneStep(work, label);
  return range;
}

/** All or nothing, in one step. What was pasted is then the range. */
export function pasteText(sheet: Sheet, text: string): void {
  try {
    const { rows, columns } = paste(sheet, readBlock(text));
    const left = sheet.columns.findIndex((column) => column === columns[0]);
    sheet.selectRows(rows.toReversed(), left, left + columns.length - 1);
  } catch (error) {
    throw error instanceof Refused ? new Refused(`Nothing was pasted. ${error.message}`) : error;
  }
}
