import type { RunResult } from '../batch.ts';
import { estimateOf, estimateText, measuresOf, valuesOf, WIN_RATE } from './measures.ts';
import { meanEstimate, quantile } from '../statistics.ts';
import type { Estimate } from '../statistics.ts';

export interface Distribution {
  measure: string;
  values: number[];
  mean: Estimate;
  least: number;
  lowerQuartile: number;
  median: number;
  upperQuartile: number;
  most: number;
}

export interface Summary {
  winRate: Estimate;
  /** The seeds that never ended. */
  timeouts: string[];
  distributions: Distribution[];
}

function distributionOf(runs: readonly RunResult[], measure: string): Distribution {
  const values = valuesOf(runs, measure);
  const sorted = values.toSorted((a, b) => a - b);
  return {
    measure,
    values,
    mean: meanEstimate(values),
    least: quantile(sorted, 0),
    lowerQuartile: quantile(sorted, 0.25),
    median: quantile(sorted, 0.5),
    upperQuartile: quantile(sorted, 0.75),
    most: quantile(sorted, 1),
  };
}

export function summarize(runs: readonly RunResult[]): Summary {
  return {
    winRate: estimateOf(runs, WIN_RATE),
    timeouts: runs.filter(({ result }) => result === 'timeout').map(({ seed }) => seed),
    distributions: measuresOf(runs)
      .filter((measure) => measure !== WIN_RATE)
      .map((measure) => distributionOf(runs, measure)),
  };
}

/** The mean a run for each unit, largest first. */
export function byUnit(
  runs: readonly RunResult[],
  family: 'damage' | 'picks' | 'loot',
): { unit: string; mean: Estimate }[] {
  return measuresOf(runs)
    .filter((measure) => measure.startsWith(`${family}.`))
    .map((measure) => ({ unit: measure.slice(family.length + 1), mean: estimateOf(runs, measure) }))
    .toSorted((a, b) => b.mean.value - a.mean.value);
}

export function summarySentence(
  { bot, level }: { bot: string; level: string },
  runs: readonly RunResult[],
): string {
  if (runs.length === 0) return `${bot} has finished no run on ${level}.`;
  const rate = estimateText(WIN_RATE, estimateOf(runs, WIN_RATE));
  return `${bot} wins ${rate} of ${runs.length.toLocaleString('en')} run${runs.length === 1 ? '' : 's'} on ${level}.`;
}
