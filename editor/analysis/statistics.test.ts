import { expect, it } from 'vitest';
import {
  meanEstimate,
  medianEstimate,
  quantile,
  rateChange,
  studentT,
  wilsonInterval,
} from './statistics.ts';

// Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine 17 (1998), method 3.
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

// Newcombe, "Improved confidence intervals for the difference between binomial proportions based on paired data",
// Statistics in Medicine 17 (1998), table III, method 10.
it.each([
  [36, 12, 2, 0, 0.0569, 0.3404],
  [20, 12, 2, 16, 0.0562, 0.3292],
  [18, 12, 2, 18, 0.0562, 0.329],
  [36, 14, 0, 0, 0.1528, 0.4167],
  [2, 97, 1, 0, 0.8721, 0.9854],
  [0, 29, 1, 0, 0.6666, 0.9882],
  [54, 0, 0, 0, -0.0664, 0.0664],
])(
  'gives the interval of a paired change for %i, %i, %i and %i',
  (both, onlyAfter, onlyBefore, neither, low, high) => {
    const { interval } = rateChange({ both, onlyAfter, onlyBefore, neither });
    expect(interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
  },
);

// NIST/SEMATECH e-Handbook of Statistical Methods, 1.3.6.7.2.
it('gives the critical values of Student’s t', () => {
  const published = { 1: 12.706, 2: 4.303, 4: 2.776, 5: 2.571, 6: 2.447, 10: 2.228, 30: 2.042, 100: 1.984 };
  for (const [freedom, t] of Object.entries(published))
    expect(Math.abs(studentT(Number(freedom)) - t)).toBeLessThan(0.001);
});

// Student, "The probable error of a mean", Biometrika 6 (1908). The interval is that of R's paired t.test on `sleep`.
it('gives the interval of the extra sleep that Student’s ten patients had', () => {
  expect(meanEstimate([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4])).toEqual({
    value: expect.closeTo(1.58, 10),
    interval: [expect.closeTo(0.7001, 4), expect.closeTo(2.4599, 4)],
    count: 10,
  });
});

// Campbell and Gardner, "Calculating confidence intervals for some non-parametric analyses", BMJ 296 (1988).
it('takes the 40th and the 61st of a hundred values as the interval of their median', () => {
  const values = Array.from({ length: 100 }, (_, index) => 100 - index);
  expect(medianEstimate(values)).toEqual({ value: 50.5, interval: [40, 61], count: 100 });
});

it('claims no certainty from one value', () => {
  for (const estimate of [meanEstimate, medianEstimate])
    expect(estimate([7]).interval).toEqual([-Infinity, Infinity]);
});
