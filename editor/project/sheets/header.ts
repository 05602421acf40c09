// Finds a sheet's header, and which field of the rows each of its columns names.
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { didYouMean, quote } from '../../../runtime/content/wording.ts';
import { fieldsOf, schemasAt } from './column-schema.ts';
import { columnLetters, isBlank, SHEET_LIMITS } from './sheet.ts';
import type { Place, ReadCell } from './sheet.ts';

export interface SheetColumn {
  index: number;
  /** As the file spells it. */
  header: string;
  path: Path;
}

export interface Header {
  row: number;
  id: SheetColumn;
  /** Those that name a field, and the id among them. */
  columns: SheetColumn[];
}

export type Report = (place: Place, cause: string, severity?: 'warning') => void;

function loosely(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\p{N}]/gu, '');
}

function stepFor(schemas: readonly Schema[], word: string): string | number | undefined {
  if (schemas.some(({ items }) => items) && /^\d+$/.test(word))
    return Number(word) < SHEET_LIMITS.columns ? Number(word) : undefined;
  const fields = schemas.flatMap(fieldsOf);
  const [key] =
    fields.find(([each]) => loosely(each) === loosely(word)) ??
    fields.find(([, { title }]) => title && loosely(title) === loosely(word)) ??
    [];
  const isFreeKey = schemas.some((schema) => schema.additionalProperties) && /^[\p{L}\p{N}]/u.test(word);
  return key ?? (isFreeKey ? word : undefined);
}

/** Reads `entries.0.item`, `Entries[0].Item` and `Range (hexes)`, as far as they name something. */
function follow(rowSchema: Schema, header: string): { path: Path; rest: string[] } {
  const rest = header
    .replace(/ ?\([^()]*\)$/, '')
    .split(/[.[\]]+/)
    .map((word) => word.trim())
    .filter(Boolean);
  const path: (string | number)[] = [];
  while (rest[0] !== undefined) {
    const step = stepFor(schemasAt(rowSchema, path), rest[0]);
    if (step === undefined) break;
    path.push(step);
    rest.shift();
  }
  return { path, rest };
}

function headerText(cell: ReadCell | undefined): string {
  return typeof cell === 'object' ? '' : String(cell ?? '').trim();
}

function headerAt(rowSchema: Schema, cells: readonly ReadCell[], row: number): Header[] {
  if (!cells.some((cell) => loosely(headerText(cell)) === 'id')) return [];
  const columns = cells.flatMap((cell, index) => {
    const header = headerText(cell);
    const { path, rest } = follow(rowSchema, header);
    return path.length > 0 && rest.length === 0 ? [{ index, header, path }] : [];
  });
  const id = columns.find(({ path }) => path[0] === 'id');
  return id ? [{ row, id, columns }] : [];
}

/** Of the first rows, the one with an id that names the most fields. */
export function findHeader(rowSchema: Schema, rows: readonly ReadCell[][]): Header | undefined {
  const candidates = rows
    .slice(0, SHEET_LIMITS.rowsAbove)
    .flatMap((cells, row) => headerAt(rowSchema, cells, row));
  return candidates.toSorted((a, b) => b.columns.length - a.columns.length)[0];
}

/** A column of the designer's own is passed over with a warning. One that looks like a slip is refused. */
export function checkHeader(
  rowSchema: Schema,
  rows: readonly ReadCell[][],
  { row, columns }: Header,
  report: Report,
): void {
  const named = new Map<string, SheetColumn>();
  for (const column of columns) {
    const twin = named.get(column.path.join('.'));
    if (twin)
      report({ row, column }, `Column ${columnLetters(twin.index)} is the same field. Keep one of them.`);
    else named.set(column.path.join('.'), column);
  }
  const known = new Set(columns.map(({ index }) => index));
  for (const [index, cell] of (rows[row] ?? []).entries()) {
    if (known.has(index)) continue;
    const column = { index, header: headerText(cell) };
    if (!column.header && rows.every((cells, each) => each <= row || isBlank(cells[index]))) continue;
    const {
      path,
      rest: [word = ''],
    } = follow(rowSchema, column.header);
    const fields = schemasAt(rowSchema, path).flatMap(fieldsOf);
    const missing = fields.map(([key]) => key).filter((key) => !named.has([...path, key].join('.')));
    const hint = word && didYouMean(word, missing);
    if (hint || path.length > 0) report({ row, column }, `There is no field ${quote(word)}.${hint}`);
    else report({ row, column }, 'This is no field of the table, so it is passed over.', 'warning');
  }
}
