import type { Catalog, DocumentChanges } from '../content/catalog.ts';
import { checkEdited } from '../content/check-folder.ts';
import type { EditEntry, Replay } from '../content/generated/types.ts';
import { hashValue } from '../content/hash.ts';
import { LIMITS, tooLarge } from '../content/limits.ts';
import { currentVersion, TooNew, Unreadable } from '../content/migrate.ts';
import type { Format } from '../content/migrate.ts';
import { isError } from '../content/problem.ts';
import { parseBytes, readStored } from '../content/stored.ts';
import type { AnyGame, Refusal } from './game.ts';
import { Run } from './run.ts';
import type { RunEntry } from './run.ts';

export const REPLAY_FORMAT: Format<'replay'> = { name: 'replay', migrations: [] };

const LONGEST_SEED_IN_NAME = 80;

export class BadReplay extends Error {}

export interface Playback {
  run: Run;
  /** What the log holds and this run would not take. It is empty on the content that the replay was made on. */
  refused: { tick: number; refusal: Refusal }[];
}

export function recordReplay(run: Run, release?: string): Replay {
  return structuredClone({
    format: 'diorama-replay',
    version: currentVersion(REPLAY_FORMAT),
    game: run.game.id,
    rulesVersion: run.game.rulesVersion,
    contentHash: run.startingCatalog.hash,
    ...(release !== undefined && { release }),
    setup: run.setup,
    log: run.log as Replay['log'],
    endTick: run.tick,
  });
}

/** A seed is any text, so what a file name cannot hold is spelled out in percent codes. */
export function replayFileName({ game, setup }: Replay, player?: string): string {
  const code = encodeURIComponent(setup.seed.toWellFormed()).replaceAll('*', '%2A');
  const seed = code.length > LONGEST_SEED_IN_NAME ? hashValue(setup.seed) : code;
  return `${[game, setup.level, player, seed].filter(Boolean).join('-')}.replay.json`;
}

/** To be asked before a file is read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > LIMITS.documentBytes) throw new BadReplay(tooLarge('a replay', LIMITS.documentBytes));
}

export function parseReplay(bytes: Uint8Array): Replay {
  let replay: Replay;
  try {
    replay = readStored(REPLAY_FORMAT, parseBytes(bytes));
  } catch (error) {
    throw error instanceof TooNew || error instanceof Unreadable ? new BadReplay(error.message) : error;
  }
  const ticks = [...replay.log.map((entry) => entry.tick), replay.endTick];
  if (ticks.some((tick, index) => tick < (ticks[index - 1] ?? 0))) {
    throw new BadReplay('Its log is not in order of ticks, or runs past its end.');
  }
  return replay;
}

/** A file's live edits are content like any other, so they go through the pipeline before a run sees them. */
function edited(game: AnyGame, catalog: Catalog, { tick, documents }: EditEntry): Catalog {
  const report = checkEdited(game, catalog.with(documents as DocumentChanges).documents);
  const fault = report.problems.find(isError);
  if (fault)
    throw new BadReplay(
      `The live edit at tick ${tick} does not fit this content. ${fault.file}: ${fault.message}`,
    );
  return catalog.with(
    Object.fromEntries(Object.keys(documents).map((name) => [name, report.catalog?.find(name) ?? null])),
  );
}

/** A replay's log, with its live edits checked and completed, as a timeline can follow it. */
export function checkedLog(game: AnyGame, catalog: Catalog, log: Replay['log']): RunEntry[] {
  let before = catalog;
  return log.map((entry) => {
    if (entry.type === 'command') return entry;
    const after = edited(game, before, entry);
    const documents = after.changesSince(before);
    before = after;
    return { ...entry, documents };
  });
}

/** Plays a replay to its end. To see its commands alone under other content, leave the edits out of its log. */
export function playReplay(
  game: AnyGame,
  catalog: Catalog,
  replay: Pick<Replay, 'setup' | 'log' | 'endTick'>,
): Playback {
  const run = new Run(game, catalog, replay.setup);
  const refused: Playback['refused'] = [];
  for (const entry of replay.log) {
    run.step(entry.tick - run.tick);
    const refusal =
      entry.type === 'command' ? run.send(entry.command) : run.edit(edited(game, run.catalog, entry));
    if (refusal) refused.push({ tick: entry.tick, refusal });
  }
  run.step(replay.endTick - run.tick);
  return { run, refused };
}
