// The text of one cell, in a file or on the clipboard, to a value of its schema and back.
import { isRecord } from '../../../runtime/content/pointer.ts';
import { memberTag } from '../../../runtime/content/schema.ts';
import type { Schema } from '../../../runtime/content/schema.ts';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { oneOf, quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';
import { parseNumber, withoutNoise } from './number-text.ts';
import type { DecimalMark } from './number-text.ts';

/** A spreadsheet writes TRUE and FALSE in its user's language. */
const YES = /^(?:true|yes|y|on|1|wahr|vrai|verdadero|verdadeiro|vero|истина|да|是)$/i;
const NO = /^(?:false|no|n|off|0|falsch|faux|falso|ложь|нет|否)$/i;

export function typesOf(schema: Schema): string[] {
  if (schema.oneOf) return ['object'];
  return [schema.type ?? (schema.enum ?? [schema.const ?? '']).map((choice) => typeof choice)].flat();
}

export function isNumeric(schema: Schema): boolean {
  return typesOf(schema).every((type) => type === 'number' || type === 'integer');
}

/** Free text keeps the spaces around it. Ids, references and choices do not. */
export function isProse(schema: Schema): boolean {
  return schema.type === 'string' && !schema['x-ref'] && !schema.enum && !schema.pattern;
}

/** The schema of the `type` that tells the members of a union apart. */
export function tagSchema(union: Schema): Schema {
  return { title: 'Type', enum: union.oneOf?.map(memberTag) };
}

function readNumberCell(schema: Schema, text: string, mark?: DecimalMark): number {
  const { title = 'This', minimum = -Infinity, maximum = Infinity, 'x-unit': unit } = schema;
  const parsed = parseNumber(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text, mark);
  if (parsed === undefined)
    throw new Refused(`${quote(text)} is not a number. Write one like 12, 0.5 or 25%.`);
  const value = withoutNoise(parsed);
  const refuse = (need: string): never => {
    throw new Refused(`${title} must be ${need}, not ${value}.`);
  };
  if (schema.type === 'integer' && !Number.isInteger(value)) refuse('a whole number');
  if (value < minimum) refuse(`at least ${minimum.toLocaleString('en')}`);
  if (value > maximum) refuse(`at most ${maximum.toLocaleString('en')}`);
  return value;
}

function readChoice(choices: readonly unknown[], text: string): unknown {
  const choice =
    choices.find((each) => String(each) === text) ??
    choices.find((each) => String(each).toLowerCase() === text.toLowerCase());
  if (choice === undefined) throw new Refused(`${quote(text)} is not a choice here. Use ${oneOf(choices)}.`);
  return choice;
}

function readNested(isList: boolean, text: string): unknown {
  const { value, findings } = new ParsedText(text);
  if (findings.length === 0 && (isList ? Array.isArray(value) : isRecord(value))) return value;
  throw new Refused(
    `${quote(text)} is not ${isList ? 'a list, such as [1, 2]' : 'an object, such as { "x": 1 }'}.`,
  );
}

/** Where a field takes several types, the text decides. Quotes make it a string. */
function readAnyType(text: string, mark?: DecimalMark): unknown {
  if (/^(?:true|false)$/i.test(text)) return YES.test(text);
  if (/^["[{]/.test(text)) return new ParsedText(text).value ?? text;
  const number = parseNumber(text, mark);
  return number === undefined ? text : withoutNoise(number);
}

/** Undefined for a blank cell. Text that does not fit the schema is refused with the cause. */
export function readCell(schema: Schema, text: string, mark?: DecimalMark): unknown {
  if (isProse(schema)) return text || undefined;
  const trimmed = text.trim();
  if (trimmed === '') return undefined;
  const choices = schema.const === undefined ? schema.enum : [schema.const];
  if (isNumeric(schema)) {
    const number = readNumberCell(schema, trimmed, mark);
    return choices ? readChoice(choices, String(number)) : number;
  }
  if (choices) return readChoice(choices, trimmed);
  const [type, ...others] = typesOf(schema);
  if (others.length > 0) return readAnyType(trimmed, mark);
  if (type === 'array' || type === 'object') return readNested(type === 'array', trimmed);
  if (type === 'boolean') {
    if (YES.test(trimmed) || NO.test(trimmed)) return YES.test(trimmed);
    throw new Refused(`${quote(trimmed)} is neither TRUE nor FALSE.`);
  }
  if (schema.pattern && !new RegExp(schema.pattern, 'u').test(trimmed))
    throw new Refused(
      `${schema.title ?? 'This'} must be ${schema['x-hint'] ?? `like ${schema.pattern}`}, not ${quote(trimmed)}.`,
    );
  return trimmed;
}

/** What `readCell` turns back into the value. Lists and objects are JSON. */
export function writeCell(schema: Schema, value: unknown): string {
  if (value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'string') return JSON.stringify(value);
  const couldBeMistaken = Array.isArray(schema.type) && !/^(?!true$|false$)\p{L}(?:.*\S)?$/iu.test(value);
  return couldBeMistaken ? JSON.stringify(value) : value;
}
