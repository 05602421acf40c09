import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf } from '../../runtime/content/files.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { ComputedColumn } from '../../runtime/sim/game.ts';
import type { Project } from '../project/project.ts';
import { summarize } from '../project/summary.ts';

export interface Column {
  /** A field of the rows. Undefined for a figure that the game works out. */
  key?: string;
  computed?: ComputedColumn<unknown>;
  title: string;
  unit?: string;
  help: string;
  isNumeric: boolean;
  widthPx: number;
  /** Its share of any width that is left over. */
  grow: number;
}

const SAMPLE_ROWS = 200;
const CHARACTER_PX = 7;
const HEAD_CHARACTER_PX = 5.8;
const ORNAMENT_PX = 20;
const PADDING_PX = 26;
const NARROWEST_PX = 56;
const WIDEST_PX = { plain: 220, nested: 380 };

function widthFor(texts: readonly string[], widest: number): number {
  const longest = texts.reduce((most, text) => Math.max(most, text.length), 0);
  return Math.min(widest, Math.max(NARROWEST_PX, longest * CHARACTER_PX + PADDING_PX));
}

/** Heads are in smaller letters. */
function headWidth(title: string, unit = ''): number {
  return Math.ceil(title.length * HEAD_CHARACTER_PX + unit.length * CHARACTER_PX) + PADDING_PX;
}

function fieldColumn(key: string, schema: Schema, rows: readonly unknown[]): Column {
  const { title = key, description = '', type, 'x-unit': unit } = schema;
  const isNested = type === 'array' || type === 'object';
  const isNumeric = type === 'number' || type === 'integer';
  const isProse = type === 'string' && !schema['x-ref'] && !schema.enum && !schema.pattern;
  const values = rows.map((row) =>
    summarize({ ...schema, 'x-unit': undefined }, childOf(row, key) ?? schema.default),
  );
  // Ids are often in capitals, which are wider, and their cell also holds the row's handle.
  const texts = key === 'id' ? values.map((id) => id.padEnd(id.length * 1.2 + 2)) : values;
  // Room for a swatch, or for the edges of a chip.
  const extraPx = isNested || schema['x-widget'] === 'color' ? ORNAMENT_PX : 0;
  const widthPx = Math.max(
    headWidth(title, unit),
    widthFor(texts, WIDEST_PX[isNested ? 'nested' : 'plain']) + extraPx,
  );
  return {
    key,
    title,
    unit,
    help: description,
    isNumeric,
    widthPx,
    grow: type === 'array' ? 3 : Number(isProse),
  };
}

/** The id, then the fields in the schema's order, with the game's figures after the last number that they follow from. */
export function columnsOf(project: Project, file: string): Column[] {
  const { schema, schemaName, source } = project.document(file) ?? {};
  const rows = listAt(source, 'rows').slice(0, SAMPLE_ROWS);
  const row = schema?.properties?.rows?.items;
  const properties = Object.entries<Schema>(
    Object.assign({}, ...(row?.oneOf ?? [row]).map((shape) => shape?.properties)),
  );
  const fields = properties
    .filter(([, inner]) => inner['x-widget'] !== 'hidden' && inner.const === undefined)
    .toSorted(([a], [b]) => Number(b === 'id') - Number(a === 'id'))
    .map(([key, inner]) => fieldColumn(key, inner, rows));
  const figures = (project.games.get(folderOf(file))?.columns ?? [])
    .filter((column) => column.schema === schemaName)
    .map((computed): Column => {
      const { title, unit } = computed;
      const widthPx = headWidth(title, unit) + ORNAMENT_PX;
      return {
        computed,
        title,
        unit,
        help: 'Worked out by the game’s rules.',
        isNumeric: true,
        widthPx,
        grow: 0,
      };
    });
  const lastNumber = fields.findLastIndex(({ isNumeric }) => isNumeric);
  return fields.toSpliced(
    lastNumber < 0 ? fields.findLastIndex(({ key }) => key !== 'note') + 1 : lastNumber + 1,
    0,
    ...figures,
  );
}

const loaded = new WeakMap<Catalog, unknown>();

/** Undefined while the game's content has errors, and for a row that the game does not use. */
export function computedValue(
  project: Project,
  file: string,
  column: ComputedColumn<unknown>,
  id: unknown,
): number | undefined {
  const { catalog } = project.folder(file) ?? {};
  if (!catalog || typeof id !== 'string') return undefined;
  if (!loaded.has(catalog)) loaded.set(catalog, project.games.get(catalog.folder)?.load(catalog));
  return column.value(loaded.get(catalog), id);
}
