// Lays one row of a sheet over the row of the table.
import { childOf, isRecord, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { narrow } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { quote } from '../../../runtime/content/wording.ts';
import { sameValue } from '../edits/field.ts';
import { Refused } from '../refused.ts';
import { isNumeric, isProse, readCell, writeCell } from './cell-text.ts';
import { partSchema } from './column-schema.ts';
import { checkTextIsWhole } from './damage.ts';
import type { SheetColumn } from './header.ts';
import { isSameNumber, parseNumber } from './number-text.ts';
import type { DecimalMark } from './number-text.ts';
import { isBlank } from './sheet.ts';
import type { ReadCell } from './sheet.ts';

/** A sheet's columns as a tree, in the shape of the rows. */
export interface ColumnTree {
  column?: SheetColumn;
  parts: Map<string | number, ColumnTree>;
}

export interface SheetRow {
  cells: readonly ReadCell[];
  mark: DecimalMark | undefined;
  refuse(column: SheetColumn, cause: string): void;
}

export function treeOf(columns: readonly SheetColumn[]): ColumnTree {
  const root: ColumnTree = { parts: new Map() };
  for (const column of columns) {
    let tree = root;
    for (const step of column.path) {
      const part = tree.parts.get(step) ?? { parts: new Map() };
      tree.parts.set(step, part);
      tree = part;
    }
    tree.column = column;
  }
  return root;
}

/** The column of a value, or else the first of those inside it. */
export function columnNear(tree: ColumnTree, path: Path): SheetColumn | undefined {
  const [step, ...rest] = path;
  const part = step === undefined ? undefined : (tree.parts.get(step) ?? tree.parts.get(Number(step)));
  if (part) return columnNear(part, rest);
  const [first] = tree.parts.values();
  return tree.column ?? (step === undefined && first ? columnNear(first, []) : undefined);
}

function firstFilled(tree: ColumnTree, row: SheetRow): SheetColumn | undefined {
  if (tree.column && !isBlank(row.cells[tree.column.index])) return tree.column;
  return [...tree.parts.values()].map((part) => firstFilled(part, row)).find(Boolean);
}

/** Whether the cell only spells the value that is there. Line ends do not count, since files change them. */
function spells(text: string, schema: Schema, value: unknown, mark: DecimalMark | undefined): boolean {
  const lines = (each: string): string => each.replaceAll(/\r\n?/g, '\n');
  if (typeof value !== 'number') return lines(text) === lines(writeCell(schema, value));
  const marks = mark === '.' || mark === ',' ? [mark] : (['.', ','] as const);
  return marks.some((each) => isSameNumber(value, parseNumber(text, each) ?? Number.NaN));
}

function valueOfCell(
  schema: Schema,
  old: unknown,
  cell: ReadCell | undefined,
  sheetMark: DecimalMark | undefined,
): unknown {
  if (cell === undefined && old !== undefined && old !== '')
    throw new Refused('The row ends before this column. Has a cell been lost, or the file been cut short?');
  if (cell && typeof cell === 'object') throw new Refused(cell.fault);
  const text = writeCell({}, cell ?? undefined);
  const mark = typeof cell === 'number' ? '.' : sheetMark;
  if (old !== undefined && spells(text, schema, old, mark)) return old;
  if (typeof old === 'string') checkTextIsWhole(text, old);
  // An id is composed, as in the id column. A path keeps the spelling that its file has.
  const isId = (schema['x-ref'] ?? schema.pattern) !== undefined && !text.includes('/');
  return readCell(schema, isId ? text.normalize('NFC') : text, mark);
}

function isVector({ items, minItems, maxItems }: Schema): boolean {
  return items !== undefined && isNumeric(items) && minItems !== undefined && minItems === maxItems;
}

/** What a field that must be there holds once its cells are blank. */
function emptied(schema: Schema): unknown {
  if (isProse(schema)) return '';
  return schema.items && !schema.minItems ? [] : undefined;
}

function overlayParts(
  tree: ColumnTree,
  schema: Schema,
  start: unknown,
  row: SheetRow,
  isNew: boolean,
): unknown {
  const entries = Array.isArray(start) ? [...start.entries()] : Object.entries(isRecord(start) ? start : {});
  const parts = new Map<string | number, unknown>(entries);
  let shape = narrow(schema, start);
  // A union's type says what its other cells are, so it is read first.
  const tag = schema.oneOf && tree.parts.get('type');
  if (tag) {
    const type = overlay(tag, partSchema(schema, start, 'type') ?? {}, parts.get('type'), row, isNew);
    shape = narrow(schema, { type });
    parts.set('type', type);
  }
  for (const [step, part] of tree.parts) {
    if (part === tag) continue;
    const [inner, old] = [partSchema(shape, undefined, step), parts.get(step)];
    const stray = !inner && firstFilled(part, row);
    if (stray && (old === undefined || shape !== narrow(schema, start))) {
      const type = parts.get('type');
      row.refuse(
        stray,
        type
          ? `The type ${quote(type)} has no such field. Clear this cell.`
          : 'This needs a type in the same row.',
      );
    }
    parts.set(step, inner ? overlay(part, inner, old, row, isNew) : stray ? old : undefined);
  }
  const hasParts = [...parts.values()].some((value) => value !== undefined);
  if (!hasParts) return entries.length === 0 ? start : undefined;
  if (schema.items) return listOf(schema, parts);
  // A default that is typed into a blank cell is no change.
  for (const [key, value] of isNew ? [] : parts)
    if (childOf(start, key) === undefined && sameValue(value, shape.properties?.[key]?.default))
      parts.delete(key);
  for (const key of shape.required ?? []) {
    const [inner, part] = [shape.properties?.[key], tree.parts.get(key)];
    if (!inner || parts.get(key) !== undefined) continue;
    parts.set(key, part && emptied(inner));
    if (part?.column && parts.get(key) === undefined)
      row.refuse(part.column, `${inner.title ?? key} must have a value.`);
  }
  const order = new Set([
    ...entries.map(([key]) => key),
    ...Object.keys(shape.properties ?? {}),
    ...parts.keys(),
  ]);
  return Object.fromEntries(
    [...order].flatMap((key) => (parts.get(key) === undefined ? [] : [[key, parts.get(key)]])),
  );
}

/** A cleared member of a list leaves a gap that closes, but each part of a vector keeps its place. */
function listOf(schema: Schema, parts: ReadonlyMap<string | number, unknown>): unknown[] {
  const members = isVector(schema)
    ? Array.from(
        { length: Math.max(schema.maxItems ?? 0, parts.size) },
        (_, index) => parts.get(index) ?? valueAt(schema.default, [index]),
      )
    : [...parts].toSorted(([a], [b]) => Number(a) - Number(b)).map(([, member]) => member);
  return members.filter((member) => member !== undefined);
}

/** The value with the row's cells laid over it. What has no column stays, and a blank cell takes a value out. */
export function overlay(
  tree: ColumnTree,
  schema: Schema,
  old: unknown,
  row: SheetRow,
  isNew: boolean,
): unknown {
  const { column, parts } = tree;
  let value = old;
  // Beside columns for its parts, a value's own column only tells an empty list from none.
  const isLeftToParts =
    column && parts.size > 0 && isBlank(row.cells[column.index]) && Object.keys(old ?? {}).length > 0;
  if (column && !isLeftToParts) {
    try {
      value = valueOfCell(schema, old, row.cells[column.index], row.mark);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      row.refuse(column, error.message);
    }
  }
  const isGivenWhole =
    column &&
    !isBlank(row.cells[column.index]) &&
    ![...parts.values()].some((part) => firstFilled(part, row));
  return parts.size === 0 || isGivenWhole ? value : overlayParts(tree, schema, value, row, isNew);
}

export function idOfRow(row: unknown): string {
  const id = childOf(row, 'id');
  return typeof id === 'string' ? id : '';
}
