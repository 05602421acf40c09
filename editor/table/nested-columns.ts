// Numbers inside a row's lists and objects, as columns. A shot's damage and a blast's share one, to be compared.
import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import type { Path } from '../../runtime/content/pointer.ts';
import { narrow } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { isNumeric } from '../project/sheets/cell-text.ts';
import type { Column } from './column.ts';

/** Of one name in one list, such as the weights of a loot table's entries. */
const MOST_REPEATS = 8;
const SHOWN_AT_FIRST = { most: 4, leastShare: 0.25 };

interface Part {
  path: Path;
  value: unknown;
  properties: Record<string, Schema>;
}

function partsOf(row: unknown, field: string, schema: Schema): Part[] {
  const value = childOf(row, field);
  const part = (path: Path, inner: Schema, member: unknown): Part[] =>
    isRecord(member) ? [{ path, value: member, properties: narrow(inner, member).properties ?? {} }] : [];
  if (!Array.isArray(value)) return part([field], schema, value);
  return value.flatMap((member, index) => part([field, index], schema.items ?? {}, member));
}

/** Those that many rows' behaviours have are shown at first. */
export function nestedColumns(field: string, schema: Schema, rows: readonly unknown[]): Column[] {
  const found = new Map<string, { key: string; repeat: number; inner: Schema; uses: number }>();
  for (const row of rows) {
    const repeats = new Map<string, number>();
    for (const { properties, value } of partsOf(row, field, schema)) {
      for (const [key, inner] of Object.entries(properties)) {
        const repeat = repeats.get(key) ?? 0;
        if (!isNumeric(inner) || repeat === MOST_REPEATS) continue;
        repeats.set(key, repeat + 1);
        const name = repeat > 0 ? key + String(repeat + 1) : key;
        const entry = found.get(name) ?? { key, repeat, inner, uses: 0 };
        if (entry.inner['x-unit'] !== inner['x-unit']) entry.inner = { ...entry.inner, 'x-unit': undefined };
        if (childOf(value, key) !== undefined) entry.uses++;
        found.set(name, entry);
      }
    }
  }
  const common = [...found.values()]
    .filter(({ repeat, uses }) => repeat === 0 && uses >= rows.length * SHOWN_AT_FIRST.leastShare)
    .toSorted((a, b) => b.uses - a.uses)
    .slice(0, schema.items?.oneOf ? SHOWN_AT_FIRST.most : 0);
  const within = schema.title ?? field;
  return [...found].map(([name, entry]) => {
    const { key, repeat, inner } = entry;
    return {
      name: `${field}.${name}`,
      title: `${inner.title ?? key}${repeat > 0 ? ` ${repeat + 1}` : ''}`,
      unit: inner['x-unit'],
      help: `In ${within.toLowerCase()}.`,
      schema: inner,
      isNumeric: true,
      within,
      isSpare: !common.includes(entry),
      pathIn(row) {
        const part = partsOf(row, field, schema).filter(
          ({ properties }) => properties[key] && isNumeric(properties[key]),
        )[repeat];
        return part && [...part.path, key];
      },
    };
  });
}
