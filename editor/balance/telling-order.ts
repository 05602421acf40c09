import type { Comparison } from '../analysis/balance/compare.ts';
import { WIN_RATE } from '../analysis/balance/measures.ts';

/** How many times its own margin of error a difference is. */
function clarity({ measure, difference: { value, interval } }: Comparison): number {
  return measure === WIN_RATE ? Infinity : Math.abs(value) / (interval[1] - value);
}

/**
 * Clear changes first, the win rate and then the clearest, so that a page does not lead with a measure that only
 * just passed among dozens. The rest keep their order, those that changed at all first.
 */
export function inTellingOrder(comparisons: readonly Comparison[]): Comparison[] {
  const unclear = comparisons.filter(({ significant }) => !significant);
  return [
    ...comparisons.filter(({ significant }) => significant).toSorted((a, b) => clarity(b) - clarity(a) || 0),
    ...unclear.filter(({ changedSeeds }) => changedSeeds.length > 0),
    ...unclear.filter(({ changedSeeds }) => changedSeeds.length === 0),
  ];
}
