import type { Schema } from '../../../runtime/content/schema.ts';
import { didYouMean, quote } from '../../../runtime/content/wording.ts';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import { parseChange, parseExpression, tidy } from './expression.ts';
import { Refused } from '../refused.ts';

/** Works out arithmetic that names nothing. */
export function evaluate(text: string): number {
  return parseExpression(text)(() => {
    throw new Refused(`${quote(text)} is not a number. Write one like 12 or 0.5, or a sum like 12*1.5.`);
  });
}

function roundFor(schema: Schema, value: number): number {
  // Adding zero turns -0 into 0.
  return (schema.type === 'integer' ? Math.round(tidy(value)) : tidy(value)) + 0;
}

function fitNumber(schema: Schema, exact: number): number {
  const { title = 'This', minimum = -Infinity, maximum = Infinity } = schema;
  const value = roundFor(schema, exact);
  if (value < minimum) throw new Refused(`${title} must be at least ${minimum.toLocaleString('en')}.`);
  if (value > maximum) throw new Refused(`${title} must be at most ${maximum.toLocaleString('en')}.`);
  return value;
}

export function readNumber(schema: Schema, text: string): number {
  return fitNumber(schema, evaluate(text));
}

/** One of the numbers that an entry is for. */
export interface NumberSite {
  schema: Schema;
  value: unknown;
  /** Its place among them, from 0. */
  index: number;
  /** The numbers beside it, which the entry may name. */
  names: readonly string[];
  valueOf(name: string): unknown;
}

/** Parses an entry such as `*1.1` or `round(cost * 1.12 ^ index)` once, to work it out for any number of sites. */
export function readChange(text: string): (site: NumberSite) => number {
  const expression = parseChange(text);
  return (site) => {
    const { schema, value, index, names } = site;
    const scope = (typed: string): number => {
      const wanted = typed.toLowerCase();
      if (wanted === 'index') return index;
      const name =
        wanted === 'value' ? (schema.title ?? 'This') : names.find((each) => each.toLowerCase() === wanted);
      if (name === undefined) {
        const known = ['value', 'index', ...names];
        const hint = didYouMean(typed, known) || ` A sum here may use ${known.join(', ')}.`;
        throw new Refused(`${quote(typed)} is not a number.${hint}`);
      }
      const found = wanted === 'value' ? value : site.valueOf(name);
      if (typeof found !== 'number') throw new Refused(`${name} has no number to work from.`);
      return found;
    };
    return fitNumber(schema, expression(scope));
  };
}

/** `start` moved by some steps, each a power of ten that suits its size, and kept in range. */
export function stepNumber(schema: Schema, start: number, steps: number): number {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const size = Math.abs(start) || Math.min(10, maximum - minimum);
  const fitting = 10 ** (Math.floor(Math.log10(size)) - 1);
  const step = Math.max(fitting, schema.type === 'integer' ? 1 : 0.001);
  return clamp(roundFor(schema, start + steps * step), minimum, maximum);
}
