import { sumOf } from '../../runtime/sim/sums.ts';

/** The normal quantile for 95% confidence. */
const Z = 1.959963984540054;

/** Wilson's interval for a rate. Unlike the usual one it stays honest near 0% and 100%, and on few runs. */
export function wilsonInterval(wins: number, runs: number): [low: number, high: number] {
  if (runs === 0) return [0, 1];
  const centre = (wins + (Z * Z) / 2) / (runs + Z * Z);
  const spread = (Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4)) / (runs + Z * Z);
  return [wins === 0 ? 0 : centre - spread, wins === runs ? 1 : centre + spread];
}

/** Interpolates between the two nearest values. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below = NaN, above = NaN] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export function medianOf(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** A figure from a sample, with its 95% interval. An empty sample gives NaN. */
export interface Estimate {
  value: number;
  interval: [low: number, high: number];
  count: number;
}

export function rateEstimate(wins: number, count: number): Estimate {
  return { value: wins / count, interval: wilsonInterval(wins, count), count };
}

/** For one to four degrees of freedom, where the series below is too rough. */
const FIRST_T = [12.7062, 4.30265, 3.18245, 2.77645];

/** Student's t for 95% confidence (Abramowitz and Stegun, 26.7.5). */
export function studentT(freedom: number): number {
  const terms = [
    Z,
    (Z ** 3 + Z) / 4,
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / 96,
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / 384,
    (79 * Z ** 9 + 776 * Z ** 7 + 1482 * Z ** 5 - 1920 * Z ** 3 - 945 * Z) / 92160,
  ];
  return FIRST_T[freedom - 1] ?? terms.reduce((sum, term, power) => sum + term / freedom ** power, 0);
}

/** One value says nothing of the spread, so its interval is endless. */
export function meanEstimate(values: readonly number[]): Estimate {
  const count = values.length;
  const value = sumOf(values) / count;
  if (count < 2) return { value, interval: [-Infinity, Infinity], count };
  const variance = sumOf(values, (each) => (each - value) ** 2) / (count - 1);
  const spread = studentT(count - 1) * Math.sqrt(variance / count);
  return { value, interval: [value - spread, value + spread], count };
}

/** The interval runs between two of the values, chosen by rank (Campbell and Gardner, BMJ 296, 1988). */
export function medianEstimate(values: readonly number[]): Estimate {
  const count = values.length;
  const sorted = values.toSorted((a, b) => a - b);
  const rank = Math.round((count - Z * Math.sqrt(count)) / 2);
  const [low = -Infinity, high = Infinity] = [sorted[rank - 1], sorted[count - rank]];
  return { value: quantile(sorted, 0.5), interval: [low, high], count };
}

/** How many pairs were won on both sides, on one alone, and on neither. */
export interface PairedWins {
  both: number;
  onlyAfter: number;
  onlyBefore: number;
  neither: number;
}

/** The change in a rate between paired samples (Newcombe, Statistics in Medicine 17, 1998, 2635-2650: method 10). */
export function rateChange({ both, onlyAfter, onlyBefore, neither }: PairedWins): Estimate {
  const count = both + onlyAfter + onlyBefore + neither;
  const [winsAfter, winsBefore] = [both + onlyAfter, both + onlyBefore];
  const margins = Math.sqrt(winsAfter * (count - winsAfter) * winsBefore * (count - winsBefore));
  const agreement = both * neither - onlyAfter * onlyBefore;
  const corrected = agreement > 0 ? Math.max(0, agreement - count / 2) : agreement;
  const correlation = margins === 0 ? 0 : corrected / margins;
  const combined = (a: number, b: number): number => Math.sqrt(a * a - 2 * correlation * a * b + b * b);

  const [after, before] = [rateEstimate(winsAfter, count), rateEstimate(winsBefore, count)];
  const value = (onlyAfter - onlyBefore) / count;
  const below = combined(after.value - after.interval[0], before.interval[1] - before.value);
  const above = combined(after.interval[1] - after.value, before.value - before.interval[0]);
  return { value, interval: [value - below, value + above], count };
}

export function isWithin({ interval: [low, high] }: Estimate, value: number): boolean {
  return low <= value && value <= high;
}
