// From a file's bytes to its sheets, and which of them holds a table.
import { LIMITS, tooLarge } from '../../../runtime/content/limits.ts';
import { oneOf, quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';
import { findHeader } from './header.ts';
import type { ReadCell, Sheet } from './sheet.ts';
import { formatOf } from './table.ts';
import type { Table } from './table.ts';

export interface SheetFile {
  name: string;
  sheets: Sheet[];
}

/** A file that is not read yet, as the browser's `File` is. */
export interface UnreadFile {
  name: string;
  size: number;
  bytes(): Promise<Uint8Array>;
}

function fieldsNamed({ rowSchema }: Table, rows: readonly ReadCell[][]): number {
  return findHeader(rowSchema, rows)?.columns.length ?? 0;
}

export async function readSheetFile(table: Table, file: UnreadFile): Promise<SheetFile> {
  const { name, size } = file;
  const format = formatOf(name);
  if (!format)
    throw new Refused('This is neither a .csv nor an .xlsx file. Open it and save it as one of those.');
  if (size > LIMITS.documentBytes) throw new Refused(tooLarge('a spreadsheet', LIMITS.documentBytes));
  const bytes = await file.bytes();
  if (format === 'xlsx') return { name, sheets: await (await import('./xlsx-read.ts')).readXlsx(bytes) };
  return { name, sheets: [(await import('./csv.ts')).readCsv(bytes, (rows) => fieldsNamed(table, rows))] };
}

/** The one that is wanted, or is named like the table, or else the only one with the table's columns. */
export function chooseSheet(table: Table, { sheets }: SheetFile, wanted?: string): Sheet {
  const named = (title: string, among: readonly Sheet[]): Sheet | undefined =>
    among.find(({ name }) => name.trim().toLowerCase() === title.trim().toLowerCase());
  const names = (among: readonly Sheet[]): string => oneOf(among.map(({ name }) => name));
  if (wanted !== undefined && sheets[0]?.delimiter === undefined) {
    const sheet = named(wanted, sheets);
    if (!sheet) throw new Refused(`There is no sheet ${quote(wanted)}. Use ${names(sheets)}.`);
    return sheet;
  }
  const withId = sheets.filter(({ rows }) => fieldsNamed(table, rows) > 0);
  const fitting = withId.filter(({ rows }) => fieldsNamed(table, rows) > 1);
  const sheet =
    named(table.name, withId) ?? (fitting.length > 1 ? undefined : (fitting[0] ?? withId[0] ?? sheets[0]));
  if (!sheet)
    throw new Refused(
      `Several sheets could be this table. Choose ${names(fitting)}, or call one ${quote(table.name)}.`,
    );
  return sheet;
}
