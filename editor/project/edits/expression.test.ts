import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AWKWARD_TEXTS, fuzzing } from '../../../compatibility/damage.fixture.ts';
import { evaluate, readChange } from './number-entry.ts';
import { Refused } from '../refused.ts';

const PIECES = [
  ...'0123456789.,;+-*/^%()= e−×'.split(''),
  'value',
  'index',
  'cost',
  'round(',
  'min(',
  'sqrt(',
  '1e308',
];
const SCHEMA = { type: 'number', minimum: -1e6, maximum: 1e6 };

it('any entry gives a number in range, or a refusal', () => {
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...PIECES) },
    fc.constantFrom(...AWKWARD_TEXTS),
  );
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    let result;
    try {
      result = readChange(pieces.join(''))({
        schema: SCHEMA,
        value: 7,
        index: 2,
        names: ['cost'],
        valueOf: () => 3,
      });
    } catch (error) {
      if (error instanceof Refused) return;
      throw error;
    }
    expect(Math.abs(result)).toBeLessThanOrEqual(SCHEMA.maximum);
  });
  fc.assert(property, fuzzing(2000));
});

it('works out any sum with the usual precedence, from left to right', () => {
  /** `rank` says how tightly a text holds together, so that it is bracketed only where it must be. */
  const within = (rank, part) => (part.rank < rank ? `(${part.text})` : part.text);
  const OPERATORS = {
    '+': [1, (a, b) => a + b],
    '-': [1, (a, b) => a - b],
    '*': [2, (a, b) => a * b],
    '/': [2, (a, b) => a / b],
  };
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4 },
      fc.integer({ min: -99, max: 99 }).map((n) => ({ text: String(n / 4), value: n / 4, rank: 3 })),
      fc
        .tuple(tie('sum'), fc.constantFrom(...Object.entries(OPERATORS)), tie('sum'))
        .map(([a, [sign, [rank, apply]], b]) => ({
          text: within(rank, a) + sign + within(rank + 1, b),
          value: apply(a.value, b.value),
          rank,
        })),
    ),
  }));
  const property = fc.property(sum, ({ text, value }) => {
    fc.pre(Number.isFinite(value));
    expect(evaluate(text) + 0).toBe(value + 0);
  });
  fc.assert(property, fuzzing(500));
});
