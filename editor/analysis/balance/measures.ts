// A measure is a figure of a run, by name: `winRate`, `score`, `seconds`, or one of the game's metrics.
import type { Target } from '../../../runtime/content/generated/types.ts';
import { didYouMean, oneOf, quote } from '../../../runtime/content/wording.ts';
import { TICK_SECONDS } from '../../../runtime/sim/time.ts';
import { BadExperiment } from './bad-experiment.ts';
import type { RunResult } from '../batch.ts';
import { amountText } from '../loot/odds-wording.ts';
import { meanEstimate, medianEstimate, quantile, rateEstimate } from '../statistics.ts';
import type { Estimate } from '../statistics.ts';

export const WIN_RATE = 'winRate';

export type Statistic = Target['statistic'];

/** Such as `damage.UNIT`. A run reports these only for the units that it met. */
export function isByUnit(measure: string): boolean {
  return measure.includes('.');
}

export function measuresOf(runs: readonly RunResult[]): string[] {
  const metrics = [...new Set(runs.flatMap((run) => Object.keys(run.metrics)))];
  const whole = metrics.filter((name) => !isByUnit(name));
  return [...new Set([WIN_RATE, 'score', 'seconds', ...whole, ...metrics.filter(isByUnit).toSorted()])];
}

/** Says so when none of these runs has the measure. */
export function measureFault(runs: readonly RunResult[], measure: string): string | undefined {
  const known = measuresOf(runs);
  if (known.includes(measure)) return undefined;
  const advice = didYouMean(measure, known) || ` Use ${oneOf(known.filter((name) => !isByUnit(name)))}.`;
  return `No run reports ${quote(measure)}.${advice}`;
}

export function requireMeasure(runs: readonly RunResult[], measure: string): void {
  const fault = measureFault(runs, measure);
  if (fault) throw new BadExperiment(fault);
}

/** A run that never ended was not won, and has no other figures. */
export function valueOf(run: RunResult, measure: string): number | undefined {
  if (measure === WIN_RATE) return Number(run.result === 'won');
  if (run.result === 'timeout') return undefined;
  if (Object.hasOwn(run.metrics, measure)) return run.metrics[measure];
  if (measure === 'score') return run.score;
  if (measure === 'seconds') return run.ticks * TICK_SECONDS;
  return isByUnit(measure) ? 0 : undefined;
}

export function valuesOf(runs: readonly RunResult[], measure: string): number[] {
  return runs.flatMap((run) => valueOf(run, measure) ?? []);
}

export function estimateOf(
  runs: readonly RunResult[],
  measure: string,
  statistic: Statistic = 'mean',
): Estimate {
  const values = valuesOf(runs, measure);
  if (measure === WIN_RATE) return rateEstimate(values.filter(Boolean).length, values.length);
  if (statistic === 'mean') return meanEstimate(values);
  if (statistic === 'median') return medianEstimate(values);
  // An extreme is a fact about these seeds, and estimates nothing.
  const value = quantile(values, statistic === 'least' ? 0 : 1);
  return { value, interval: [value, value], count: values.length };
}

const UNIT_LABELS = new Map([
  ['damage', 'damage by'],
  ['picks', 'picks of'],
  ['loot', 'loot of'],
]);

export function measureLabel(measure: string): string {
  if (measure === 'seconds') return 'length in seconds';
  const [name = '', ...unit] = measure.split('.');
  const words = name.replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return unit.length > 0 ? `${UNIT_LABELS.get(name) ?? words} ${unit.join('.')}` : words;
}

/** Such as "casual’s mean score". */
export function figureName(bot: string, measure: string, statistic: Statistic = 'mean'): string {
  const kind = { mean: 'mean', median: 'median', least: 'lowest', most: 'highest' }[statistic];
  return `${bot}’s ${measure === WIN_RATE ? '' : `${kind} `}${measureLabel(measure)}`;
}

export function measureText(measure: string, value: number): string {
  if (!Number.isFinite(value)) return 'unknown';
  const size = Math.abs(value);
  return `${value < 0 ? '−' : ''}${measure === WIN_RATE ? `${amountText(100 * size)}%` : amountText(size)}`;
}

/** With a space before it, or nothing when there is no interval to speak of. */
export function intervalText(interval: readonly number[], text: (value: number) => string): string {
  const [low, high] = interval.map(text);
  return interval.every(Number.isFinite) && low !== high ? ` (95%: ${low} to ${high})` : '';
}

export function estimateText(measure: string, { value, interval }: Estimate): string {
  return measureText(measure, value) + intervalText(interval, (end) => measureText(measure, end));
}
