// A table as a sheet: a row for each row, and a dotted column for each value in them.
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { typesOf, writeCell } from './cell-text.ts';
import { fieldsOf, partSchema, schemasAt } from './column-schema.ts';
import { checkExtent } from './sheet.ts';
import type { Cell, SheetToWrite } from './sheet.ts';
import type { SheetFormat, Table } from './table.ts';

/** Only such a key comes back from a header as it was. An object with another is written whole, as JSON. */
const PLAIN_KEY = /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u;

/** The columns as a tree. A column holds its cells by row. */
interface Branch {
  cells?: Map<number, Cell>;
  parts: Map<string | number, Branch>;
}

function stepsInto(value: unknown): (string | number)[] {
  if (Array.isArray(value)) return [...value.keys()];
  const keys = isRecord(value) ? Object.keys(value) : [];
  return keys.every((key) => PLAIN_KEY.test(key)) ? keys : [];
}

function grow(branch: Branch, schema: Schema, value: unknown, row: number): void {
  const steps = stepsInto(value);
  if (steps.length === 0) {
    const isTyped = typeof value === 'number' || typeof value === 'boolean';
    (branch.cells ??= new Map()).set(row, isTyped ? value : writeCell(schema, value));
  }
  for (const step of steps) {
    const part = branch.parts.get(step) ?? { parts: new Map() };
    branch.parts.set(step, part);
    grow(part, partSchema(schema, value, step) ?? {}, childOf(value, step), row);
  }
}

/** In the schema's order, with an id first. */
function columnsOf(
  rowSchema: Schema,
  branch: Branch,
  path: Path,
): { path: Path; cells: Map<number, Cell> }[] {
  const fields = schemasAt(rowSchema, path).flatMap(fieldsOf);
  const order = new Set(['id', ...fields.map(([key]) => key), ...branch.parts.keys()]);
  const inner = [...order].flatMap((step) => {
    const part = branch.parts.get(step);
    return part ? columnsOf(rowSchema, part, [...path, step]) : [];
  });
  return branch.cells && path.length > 0 ? [{ path, cells: branch.cells }, ...inner] : inner;
}

/** A value that is left to its default has a blank cell. */
function sheetOf({ name, rowSchema, rows }: Table): SheetToWrite {
  const root: Branch = { parts: new Map() };
  for (const [index, row] of rows.entries()) grow(root, rowSchema, row, index);
  // A plain field that no row uses has a column too, to be filled in.
  for (const [key, schema] of fieldsOf(rowSchema)) {
    const isNested = typesOf(schema).some((type) => type === 'array' || type === 'object');
    if (!root.parts.has(key) && !isNested) root.parts.set(key, { cells: new Map(), parts: new Map() });
  }
  const columns = columnsOf(rowSchema, root, []);
  checkExtent(rows.length + 1, columns.length);
  return {
    name,
    columns: columns.map(({ path }) => ({
      header: path.join('.'),
      isText: schemasAt(rowSchema, path).every((schema) => typesOf(schema).includes('string')),
    })),
    rows: rows.map((_, row) => columns.map(({ cells }) => cells.get(row))),
  };
}

export async function exportTable(table: Table, format: SheetFormat): Promise<Uint8Array> {
  const write =
    format === 'csv' ? (await import('./csv.ts')).writeCsv : (await import('./xlsx-write.ts')).writeXlsx;
  return write(sheetOf(table));
}
