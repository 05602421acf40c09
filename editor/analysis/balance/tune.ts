import { BadExperiment } from './bad-experiment.ts';
import { playBatch } from '../batch.ts';
import type { RunFailure } from '../batch.ts';
import { roundedFor } from './knob.ts';
import { estimateOf, estimateText, figureName, measureText, requireMeasure, WIN_RATE } from './measures.ts';
import type { Pool } from '../pool.ts';
import { stages } from '../stages.ts';
import { isWithin } from '../statistics.ts';
import type { Estimate } from '../statistics.ts';
import { batchAt, sweep, sweepValues } from './sweep.ts';
import type { Experiment, SweepPoint, SweepWatch } from './sweep.ts';

export interface Aim {
  measure: string;
  target: number;
  from: number;
  to: number;
}

export interface Tuning {
  /** Confirmed when the target lies within the 95% interval on fresh seeds. */
  verdict: 'confirmed' | 'unconfirmed' | 'out-of-reach';
  /** The value that came nearest. */
  value: number;
  /** On fresh seeds, unless the target is out of reach. */
  estimate: Estimate;
  /** All that were tried, by value. */
  points: SweepPoint[];
  /** Of the search and of the fresh seeds. */
  failures: RunFailure[];
  sentence: string;
}

/** The range is scanned first, since more of a thing is not always better. */
const SCAN_STEPS = 5;
const HALVINGS = 5;

/** The search favours a value that was lucky on its seeds, so only others can confirm it. */
function freshSeeds(used: readonly string[]): string[] {
  let prefix = 'fresh-';
  while (used.some((seed) => seed.startsWith(prefix))) prefix += 'fresh-';
  return used.map((seed) => prefix + seed);
}

function sentenceOf(
  { knob, trial }: Experiment,
  { measure, target, from, to }: Aim,
  { verdict, value, estimate }: Pick<Tuning, 'verdict' | 'value' | 'estimate'>,
): string {
  const wanted = measureText(measure, target);
  const found = `${figureName(trial.bot, measure)} is ${estimateText(measure, estimate)}`;
  return {
    confirmed: `Set ${knob.label} to ${value}: on fresh seeds ${found}, which agrees with ${wanted}.`,
    unconfirmed: `${knob.label} came nearest at ${value}, but on fresh seeds ${found}, which misses ${wanted}. Try more seeds, or another number.`,
    'out-of-reach': `${wanted} is out of reach with ${knob.label} from ${from} to ${to}. It comes nearest at ${value}, where ${found}.`,
  }[verdict];
}

/** Of several values that would do, it takes the smallest change. */
export async function tune(
  pool: Pool,
  experiment: Experiment,
  aim: Aim,
  { onPoint, ...watch }: SweepWatch = {},
): Promise<Tuning> {
  const { knob, seeds } = experiment;
  const { measure, target, from, to } = aim;
  if (!Number.isFinite(target) || (measure === WIN_RATE && (target < 0 || target > 1)))
    throw new BadExperiment('A target is a number, and for a win rate one from 0% to 100%.');
  const scan = sweepValues(knob, from, to, SCAN_STEPS);
  const stage = stages(watch, (scan.length + HALVINGS + 1) * seeds.length);
  const play = (values: number[]): Promise<SweepPoint[]> =>
    sweep(pool, experiment, values, { ...stage(values.length * seeds.length), onPoint });
  const miss = ({ runs }: SweepPoint): number => estimateOf(runs, measure).value - target;
  const change = (value: number): number => Math.abs(value - knob.value);

  const points = await play(scan);
  requireMeasure(
    points.flatMap(({ runs }) => runs),
    measure,
  );
  const crossings = points.flatMap((low, index) => {
    const high = points[index + 1];
    return high && miss(low) * miss(high) <= 0 ? { low, high } : [];
  });
  const [crossing] = crossings.toSorted(
    (a, b) => change((a.low.value + a.high.value) / 2) - change((b.low.value + b.high.value) / 2),
  );
  for (let left = HALVINGS; crossing && left > 0; left--) {
    const { low, high } = crossing;
    const value = roundedFor(knob, (low.value + high.value) / 2, to - from);
    if (value <= low.value || value >= high.value) break;
    for (const middle of await play([value])) {
      points.push(middle);
      // On a stretch that meets the target throughout, such as 100%, this closes in on where it begins.
      const isLikeLow = Math.sign(miss(middle)) === Math.sign(miss(low));
      crossing[isLikeLow ? 'low' : 'high'] = middle;
    }
  }

  const [best] = points
    .filter((point) => !crossing || point === crossing.low || point === crossing.high || miss(point) === 0)
    .filter((point) => !Number.isNaN(miss(point)))
    .toSorted((a, b) => Math.abs(miss(a)) - Math.abs(miss(b)) || change(a.value) - change(b.value));
  const failures = points.flatMap((point) => point.failures);
  if (!best) throw new BadExperiment(`No run came to an end. ${failures[0]?.message ?? ''}`.trim());

  const { value } = best;
  let verdict: Tuning['verdict'] = 'out-of-reach';
  let estimate = estimateOf(best.runs, measure);
  if (crossing || isWithin(estimate, target)) {
    const fresh = await playBatch(pool, batchAt(experiment, value), freshSeeds(seeds), stage(seeds.length));
    failures.push(...fresh.failures);
    estimate = estimateOf(fresh.runs, measure);
    verdict = estimate.count > 1 && isWithin(estimate, target) ? 'confirmed' : 'unconfirmed';
  }
  const found = { verdict, value, estimate };
  points.sort((a, b) => a.value - b.value);
  return { ...found, points, failures, sentence: sentenceOf(experiment, aim, found) };
}
