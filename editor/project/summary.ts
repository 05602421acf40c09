import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import { childSchema, narrow } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';

function withUnit(schema: Schema, value: number): string {
  const unit = schema['x-unit'] ?? '';
  return /^[\p{L}]/u.test(unit) ? `${value} ${unit}` : `${value}${unit}`;
}

/** An object as a name and its figures, such as `RUBY` and `weight 20`. */
export function summaryParts(schema: Schema, value: unknown): { name: string; detail: string } {
  if (!isRecord(value)) return { name: summarize(schema, value), detail: '' };
  const shape = narrow(schema, value);
  const id = childOf(value, 'id');
  const kind = schema.oneOf ? shape.title : undefined;
  if (typeof id === 'string') return { name: id, detail: kind ?? '' };
  const names = kind ? [kind] : [];
  const details: string[] = [];
  for (const [key, inner] of Object.entries(value)) {
    const innerSchema = childSchema(schema, value, key) ?? {};
    if (innerSchema.const !== undefined || innerSchema['x-ref'] === 'scene') continue;
    if (typeof inner === 'string') names.push(inner);
    else if (innerSchema.oneOf) details.push(summarize(innerSchema, inner));
    else if (key === 'count') details.push(`×${summarize(innerSchema, inner)}`);
    else details.push(`${(innerSchema.title ?? key).toLowerCase()} ${summarize(innerSchema, inner)}`);
  }
  return { name: names.join(' ') || (details.length > 0 ? '' : 'empty'), detail: details.join(', ') };
}

/** Any value on one line, for a cell or a folded section. */
export function summarize(schema: Schema, value: unknown): string {
  if (typeof value === 'number') return withUnit(schema, value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) {
    return value
      .map((member) => summarize(schema.items ?? {}, member))
      .join(value.some(isRecord) ? '; ' : ', ');
  }
  if (!isRecord(value)) return typeof value === 'string' ? value : '';
  const { name, detail } = summaryParts(schema, value);
  return `${name} ${detail}`.trim();
}
