import type { Schema } from '../../runtime/content/schema.ts';
import { quote } from '../../runtime/content/wording.ts';
import { Refused } from './refused.ts';

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/gi;
const LONGEST_ENTRY = 200;
/** Enough for any figure that a designer means, and too few for 0.30000000000000004. */
const SIGNIFICANT_DIGITS = 12;

function withDecimalPoints(text: string): string {
  if (!text.includes(',')) return text;
  const grouped = /(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)/.exec(text)?.[0];
  if (grouped) {
    const [whole, decimal] = [grouped.replace(',', ''), grouped.replace(',', '.')];
    throw new Refused(`${quote(grouped)} could mean ${whole} or ${decimal}. Write one of those.`);
  }
  return text.replaceAll(/(?<=\d),(?=\d)/g, '.');
}

/** Works out arithmetic with + - * / ^ % and brackets. It is parsed, and never run as code. */
export function evaluate(text: string): number {
  if (text.length > LONGEST_ENTRY)
    throw new Refused(`A number or a sum has at most ${LONGEST_ENTRY} characters.`);
  const tokens: string[] =
    withDecimalPoints(text).replaceAll('−', '-').replaceAll('×', '*').match(TOKEN) ?? [];
  const fail = (): never => {
    throw new Refused(`${quote(text)} is not a number. Write one like 12 or 0.5, or a sum like 12*1.5.`);
  };
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;

  const atom = (): number => {
    if (take('(')) {
      const value = sum();
      return take(')') ? value : fail();
    }
    const value = Number(tokens.shift());
    if (Number.isNaN(value)) fail();
    return take('%') ? value / 100 : value;
  };
  const signed = (): number => {
    if (take('-')) return -signed();
    if (take('+')) return signed();
    const base = atom();
    return take('^') ? base ** signed() : base;
  };
  const product = (): number => {
    let value = signed();
    while (tokens[0] === '*' || tokens[0] === '/')
      value = tokens.shift() === '*' ? value * signed() : value / signed();
    return value;
  };
  const sum = (): number => {
    let value = product();
    while (tokens[0] === '+' || tokens[0] === '-')
      value = tokens.shift() === '+' ? value + product() : value - product();
    return value;
  };

  const value = sum();
  if (tokens.length > 0) fail();
  if (!Number.isFinite(value)) throw new Refused(`${quote(text)} has no finite value.`);
  return value;
}

export function roundFor(schema: Schema, value: number): number {
  const rounded = Number(value.toPrecision(SIGNIFICANT_DIGITS));
  // Adding zero turns -0 into 0.
  return (schema.type === 'integer' ? Math.round(rounded) : rounded) + 0;
}

export function readNumber(schema: Schema, text: string): number {
  const { title = 'This', minimum = -Infinity, maximum = Infinity } = schema;
  const value = roundFor(schema, evaluate(text));
  if (value < minimum) throw new Refused(`${title} must be at least ${minimum.toLocaleString('en')}.`);
  if (value > maximum) throw new Refused(`${title} must be at most ${maximum.toLocaleString('en')}.`);
  return value;
}

/** `start` moved by some steps, each a power of ten that suits its size, and kept in range. */
export function stepNumber(schema: Schema, start: number, steps: number): number {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const size = Math.abs(start) || Math.min(10, maximum - minimum);
  const fitting = 10 ** (Math.floor(Math.log10(size)) - 1);
  const step = Math.max(fitting, schema.type === 'integer' ? 1 : 0.001);
  return Math.min(maximum, Math.max(minimum, roundFor(schema, start + steps * step)));
}
