import type { LevelRecord, Save } from '../content/generated/types.ts';
import { currentVersion } from '../content/migrate.ts';
import type { Format } from '../content/migrate.ts';
import type { Outcome, Setup } from './game.ts';

export type { Save };

export const SAVE_FORMAT: Format<'save'> = {
  name: 'save',
  migrations: [
    // To 2: a save may hold `runs`.
    () => {},
  ],
};

export function emptySave(game: string): Save {
  const version = currentVersion(SAVE_FORMAT);
  return { format: 'diorama-save', version, game, records: {}, options: {}, progress: {} };
}

/** A level may well be called `constructor`, so records are never read by plain indexing. */
export function recordOf({ records }: Save, level: string): LevelRecord | undefined {
  return Object.hasOwn(records, level) ? records[level] : undefined;
}

/** The save after a round. A tie leaves the record with the round that set it. */
export function settle(
  save: Save,
  { level, seed, options }: Setup,
  { score, metrics, unranked, overtime }: Outcome,
): Save {
  if (unranked) return save;
  const before = recordOf(save, level);
  const best = before && before.best.score >= score ? before.best : { score, seed, options, metrics };
  const rounds = overtime && before ? before.rounds : (before?.rounds ?? 0) + 1;
  return { ...save, options, records: { ...save.records, [level]: { rounds, best } } };
}
