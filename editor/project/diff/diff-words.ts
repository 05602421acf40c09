// Places and values as a designer would say them.
import type { FolderReport } from '../../../runtime/content/check-folder.ts';
import { childOf, isRecord, valueAt } from '../../../runtime/content/pointer.ts';
import type { Path } from '../../../runtime/content/pointer.ts';
import { childSchema, narrow, schemaAt } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { idOf } from './diff-lists.ts';
import { summarize } from '../summary.ts';

const LONGEST_SUMMARY = 120;
/** References to these say how a thing looks, and not which thing it is. */
const DRESSING = new Set(['scene', 'string', 'material', 'asset']);

/** One version of a document, with the game that its names are looked up in. */
export interface Setting {
  folder: FolderReport | undefined;
  schema: Schema | undefined;
  root: unknown;
}

function lowered(title: string): string {
  return title.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
}

function definitionOf({ folder }: Setting, kind: string | undefined, id: unknown): unknown {
  const definition = folder?.kinds.get(kind ?? '')?.definitions.get(String(id));
  return definition && valueAt(folder?.documents.get(definition.name)?.source, definition.path);
}

/** What players call a row. */
function captionOf(setting: Setting, row: unknown): string | undefined {
  const text = childOf(definitionOf(setting, 'string', childOf(row, 'name')), 'text');
  return typeof text === 'string' && text ? text : undefined;
}

/** What to call a member of a list. Undefined when only its number is left. `field` is the part that is spoken of. */
type Naming = (
  setting: Setting,
  list: Schema,
  member: unknown,
  index: number,
  field?: Path[number],
) => string | undefined;

/** By its id, its label or its type. */
export const byIdentity: Naming = (_, list, member, index) => {
  const title = list.items?.oneOf && narrow(list.items, member).title;
  return idOf(member) ?? list['x-labels']?.[index] ?? (title && lowered(title));
};

/** As players know it, or by what it is about: an entry of loot by its item, unless the item is what changed. */
const byTopic: Naming = (setting, list, member, index, field) => {
  const id = idOf(member);
  if (id !== undefined) return captionOf(setting, member) ?? id;
  if (list['x-labels'] || !isRecord(member)) return list['x-labels']?.[index];
  const shape = narrow(list.items ?? {}, member);
  const topics = Object.entries(member).flatMap(([key, value]) => {
    const { 'x-ref': kind, 'x-widget': widget } = shape.properties?.[key] ?? {};
    if (typeof value !== 'string' || ['type', 'note', 'value', field].includes(key)) return [];
    if (widget || DRESSING.has(kind ?? '')) return [];
    return captionOf(setting, definitionOf(setting, kind, value)) ?? value;
  });
  return topics[0] ?? byIdentity(setting, list, member, index);
};

/** Such as `Peashooter ★★ damage`. Empty for the document itself. */
export function placeInWords(setting: Setting, path: Path, nameOf = byTopic): string {
  const words: string[] = [];
  let { schema = {}, root: value } = setting;
  let isNamed = false;
  for (const [depth, step] of path.entries()) {
    const [child, inner] = [childOf(value, step), childSchema(schema, value, step) ?? {}];
    if (Array.isArray(value)) {
      const name = nameOf(setting, schema, child, Number(step), path[depth + 1]);
      const list = words.pop();
      words.push(
        name ?? `${inner.title && isRecord(child) ? lowered(inner.title) : list} ${Number(step) + 1}`,
      );
      isNamed = name !== undefined;
    } else if (step !== 'value' || !isNamed || depth < path.length - 1) {
      const title = narrow(schema, value).properties?.[step]?.title;
      words.push(title ? lowered(title) : String(step));
    }
    [schema, value] = [inner, child];
  }
  return words.join(' ');
}

/** A member by its sort and not by its name, such as `BASE_TOWERS entry`. */
export function sortInWords(setting: Setting, path: Path): string {
  const title = setting.schema && schemaAt(setting.schema, setting.root, path)?.title;
  if (!title || !isRecord(valueAt(setting.root, path))) return placeInWords(setting, path.slice(0, -1));
  return `${placeInWords(setting, path.slice(0, -2))} ${lowered(title)}`.trim();
}

/** A value that the file leaves out is its default. */
export function valueInWords(schema: Schema = {}, written: unknown): string {
  const value = written === undefined ? schema.default : written;
  if (typeof value === 'string') return /^\S+$/.test(value) ? value : `“${value}”`;
  const summary = value === null ? 'null' : summarize(schema, value) || 'none';
  return summary.length > LONGEST_SUMMARY ? `${summary.slice(0, LONGEST_SUMMARY)}…` : summary;
}
