import { Catalog } from '../../runtime/content/catalog.ts';
import type { Documents } from '../../runtime/content/catalog.ts';
import type { Replay, Setup } from '../../runtime/content/generated/types.ts';
import { loadGame } from '../../runtime/games/registry.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { recordReplay } from '../../runtime/sim/replay.ts';
import { Run } from '../../runtime/sim/run.ts';
import type { Pool, Watch } from './pool.ts';
import { wilsonInterval } from './statistics.ts';

/** What every run of a batch shares. It is plain data, so that it can be sent to a worker. */
export interface Batch {
  game: string;
  documents: Documents;
  bot: string;
  level: string;
  options: Setup['options'];
  keepReplays: boolean;
}

export interface RunResult {
  seed: string;
  /** A timeout is a run that had not ended when it was stopped. */
  result: 'won' | 'lost' | 'timeout';
  score: number;
  ticks: number;
  metrics: Record<string, number>;
  hash: string;
}

export interface BatchRun {
  result: RunResult;
  replay?: Replay;
}

/** A run that threw. */
export interface RunFailure {
  seed: string;
  message: string;
}

/** Both are in the order of the seeds. */
export interface Played {
  runs: RunResult[];
  failures: RunFailure[];
}

export interface BatchWatch extends Watch {
  onRun?(run: BatchRun, index: number): void | Promise<void>;
}

/** Who plays what. The level and the options have defaults. */
export interface Trial {
  bot: string;
  level?: string;
  options?: Setup['options'];
}

/** Throws `BadSetup` for a wrong level, option or bot, before any worker starts. */
export function batchOf(game: AnyGame, catalog: Catalog, { bot, level, options }: Trial): Batch {
  const run = new Run(game, catalog, { seed: '', level, options });
  run.createBot(bot);
  const { setup } = run;
  const { documents } = catalog;
  return { game: game.id, documents, bot, level: setup.level, options: setup.options, keepReplays: false };
}

export function resultOf(run: Run): RunResult {
  const { result, score, metrics } = run.outcome() ?? { result: 'timeout', score: 0, metrics: {} };
  return { seed: run.setup.seed, result, score, ticks: run.tick, metrics, hash: run.hash() };
}

/** The job behind a batch: it makes what plays a seed, on whichever thread calls it. */
export async function prepareBatch(batch: Batch): Promise<(seed: string) => BatchRun> {
  const game = await loadGame(batch.game);
  if (!game) throw new Error(`There is no game ${batch.game}.`);
  const catalog = new Catalog(game.id, batch.documents);
  return (seed) => {
    const run = new Run(game, catalog, { seed, level: batch.level, options: batch.options });
    run.step(game.tickLimit, run.createBot(batch.bot));
    return { result: resultOf(run), ...(batch.keepReplays && { replay: recordReplay(run) }) };
  };
}

export async function playBatch(
  pool: Pool,
  batch: Batch,
  seeds: readonly string[],
  { onRun, ...watch }: BatchWatch = {},
): Promise<Played> {
  const results = await pool.run('run', batch, seeds, {
    ...watch,
    async onResult(result, index) {
      if (!result.ok) return;
      await onRun?.({ ...result.value }, index);
      // A long batch would otherwise hold every replay to its end.
      delete result.value.replay;
    },
  });
  return {
    runs: results.flatMap((result) => (result.ok ? result.value.result : [])),
    failures: seeds.flatMap((seed, index) => {
      const result = results[index];
      return result?.ok === false ? { seed, message: result.error } : [];
    }),
  };
}

/** Plays one seed again, so that no batch need keep its replays. */
export async function replayOf(pool: Pool, batch: Batch, seed: string): Promise<Replay> {
  const [result] = await pool.run('run', { ...batch, keepReplays: true }, [seed]);
  if (result?.ok && result.value.replay) return result.value.replay;
  throw new Error(result?.ok === false ? result.error : 'The run left no replay.');
}

export function winRateOf(runs: readonly RunResult[]): {
  winRate: number;
  interval: [low: number, high: number];
} {
  const wins = runs.filter(({ result }) => result === 'won').length;
  return { winRate: wins / runs.length, interval: wilsonInterval(wins, runs.length) };
}
