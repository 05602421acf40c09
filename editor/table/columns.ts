import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf, localName } from '../../runtime/content/files.ts';
import { childOf, listAt } from '../../runtime/content/pointer.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { ComputedColumn } from '../../runtime/sim/game.ts';
import { rowsHavePictures } from '../pictures/subjects.ts';
import type { Project } from '../project/project.ts';
import { captionOf } from '../project/references.ts';
import { summarize } from '../project/summary.ts';

export interface Column {
  /** A field of the rows. Undefined for a figure that the game works out. */
  key?: string;
  computed?: ComputedColumn<unknown>;
  title: string;
  unit?: string;
  help: string;
  isNumeric: boolean;
  /** Whether each cell shows its row's model. */
  hasPictures?: boolean;
  widthPx: number;
  /** Its share of any width that is left over. */
  grow: number;
}

const SAMPLE_ROWS = 200;
const FONTS = { head: '600 11.5px Inter', id: '600 12.5px Inter', cell: '12.5px Inter' };
const PADDING_PX = 22;
/** Room for a row's handle, a swatch, an icon or the edges of a chip. */
const ORNAMENT_PX = 18;
const PICTURE_PX = 30;
const NARROWEST_PX = 60;
const WIDEST_PX = { plain: 240, nested: 380 };

const ruler = new OffscreenCanvas(1, 1).getContext('2d');

function widthOf(texts: readonly string[], font: string): number {
  if (ruler) ruler.font = font;
  const widths = texts.map((text) => (ruler?.measureText(text).width ?? 0) + PADDING_PX);
  return Math.ceil(Math.max(NARROWEST_PX, ...widths));
}

function headWidth(title: string, unit = ''): number {
  return widthOf([`${title} ${unit}`], FONTS.head);
}

function fieldColumn(key: string, schema: Schema, texts: readonly string[]): Column {
  const { title = key, description = '', type, 'x-unit': unit } = schema;
  const isNested = type === 'array' || type === 'object';
  const isProse = type === 'string' && !schema['x-ref'] && !schema.enum && !schema.pattern;
  const hasOrnament = isNested || key === 'id' || schema['x-widget'] === 'color';
  const wanted = widthOf(texts, key === 'id' ? FONTS.id : FONTS.cell) + (hasOrnament ? ORNAMENT_PX : 0);
  return {
    key,
    title,
    unit,
    help: description,
    isNumeric: type === 'number' || type === 'integer',
    widthPx: Math.max(headWidth(title, unit), Math.min(wanted, WIDEST_PX[isNested ? 'nested' : 'plain'])),
    grow: key === 'note' ? 1 : type === 'array' || isProse ? 3 : 0,
  };
}

function figureColumn(computed: ComputedColumn<unknown>): Column {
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
}

/** The id, then the fields in the schema's order, with the game's figures after the numbers that they follow from. */
export function columnsOf(project: Project, file: string): Column[] {
  const { schema, schemaName, source } = project.document(file) ?? {};
  const rows = listAt(source, 'rows').slice(0, SAMPLE_ROWS);
  const row = schema?.properties?.rows?.items;
  const shapes = (row?.oneOf ?? [row]).map((shape) => shape?.properties);
  const textsOf = (key: string, inner: Schema): string[] =>
    rows.map((each) => {
      const text = summarize({ ...inner, 'x-unit': undefined }, childOf(each, key) ?? inner.default);
      return (inner['x-ref'] === 'string' && captionOf(project, file, 'string', text)) || text;
    });
  const fields = Object.entries<Schema>(Object.assign({}, ...shapes))
    .filter(([, inner]) => inner['x-widget'] !== 'hidden' && inner.const === undefined)
    .toSorted(([a], [b]) => Number(b === 'id') - Number(a === 'id'))
    .map(([key, inner]) => fieldColumn(key, inner, textsOf(key, inner)));
  const [first] = fields;
  if (first && rowsHavePictures(project, file))
    fields[0] = { ...first, hasPictures: true, widthPx: first.widthPx + PICTURE_PX };
  const figures =
    project.games.get(folderOf(file))?.columns?.filter((each) => each.schema === schemaName) ?? [];
  const lastNumber = fields.findLastIndex(({ isNumeric }) => isNumeric);
  const after = lastNumber < 0 ? fields.findLastIndex(({ key }) => key !== 'note') : lastNumber;
  return fields.toSpliced(after + 1, 0, ...figures.map(figureColumn));
}

const loaded = new WeakMap<Catalog, unknown>();

/** Undefined while the game's content has errors, and for a row that the game does not use. */
export function computedValue(
  project: Project,
  file: string,
  column: ComputedColumn<unknown>,
  id: unknown,
): number | undefined {
  const catalog = project.folder(file)?.catalog;
  if (!catalog || typeof id !== 'string') return undefined;
  if (!loaded.has(catalog)) loaded.set(catalog, project.games.get(catalog.folder)?.load(catalog));
  return column.value(loaded.get(catalog), id, localName(file));
}
