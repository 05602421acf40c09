import type { Catalog, PlacedRow } from '../../../runtime/content/catalog.ts';
import type { Target } from '../../../runtime/content/generated/types.ts';
import { hashValue } from '../../../runtime/content/hash.ts';
import type { AnyGame } from '../../../runtime/sim/game.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';
import { batchOf, playBatch } from '../batch.ts';
import type { Batch, Played } from '../batch.ts';
import { estimateOf, estimateText, figureName, measureFault, measureText } from './measures.ts';
import type { Pool, Watch } from '../pool.ts';
import { parseSeeds } from '../seeds/seed-list.ts';
import { stages } from '../stages.ts';
import type { Estimate } from '../statistics.ts';

export interface TargetResult extends Played, Omit<PlacedRow<Target>, 'row'> {
  target: Target;
  batch: Batch;
  estimate: Estimate;
  /** By the figure itself and not its interval, so the same content always gets the same answer. */
  met: boolean;
  sentence: string;
}

export interface TargetWatch extends Watch {
  onTarget?(result: TargetResult): void;
}

export function targetsOf(catalog: Catalog): PlacedRow<Target>[] {
  return catalog
    .all('targets')
    .flatMap(([name, { rows }]) =>
      rows.map((row, index): PlacedRow<Target> => ({ row, document: name, path: ['rows', index] })),
    );
}

function rangeText({ measure, min, max }: Target): string {
  const [low, high] = [min, max].map((end) => (end === undefined ? undefined : measureText(measure, end)));
  if (low && high) return low === high ? low : `${low} to ${high}`;
  if (low) return `at least ${low}`;
  return high ? `at most ${high}` : 'anything';
}

/** Runs that broke leave a figure that cannot be trusted. */
function faultIn({ runs, failures }: Played, measure: string): string | undefined {
  const [failure] = failures;
  if (failure) return `Seed ${failure.seed} threw: ${failure.message}`;
  const endless = runs.find(({ result }) => result === 'timeout');
  return endless ? `Seed ${endless.seed} never ended.` : measureFault(runs, measure);
}

function judge(
  target: Target,
  level: string,
  played: Played,
): Pick<TargetResult, 'estimate' | 'met' | 'sentence'> {
  const { bot, measure, statistic, min = -Infinity, max = Infinity } = target;
  const estimate = estimateOf(played.runs, measure, statistic);
  const fault = faultIn(played, measure);
  const found = `${figureName(bot, measure, statistic)} on ${level} is ${estimateText(measure, estimate)}`;
  return {
    estimate,
    met: !fault && min <= estimate.value && estimate.value <= max,
    sentence: fault ?? `${found}; the target is ${rangeText(target)}.`,
  };
}

/** Targets that differ only in what they measure share their runs. */
function runsKey({ bot, level = '', options = {}, seeds }: Target): string {
  return hashValue([bot, level, options, seeds]);
}

export function runCountOf(targets: readonly PlacedRow<Target>[]): number {
  const seedLists = new Map(targets.map(({ row }) => [runsKey(row), row.seeds]));
  return sumOf(seedLists.values(), (seeds) => parseSeeds(seeds).length);
}

export async function checkTargets(
  pool: Pool,
  game: AnyGame,
  catalog: Catalog,
  { onTarget, ...watch }: TargetWatch = {},
  targets: readonly PlacedRow<Target>[] = targetsOf(catalog),
): Promise<TargetResult[]> {
  const stage = stages(watch, runCountOf(targets));
  const known = new Map<string, Played>();
  const results: TargetResult[] = [];
  for (const { row: target, ...place } of targets) {
    const [batch, seeds] = [batchOf(game, catalog, target), parseSeeds(target.seeds)];
    const played = known.get(runsKey(target)) ?? (await playBatch(pool, batch, seeds, stage(seeds.length)));
    known.set(runsKey(target), played);
    const result = { target, ...place, batch, ...played, ...judge(target, batch.level, played) };
    results.push(result);
    onTarget?.(result);
  }
  return results;
}
