import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cos, power, sin } from './portable-math.ts';

it('agrees with the engine’s sine and cosine to twelve places', () => {
  fc.assert(
    fc.property(fc.double({ min: -100, max: 100, noNaN: true }), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('raises to whole powers', () => {
  expect([power(2, 10), power(1.5, 3), power(7, 0), power(0, 0)]).toEqual([1024, 3.375, 1, 1]);
});
