// Both sides play the same seeds, so the luck that they share cancels out of the difference.
import { playBatch } from '../batch.ts';
import type { Batch, Played, RunResult } from '../batch.ts';
import { estimateOf, figureName, intervalText, measuresOf, valueOf, WIN_RATE } from './measures.ts';
import { amountText } from '../loot/odds-wording.ts';
import type { Pool, Watch } from '../pool.ts';
import { stages } from '../stages.ts';
import { isWithin, meanEstimate, rateChange } from '../statistics.ts';
import type { Estimate } from '../statistics.ts';

export interface Comparison {
  measure: string;
  before: Estimate;
  after: Estimate;
  /** After, less before. */
  difference: Estimate;
  /** Whether the interval of the difference leaves out zero. */
  significant: boolean;
  /** The seeds on which this measure differs. */
  changedSeeds: string[];
}

export async function playBoth(
  pool: Pool,
  before: Batch,
  after: Batch,
  seeds: readonly string[],
  watch: Watch = {},
): Promise<{ before: Played; after: Played }> {
  const stage = stages(watch, 2 * seeds.length);
  return {
    before: await playBatch(pool, before, seeds, stage(seeds.length)),
    after: await playBatch(pool, after, seeds, stage(seeds.length)),
  };
}

/** A seed counts once, and only if it has the measure on both sides. */
export function compareRuns(
  before: readonly RunResult[],
  after: readonly RunResult[],
  measure: string,
): Comparison {
  const later = new Map(after.map((run) => [run.seed, run]));
  const pairs = before.flatMap((first) => {
    const second = later.get(first.seed);
    later.delete(first.seed);
    const [was, is] = [valueOf(first, measure), second && valueOf(second, measure)];
    return second && was !== undefined && is !== undefined ? { first, second, was, is } : [];
  });
  const count = (was: number, is: number): number =>
    pairs.filter((pair) => pair.was === was && pair.is === is).length;
  const difference =
    measure === WIN_RATE
      ? rateChange({
          both: count(1, 1),
          onlyAfter: count(0, 1),
          onlyBefore: count(1, 0),
          neither: count(0, 0),
        })
      : meanEstimate(pairs.map(({ was, is }) => is - was));
  const [firsts, seconds] = [pairs.map(({ first }) => first), pairs.map(({ second }) => second)];
  return {
    measure,
    before: estimateOf(firsts, measure),
    after: estimateOf(seconds, measure),
    difference,
    significant: pairs.length > 0 && !isWithin(difference, 0),
    changedSeeds: pairs.filter(({ was, is }) => was !== is).map(({ first }) => first.seed),
  };
}

export function compareAll(before: readonly RunResult[], after: readonly RunResult[]): Comparison[] {
  return measuresOf([...before, ...after]).map((measure) => compareRuns(before, after, measure));
}

/** A rate changes by percentage points. */
function sizeText(measure: string, change: number): string {
  return amountText(Math.abs(change) * (measure === WIN_RATE ? 100 : 1));
}

function withPoints(measure: string, size: string): string {
  return measure === WIN_RATE ? `${size} point${size === '1' ? '' : 's'}` : size;
}

/** Such as "+2 points (95%: −3 to +7)". */
export function differenceText({ measure, difference }: Comparison): string {
  if (difference.count === 0) return 'unknown';
  const signed = (change: number): string =>
    `${change < 0 ? '−' : change > 0 ? '+' : ''}${sizeText(measure, change)}`;
  return withPoints(measure, signed(difference.value)) + intervalText(difference.interval, signed);
}

export function comparisonSentence(bot: string, comparison: Comparison): string {
  const { measure, difference, significant, changedSeeds } = comparison;
  const figure = figureName(bot, measure);
  if (difference.count === 0) return `No seed gives ${figure} on both sides.`;
  if (changedSeeds.length === 0) return `No difference in ${figure}: every seed gives the same.`;
  if (!significant) return `No clear difference in ${figure}: ${differenceText(comparison)}.`;

  const hasRisen = difference.value > 0;
  const size = withPoints(measure, sizeText(measure, difference.value));
  const ends = hasRisen ? difference.interval : difference.interval.toReversed();
  const interval = intervalText(ends, (end) => sizeText(measure, end));
  return measure === WIN_RATE
    ? `${bot} wins ${size} ${hasRisen ? 'more' : 'less'} often${interval}.`
    : `${figure} is ${size} ${hasRisen ? 'higher' : 'lower'}${interval}.`;
}
