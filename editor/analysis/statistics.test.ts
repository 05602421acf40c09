import { expect, it } from 'vitest';
import { quantile, wilsonInterval } from './statistics.ts';

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
])('gives the Wilson interval of %i in %i', (wins, runs, low, high) => {
  expect(wilsonInterval(wins, runs)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it('finds the least, the median and the most', () => {
  expect([0, 0.5, 1].map((share) => quantile([10, 1, 2, 9], share))).toEqual([1, 5.5, 10]);
});
