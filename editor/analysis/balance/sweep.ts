import type { Catalog } from '../../../runtime/content/catalog.ts';
import type { AnyGame } from '../../../runtime/sim/game.ts';
import { BadExperiment } from './bad-experiment.ts';
import { batchOf, playBatch } from '../batch.ts';
import type { Batch, Played, Trial } from '../batch.ts';
import { compareRuns, comparisonSentence } from './compare.ts';
import { roundedFor, withKnob } from './knob.ts';
import type { Knob } from './knob.ts';
import type { Pool, Watch } from '../pool.ts';
import { stages } from '../stages.ts';

export const MOST_STEPS = 100;

/** Every value plays the same seeds, so that the curve shows the knob and not the luck. */
export interface Experiment {
  game: AnyGame;
  catalog: Catalog;
  trial: Trial;
  seeds: readonly string[];
  knob: Knob;
}

export interface SweepPoint extends Played {
  value: number;
}

export interface SweepWatch extends Watch {
  onPoint?(point: SweepPoint): void;
}

/** Half to double the present value, within what the schema allows. */
export function usualRange({ value, integer, minimum = -Infinity, maximum = Infinity }: Knob): {
  from: number;
  to: number;
} {
  const ends = value === 0 ? [0, 1] : [integer ? Math.trunc(value / 2) : value / 2, value * 2];
  return { from: Math.max(minimum, Math.min(...ends)), to: Math.min(maximum, Math.max(...ends)) };
}

/** Evenly spaced, ends included. A narrow range of whole numbers gives fewer. */
export function sweepValues(knob: Knob, from: number, to: number, steps: number): number[] {
  if (!(from < to && Number.isFinite(to - from)))
    throw new BadExperiment(`A range runs from a lower number to a higher one, not from ${from} to ${to}.`);
  if (!(Number.isInteger(steps) && steps >= 2 && steps <= MOST_STEPS))
    throw new BadExperiment(`A sweep takes from 2 to ${MOST_STEPS} steps.`);
  const between = Array.from({ length: steps - 2 }, (_, step) =>
    roundedFor(knob, from + ((to - from) * (step + 1)) / (steps - 1), to - from),
  );
  return [...new Set([from, ...between.filter((value) => from < value && value < to), to])];
}

export function batchAt({ game, catalog, trial, knob }: Experiment, value: number): Batch {
  return batchOf(game, withKnob(game, catalog, knob, value), trial);
}

/** A value that the content cannot take is refused before anything is played. */
export async function sweep(
  pool: Pool,
  experiment: Experiment,
  values: readonly number[],
  { onPoint, ...watch }: SweepWatch = {},
): Promise<SweepPoint[]> {
  const { seeds } = experiment;
  const batches = values.map((value) => ({ value, batch: batchAt(experiment, value) }));
  const stage = stages(watch, values.length * seeds.length);
  const points: SweepPoint[] = [];
  for (const { value, batch } of batches) {
    const point = { value, ...(await playBatch(pool, batch, seeds, stage(seeds.length))) };
    points.push(point);
    onPoint?.(point);
  }
  return points;
}

/** Compares the two ends. */
export function sweepSentence(
  { knob, trial }: Pick<Experiment, 'knob' | 'trial'>,
  points: readonly SweepPoint[],
  measure: string,
): string {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return `A sweep of ${knob.label} needs two values.`;
  const change = comparisonSentence(trial.bot, compareRuns(first.runs, last.runs, measure));
  return `With ${knob.label} at ${last.value} rather than ${first.value}, ${change.replace(/^No /, 'no ')}`;
}
