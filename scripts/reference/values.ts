// How the reference words one field of a schema.
import type { Schema } from '../../runtime/content/schema.ts';
import { code, plain } from './markdown.ts';

const LONGEST_DEFAULT = 40;

function figure(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: 10 });
}

function range(least: number | undefined, most: number | undefined): string {
  if (most === undefined) return least === undefined ? '' : `from ${figure(least)}`;
  if (least === undefined) return `up to ${figure(most)}`;
  return least === most ? figure(most) : `${figure(least)} to ${figure(most)}`;
}

function textInWords(schema: Schema): string {
  if (schema['x-ref']) return `→ ${schema['x-ref']}`;
  if (schema['x-widget'] === 'color') return 'colour';
  if (schema['x-hint']) return plain(schema['x-hint']);
  return schema.maxLength ? `text of up to ${figure(schema.maxLength)} characters` : 'text';
}

/** For a value with no fields or members of its own. */
export function scalarInWords(schema: Schema): string {
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (choices) return choices.map((choice) => code(String(choice))).join(', ');
  if (schema.type === 'string') return textInWords(schema);
  if (schema.type === 'boolean') return 'true or false';
  if (schema.type !== 'number' && schema.type !== 'integer')
    return [schema.type ?? 'anything'].flat().join(' or ');
  const bounds = range(schema.minimum, schema.maximum) || 'number';
  return [bounds, schema['x-unit']].filter(Boolean).join(' ') + (schema.type === 'integer' ? ', whole' : '');
}

export function listInWords({ minItems, maxItems }: Schema): string {
  const length = range(minItems || undefined, maxItems);
  return length ? `list of ${length}` : 'list';
}

export function defaultInWords(schema: Schema, isRequired: boolean): string {
  if (schema.default === undefined) return isRequired ? 'required' : '';
  const text = JSON.stringify(schema.default);
  return text.length > LONGEST_DEFAULT ? 'see the schema' : code(text);
}

/** The help text, or failing that the editor's label, where it says more than the field's name. */
export function meaningOf(name: string, { title = '', description }: Schema): string {
  const isImplied = name
    .toLowerCase()
    .includes(title.toLowerCase().replaceAll(' ', '').replace('colour', 'color'));
  return plain(description ?? (isImplied ? '' : title));
}
