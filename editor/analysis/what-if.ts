// The same commands, under the content that they were given on and under other content.
import { Catalog } from '../../runtime/content/catalog.ts';
import type { Documents } from '../../runtime/content/catalog.ts';
import { loadGame } from '../../runtime/games/registry.ts';
import type { Refusal, Setup } from '../../runtime/sim/game.ts';
import { Run } from '../../runtime/sim/run.ts';
import type { Recording } from '../../runtime/sim/timeline.ts';
import { resultOf } from './batch.ts';
import type { RunResult } from './batch.ts';

export interface Question {
  game: string;
  setup: Setup;
  /** Plays on from where the recording ends, since only a run that ends has an outcome. */
  finisher?: string;
}

export interface Side extends Recording {
  documents: Documents;
}

export interface SideResult {
  result: RunResult;
  refused: { tick: number; command: unknown; refusal: Refusal }[];
  /** How many commands were due after the run had ended. */
  unreached: number;
  /** Whether it was still going where the recording ends. */
  playedOn: boolean;
}

/** The other content holds from the first tick, so the live edits are left out. */
export function sideUnder(documents: Documents, { log, endTick }: Recording): Side {
  return { documents, log: log.filter(({ type }) => type === 'command'), endTick };
}

export async function prepareWhatIf(question: Question): Promise<(side: Side) => SideResult> {
  const { setup, finisher } = question;
  const game = await loadGame(question.game);
  if (!game) throw new Error(`There is no game ${question.game}.`);
  return ({ documents, log, endTick }) => {
    const run = new Run(game, new Catalog(game.id, documents), setup);
    const refused: SideResult['refused'] = [];
    let unreached = 0;
    for (const entry of log) {
      run.step(entry.tick - run.tick);
      const isReached = run.tick === entry.tick;
      const refusal = isReached ? run.take(entry) : undefined;
      if (entry.type === 'edit') continue;
      if (!isReached) unreached++;
      if (refusal) refused.push({ tick: entry.tick, command: entry.command, refusal });
    }
    run.step(endTick - run.tick);
    const playedOn = !run.outcome();
    run.step(game.tickLimit - run.tick, finisher === undefined ? undefined : run.createBot(finisher));
    return { result: resultOf(run), refused, unreached, playedOn };
  };
}
