// Between a field's value and the text in its box.
import { ParsedText } from '../../runtime/content/parse.ts';
import { childOf, isRecord } from '../../runtime/content/pointer.ts';
import { childSchema, narrow } from '../../runtime/content/schema.ts';
import type { Schema } from '../../runtime/content/schema.ts';
import { quote } from '../../runtime/content/wording.ts';
import type { Field } from '../project/edits/field.ts';
import { formatInline } from '../project/text/json-format.ts';
import { readChange } from '../project/edits/number-entry.ts';
import { Refused } from '../project/refused.ts';
import { isNumeric } from '../project/sheets/cell-text.ts';

/** `json` is for a value of several possible types, and for a list or an object that is written as neither. */
export function entryKind({ schema, value }: Field): 'number' | 'text' | 'lines' | 'json' {
  if (isNumeric(schema)) return 'number';
  if (schema.type !== 'string') return 'json';
  // A box of one line would drop a text's line breaks.
  return schema['x-widget'] === 'multiline' || (typeof value === 'string' && value.includes('\n'))
    ? 'lines'
    : 'text';
}

export function textOf(field: Field): string {
  const { value } = field;
  if (value === undefined) return '';
  return typeof value === 'string' && field.schema.type === 'string' ? value : formatInline(value);
}

function readText(schema: Schema, typed: string): string {
  const text = schema['x-widget'] === 'color' ? typed.trim().replace(/^#?/, '#') : typed;
  if (!schema.pattern || new RegExp(schema.pattern, 'u').test(text)) return text;
  throw new Refused(`${schema.title ?? 'This'} must be ${schema['x-hint'] ?? `like ${schema.pattern}`}.`);
}

function enterNumber(field: Field, text: string): void {
  const { schema, parent } = field;
  const change = readChange(text);
  const beside = parent?.shape.properties ?? {};
  const names = Object.entries(beside).flatMap(([key, inner]) => (isNumeric(inner) ? key : []));
  const owners = parent?.values ?? [];
  field.setEach((value, index) => {
    const valueOf = (name: string): unknown => childOf(owners[index], name) ?? beside[name]?.default;
    return change({ schema, value, index, names, valueOf });
  });
}

/** Sets a field from what was typed. An empty box takes an optional value out of the file. */
export function enterText(field: Field, text: string): void {
  const kind = entryKind(field);
  if (text.trim() === '' && field.isOptional) return field.clear();
  if (kind === 'number') return enterNumber(field, text);
  if (kind !== 'json') return field.set(readText(field.schema, text));
  const { value } = new ParsedText(text);
  if (value === undefined)
    throw new Refused(`${quote(text)} is not JSON. Write a value like true, "#ff8800" or [0, 1, 0].`);
  field.set(value);
}

/** Whether a copied value has the shape of this schema. Ranges and references are left to the pipeline. */
export function fitsShape(schema: Schema, value: unknown): boolean {
  const shape = narrow(schema, value);
  if (shape.oneOf || (shape.enum && !shape.enum.includes(value))) return false;
  const types = [shape.type ?? []].flat();
  if (Array.isArray(value))
    return types.includes('array') && value.every((member) => fitsShape(shape.items ?? {}, member));
  if (!isRecord(value)) {
    return (
      types.length === 0 ||
      types.includes(typeof value) ||
      (types.includes('integer') && Number.isInteger(value))
    );
  }
  const fitsMember = ([key, member]: [string, unknown]): boolean => {
    const inner = childSchema(shape, value, key);
    return inner !== undefined && fitsShape(inner, member);
  };
  return types.includes('object') && Object.entries(value).every(fitsMember);
}
