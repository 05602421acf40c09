// Arithmetic as designers type it. It is parsed into closures, and never run as code.
import { didYouMean, quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';

/** The number that a name stands for. It throws for a name that it does not know. */
export type Scope = (name: string) => number;
export type Expression = (scope: Scope) => number;

interface MathFunction {
  takes: [least: number, most: number];
  apply(...values: number[]): number;
}

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|[a-z_][\w.]*|\S/gi;
const NAME = /^[a-z_]/i;
const CHANGE = /^([+*×/^]|-(?==))=?(.*)$/s;
const LONGEST_ENTRY = 200;
/** Enough for any figure that a designer means, and too few for 0.30000000000000004. */
const SIGNIFICANT_DIGITS = 12;

export function tidy(value: number): number {
  return Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

/** As in a spreadsheet, the second number counts decimals, and `100 * 1.1` is not a hair above 110. */
function rounding(whole: (value: number) => number): MathFunction {
  return { takes: [1, 2], apply: (value, digits = 0) => whole(tidy(value * 10 ** digits)) / 10 ** digits };
}

const FUNCTIONS = new Map<string, MathFunction>([
  ['round', rounding((value) => Math.sign(value) * Math.round(Math.abs(value)))],
  ['floor', rounding(Math.floor)],
  ['ceil', rounding(Math.ceil)],
  ['abs', { takes: [1, 1], apply: Math.abs }],
  ['sqrt', { takes: [1, 1], apply: Math.sqrt }],
  ['min', { takes: [2, Infinity], apply: Math.min }],
  ['max', { takes: [2, Infinity], apply: Math.max }],
]);

const OPERATORS: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '^': (left, right) => left ** right,
};

function withDecimalPoints(text: string): string {
  const [pair, whole = '', part = ''] = /(?<![\w.])(\d+),(\d+)(?![\d.])/.exec(text) ?? [];
  if (!pair) return text;
  const other = /[a-z]\s*\(/i.test(text)
    ? `${whole}, ${part}`
    : /^[1-9]\d{0,2},\d{3}$/.test(pair) && whole + part;
  if (other) throw new Refused(`${quote(pair)} could mean ${other} or ${whole}.${part}. Write one of those.`);
  return withDecimalPoints(text.replace(pair, `${whole}.${part}`));
}

/** Reads + - * / ^ %, brackets, names and a few functions. `typed` is what a refusal quotes. */
export function parseExpression(text: string, typed = text): Expression {
  if (text.length > LONGEST_ENTRY)
    throw new Refused(`A number or a sum has at most ${LONGEST_ENTRY} characters.`);
  const tokens: string[] =
    withDecimalPoints(text).replaceAll('−', '-').replaceAll('×', '*').match(TOKEN) ?? [];
  const fail = (hint = ' Write one like 12 or 0.5, or a sum like 12*1.5.'): never => {
    throw new Refused(`${quote(typed)} is not a number.${hint}`);
  };
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const joined = (left: Expression, operator: string, right: Expression): Expression => {
    const apply = OPERATORS[operator] ?? fail();
    return (scope) => apply(left(scope), right(scope));
  };

  const call = (name: string): Expression => {
    const known = [...FUNCTIONS.keys()];
    const { takes, apply } =
      FUNCTIONS.get(name) ?? fail(didYouMean(name, known) || ` The functions are ${known.join(', ')}.`);
    const values = [sum()];
    while (take(',') || take(';')) values.push(sum());
    if (!take(')')) fail(` A bracket after ${name} is never closed.`);
    if (values.length < takes[0]) fail(` ${name} needs at least ${takes[0]} numbers.`);
    if (values.length > takes[1]) fail(` ${name} takes at most ${takes[1]}.`);
    return (scope) => apply(...values.map((value) => value(scope)));
  };
  const atom = (): Expression => {
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : fail();
    }
    const token = tokens.shift() ?? fail();
    if (NAME.test(token)) return take('(') ? call(token.toLowerCase()) : (scope) => scope(token);
    const value = Number(token) / (take('%') ? 100 : 1);
    return Number.isNaN(value) ? fail() : () => value;
  };
  const signed = (): Expression => {
    if (take('-')) return joined(() => 0, '-', signed());
    if (take('+')) return signed();
    const base = atom();
    return take('^') ? joined(base, '^', signed()) : base;
  };
  const chain = (operators: string[], operand: () => Expression): Expression => {
    let left = operand();
    while (operators.includes(tokens[0] ?? '')) left = joined(left, tokens.shift() ?? '', operand());
    return left;
  };
  const sum = (): Expression => chain(['+', '-'], () => chain(['*', '/'], signed));

  const expression = sum();
  if (tokens.length > 0) fail();
  return (scope) => {
    const value = expression(scope);
    if (!Number.isFinite(value)) throw new Refused(`${quote(typed)} has no finite value.`);
    return value;
  };
}

/**
 * An entry that may start from the number that is there: `*1.1`, `+5`, `-=5`, `+10%`.
 * A bare `-5` is minus five, and a spreadsheet's leading `=` is allowed.
 */
export function parseChange(typed: string): Expression {
  const text = typed.trim();
  const [, operator, rest = ''] = CHANGE.exec(text) ?? [];
  if (!operator) return parseExpression(text.replace(/^=/, ''), typed);
  const isShare = '+-'.includes(operator) && /^\s*[\d.,]+\s*%$/.test(rest);
  return parseExpression(`value ${operator} ${isShare ? 'value * ' : ''}${rest}`, typed);
}

/** Whether an entry needs a number to start from. */
export function isRelative(typed: string): boolean {
  return CHANGE.test(typed.trim()) || /\bvalue\b/i.test(typed);
}
