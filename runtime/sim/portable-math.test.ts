import fc from 'fast-check';
import { expect, it } from 'vitest';
import { atan2, cos, power, sin, wrapAngle } from './portable-math.ts';

it('agrees with the engine’s sine and cosine to twelve places', () => {
  fc.assert(
    fc.property(fc.double({ min: -100, max: 100, noNaN: true }), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 12);
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 12);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

it('agrees with the engine’s arc tangent in every quadrant and on every axis', () => {
  const coordinate = fc.integer({ min: -1000, max: 1000 });
  fc.assert(
    fc.property(coordinate, coordinate, (y, x) => {
      expect(atan2(y / 7, x / 7)).toBeCloseTo(Math.atan2(y, x), 14);
    }),
    {
      seed: 1,
      numRuns: 1000,
      examples: [
        [0, 0],
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
        [-1, -1],
      ],
    },
  );
});

it('wraps an angle to the shorter way round', () => {
  expect(wrapAngle(1.5 * Math.PI)).toBeCloseTo(-0.5 * Math.PI, 12);
  expect(wrapAngle(1 - 6 * Math.PI)).toBeCloseTo(1, 12);
});

it('raises to whole powers', () => {
  expect([power(2, 10), power(1.5, 3), power(7, 0), power(0, 0)]).toEqual([1024, 3.375, 1, 1]);
});
