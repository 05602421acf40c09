import { Catalog } from '../../runtime/content/catalog.ts';
import type { Documents } from '../../runtime/content/catalog.ts';
import type { Replay, Setup } from '../../runtime/content/generated/types.ts';
import { loadGame } from '../../runtime/games/registry.ts';
import { recordReplay } from '../../runtime/sim/replay.ts';
import { Run } from '../../runtime/sim/run.ts';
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

export function resultOf(run: Run): RunResult {
  const { result, score, metrics } = run.outcome() ?? { result: 'timeout', score: 0, metrics: {} };
  return { seed: run.setup.seed, result, score, ticks: run.tick, metrics, hash: run.hash() };
}

/** The one job function: it makes what plays a seed, on whichever thread calls it. */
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

export function winRateOf(runs: readonly RunResult[]): {
  winRate: number;
  interval: [low: number, high: number];
} {
  const wins = runs.filter(({ result }) => result === 'won').length;
  return { winRate: wins / runs.length, interval: wilsonInterval(wins, runs.length) };
}
