// Takes a stored run up again, under content and rules that may have changed since.
import type { Catalog } from '../content/catalog.ts';
import type { StoredRun } from '../content/generated/types.ts';
import { hashValue } from '../content/hash.ts';
import type { AnyGame } from './game.ts';
import { BadReplay, checkedLog } from './replay.ts';
import { Run } from './run.ts';
import type { Snapshot } from './run.ts';

export interface Resumed {
  run: Run;
  /**
   * `exact`: as it was left, and now on the current content. `old-content`: as it was left, on the content of its day,
   * since it cannot take the current one. `replayed`: its commands were given again, and it may have come out otherwise.
   */
  how: 'exact' | 'old-content' | 'replayed';
}

function restore(game: AnyGame, start: Catalog, { setup, tick, state, log: entries }: StoredRun): Run {
  const log = checkedLog(game, start, entries);
  let catalog = start;
  for (const entry of log) if (entry.type === 'edit') catalog = catalog.with(entry.documents);
  return new Run(game, start, setup, { tick, state, catalog, log, logLength: log.length });
}

/** A release comes in as a live edit of the documents that differ, which keeps the run's replay true. */
function catchUp(run: Run, current: Catalog): Resumed {
  if (run.catalog.hash === current.hash) return { run, how: 'exact' };
  const changes = Object.entries(current.changesSince(run.catalog)).filter(
    ([name, document]) => hashValue(document) !== hashValue(run.catalog.find(name) ?? null),
  );
  const refusal = run.edit(run.catalog.with(Object.fromEntries(changes)));
  return { run, how: refusal ? 'old-content' : 'exact' };
}

/** A fight may now last longer, so a command that comes too early waits for its end. A loss is taken back. */
function replayCommands(game: AnyGame, catalog: Catalog, stored: StoredRun): Run {
  const run = new Run(game, catalog, stored.setup);
  const isResting = (): boolean => game.bookmark?.(run.content, run.state) !== undefined;
  let lastRest: Snapshot = run.snapshot();
  let delay = 0;
  const waitForRest = (): void => {
    for (; !isResting() && !run.outcome() && run.tick < game.tickLimit; delay++) run.step();
  };
  for (const entry of stored.log) {
    if (entry.type !== 'command') continue;
    run.step(entry.tick + delay - run.tick);
    if (isResting()) lastRest = run.snapshot();
    if (!run.take(entry) || isResting()) continue;
    waitForRest();
    run.take(entry);
  }
  run.step(stored.tick + delay - run.tick);
  waitForRest();
  if (!run.outcome()) return run;
  return new Run(game, catalog, stored.setup, { ...lastRest, log: run.log.slice(0, lastRest.logLength) });
}

/**
 * `original` is the content that the run started on, if that differs from the current one and can still be had.
 * Throws `BadSetup` if the commands must be given again and their level or options are gone.
 */
export function resumeRun(game: AnyGame, current: Catalog, stored: StoredRun, original?: Catalog): Resumed {
  const start = stored.contentHash === current.hash ? current : original;
  const isIntact = stored.rulesVersion === game.rulesVersion && hashValue(stored.state) === stored.stateHash;
  try {
    if (start && isIntact) return catchUp(restore(game, start, stored), current);
  } catch (error) {
    if (!(error instanceof BadReplay)) throw error;
  }
  return { run: replayCommands(game, current, stored), how: 'replayed' };
}
