import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf, localName } from '../../runtime/content/files.ts';
import { listAt } from '../../runtime/content/pointer.ts';
import { narrow } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import type { ComputedColumn } from '../../runtime/sim/game.ts';
import type { Project } from '../project/project.ts';
import { isNumeric } from '../project/sheets/cell-text.ts';
import type { Column } from './column.ts';
import { nestedColumns } from './nested-columns.ts';

const SAMPLE_ROWS = 500;

function fieldColumn(rowSchema: Schema, name: string, schema: Schema): Column {
  const { title = name, description = '', 'x-unit': unit } = schema;
  const path = [name];
  return {
    name,
    title,
    unit,
    help: description,
    schema,
    isNumeric: isNumeric(schema),
    pathIn: (row) => (narrow(rowSchema, row).properties?.[name] ? path : undefined),
  };
}

function figureColumn(computed: ComputedColumn<unknown>): Column {
  const { title, unit } = computed;
  const words = title
    .toLowerCase()
    .replaceAll('/', ' per ')
    .replaceAll(/★+/g, ({ length }) => ` ${length}`);
  return {
    name: words.replaceAll(/[^a-z\d]+(.?)/g, (_, letter: string) => letter.toUpperCase()),
    computed,
    title,
    unit,
    help: 'Worked out by the game’s rules.',
    schema: { type: 'number', title },
    isNumeric: true,
    pathIn: () => undefined,
  };
}

/** A nested number goes by its own key where no other column does. */
function withShortNames(columns: readonly Column[]): Column[] {
  const shortName = ({ name }: Column): string => name.slice(name.indexOf('.') + 1);
  return columns.map((column) => {
    const isFree = columns.every((other) => other === column || shortName(other) !== shortName(column));
    return isFree ? { ...column, name: shortName(column) } : column;
  });
}

/** The id, then the fields in the schema's order. After their numbers come the nested ones, and the game's figures. */
export function columnsOf(project: Project, file: string): Column[] {
  const { schema, schemaName, source } = project.document(file) ?? {};
  const row = schema?.properties?.rows?.items ?? {};
  const shapes = (row.oneOf ?? [row]).map((shape) => shape.properties);
  const fields = Object.entries<Schema>(Object.assign({}, ...shapes))
    .filter(([, inner]) => inner['x-widget'] !== 'hidden' && inner.const === undefined)
    .toSorted(([a], [b]) => Number(b === 'id') - Number(a === 'id'))
    .map(([name, inner]) => fieldColumn(row, name, inner));
  const sample = listAt(source, 'rows').slice(0, SAMPLE_ROWS);
  const nested = fields.flatMap((field) => nestedColumns(field.name, field.schema, sample));
  const figures =
    project.games.get(folderOf(file))?.columns?.filter((each) => each.schema === schemaName) ?? [];
  const lastNumber = fields.findLastIndex((field) => field.isNumeric);
  const after = lastNumber < 0 ? fields.findLastIndex(({ name }) => name !== 'note') : lastNumber;
  return withShortNames(fields.toSpliced(after + 1, 0, ...nested, ...figures.map(figureColumn)));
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
