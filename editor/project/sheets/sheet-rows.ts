// Reads the rows under a sheet's header, each over the row of the table that has its id.
import { toPointer } from '../../../runtime/content/pointer.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';
import { isNumeric, readCell, writeCell } from './cell-text.ts';
import { schemasAt } from './column-schema.ts';
import { newIdCheck } from './damage.ts';
import type { Header, Report, SheetColumn } from './header.ts';
import { markShownBy } from './number-text.ts';
import type { DecimalMark } from './number-text.ts';
import { idOfRow, overlay, treeOf } from './row-values.ts';
import { isBlank, SHEET_LIMITS } from './sheet.ts';
import type { ReadCell, Sheet } from './sheet.ts';
import type { Table } from './table.ts';

export interface ImportedRow {
  value: unknown;
  /** Its index in the table. Undefined for a new row. */
  origin: number | undefined;
  /** Its index in the sheet. */
  row: number;
}

/** One `0,5` among the numbers settles what `1,250` means. */
function markOf(table: Table, sheet: Sheet, header: Header): DecimalMark | undefined {
  const numeric = header.columns.filter(({ path }) => schemasAt(table.rowSchema, path).every(isNumeric));
  const marks = new Set<DecimalMark | undefined>();
  for (const cells of sheet.rows.slice(header.row + 1))
    for (const cell of numeric.map(({ index }) => cells[index]))
      if (typeof cell === 'string') marks.add(markShownBy(cell));
  const [mark, rival] = [...marks].filter(Boolean);
  if (mark && !rival) return mark;
  // Those who part cells with a comma write a decimal point.
  return !mark && sheet.delimiter?.startsWith(',') ? undefined : 'either';
}

function idText(cell: ReadCell | undefined): string {
  return cell && typeof cell === 'object' ? '' : writeCell({}, cell ?? undefined).trim();
}

export function readRows(table: Table, sheet: Sheet, header: Header, report: Report): ImportedRow[] {
  const { id: idColumn, columns } = header;
  const lines = [...sheet.rows.entries()].slice(header.row + 1).filter(([, cells]) => {
    const isHeaderAgain =
      columns.length > 1 && columns.every(({ index, header: text }) => idText(cells[index]) === text);
    return !isHeaderAgain && columns.some(({ index }) => !isBlank(cells[index]));
  });
  if (lines.length > SHEET_LIMITS.rows)
    throw new Refused(
      `This is past the limit for a spreadsheet, which is ${SHEET_LIMITS.rows.toLocaleString('en')} rows.`,
    );

  const origins = new Map(table.rows.map((row, index) => [idOfRow(row), index]));
  const idIn = (cells: readonly ReadCell[]): string => {
    const text = idText(cells[idColumn.index]);
    // A Mac may spell é or 한 as several characters, which would make a second row of one id.
    return origins.has(text) ? text : text.normalize('NFC');
  };
  const idsInSheet = new Set(lines.map(([, cells]) => idIn(cells)));
  const checkNewId = newIdCheck([...origins.keys()].filter((id) => !idsInSheet.has(id)));
  const [idSchema = {}] = schemasAt(table.rowSchema, ['id']);
  const tree = treeOf(columns.filter((column) => column !== idColumn));
  const mark = markOf(table, sheet, header);
  const width = sheet.rows[header.row]?.length ?? 0;
  const seen = new Map<string, number>();

  const checkId = (cell: ReadCell | undefined, id: string): void => {
    if (cell && typeof cell === 'object') throw new Refused(cell.fault);
    if (!id) throw new Refused('This row has values but no id.');
    const twin = seen.get(id);
    if (twin !== undefined)
      throw new Refused(`Row ${twin + 1} has the id ${quote(id)} too. Keep one of them.`);
    if (origins.has(id)) return;
    checkNewId(id);
    readCell(idSchema, id);
  };

  return lines.flatMap(([row, cells]): ImportedRow[] => {
    const id = idIn(cells);
    const origin = origins.get(id);
    const refused = new Set<SheetColumn>();
    const refuse = (column: SheetColumn, cause: string): void => {
      const pointer = origin === undefined ? '' : toPointer(['rows', origin, ...column.path]);
      if (!refused.has(column)) report({ row, column, pointer }, cause);
      refused.add(column);
    };
    try {
      checkId(cells[idColumn.index], id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      refuse(idColumn, error.message);
      return [];
    }
    seen.set(id, row);
    const index = cells.findIndex((cell, each) => each >= width && !isBlank(cell));
    if (index >= 0) {
      const cause = `This row has more cells than the header. Put quotation marks around a cell that holds ${quote(sheet.delimiter)}.`;
      report({ row, column: { index, header: '' } }, cause);
      return [];
    }
    const old = origin === undefined ? { id } : table.rows[origin];
    return [
      {
        value: overlay(tree, table.rowSchema, old, { cells, mark, refuse }, origin === undefined),
        origin,
        row,
      },
    ];
  });
}
