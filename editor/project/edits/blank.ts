import { isRecord } from '../../../runtime/content/pointer.ts';
import type { Schema } from '../../../runtime/content/schema.ts';

export interface BlankContext {
  /** Something that a reference of this kind can name. */
  firstOfKind(kind: string): string | undefined;
  takenIds: ReadonlySet<string>;
}

const NEUTRAL_COLOR = '#808080';

/** `wanted` if it is free, or else the same with a number that is. */
export function freeName(wanted: string, taken: { has(name: string): boolean }): string {
  if (!taken.has(wanted)) return wanted;
  const [, stem = `${wanted}-`, digits = '1'] = /^(.*?)(\d{1,9})$/.exec(wanted) ?? [];
  for (let number = Number(digits) + 1; ; number++) {
    const name = stem + String(number).padStart(digits.length, '0');
    if (!taken.has(name)) return name;
  }
}

function blankObject(schema: Schema, context: BlankContext): Record<string, unknown> {
  const noun = (schema.title ?? 'row').toLowerCase().replaceAll(/\W+/g, '-');
  const required = Object.entries(schema.properties ?? {}).filter(([key]) => schema.required?.includes(key));
  return Object.fromEntries(
    required.map(([key, inner]) => [
      key,
      key === 'id' ? freeName(`new-${noun}`, context.takenIds) : blankValue(inner, context),
    ]),
  );
}

/** The least that a schema accepts, so that adding something seldom stops the running game. */
export function blankValue(schema: Schema, context: BlankContext): unknown {
  const given = schema.const ?? schema.default ?? schema.enum?.[0];
  if (given !== undefined) return structuredClone(given);
  if (schema.oneOf?.[0]) return blankValue(schema.oneOf[0], context);
  if (schema['x-ref']) return context.firstOfKind(schema['x-ref']) ?? '';
  switch ([schema.type].flat()[0]) {
    case 'object':
      return blankObject(schema, context);
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => blankValue(schema.items ?? {}, context));
    case 'number':
    case 'integer':
      return Math.min(Math.max(0, schema.minimum ?? 0), schema.maximum ?? Infinity);
    case 'boolean':
      return false;
    default:
      return schema['x-widget'] === 'color' ? NEUTRAL_COLOR : '';
  }
}

/** A union's value as another member: it keeps the fields that both have, and gains those that it must. */
export function asMember(member: Schema, value: unknown, context: BlankContext): Record<string, unknown> {
  const blank = blankObject(member, context);
  const old = isRecord(value) ? value : {};
  const entries = Object.keys(member.properties ?? {}).map(
    (key) => [key, key === 'type' ? blank.type : (old[key] ?? blank[key])] as const,
  );
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}
