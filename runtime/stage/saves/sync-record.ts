import { currentVersion, migrate } from '../../content/migrate.ts';
import type { Format } from '../../content/migrate.ts';
import { isRecord } from '../../content/pointer.ts';
import { emptySave } from '../../sim/save.ts';
import type { Save } from '../../sim/save.ts';

export const SYNC_FORMAT: Format = { name: 'sync', migrations: [] };

/** A save, and when it was last played, in milliseconds since 1970. */
export interface Dated {
  save: Save;
  changedAt: number | undefined;
}

/** What ties a profile to an account. */
export interface AccountLink {
  account: string;
  /** The server's revision when both sides last agreed: 0 if it had no save, undefined before the first look. */
  revision: number | undefined;
  /** The save that they agreed on. A side that differs from it has been played since. */
  base: Save;
  /** Writes whose answers have not come, the latest first. Any of them may have arrived. */
  unanswered: { id: string; save: Save }[];
}

/** Kept beside a profile's save, and written in the same transactions. */
export interface SyncRecord {
  version: number;
  link?: AccountLink | undefined;
  /** The saves that the player did not choose, the latest first. */
  backups: Dated[];
}

export function readSyncRecord(stored: unknown): SyncRecord {
  if (!isRecord(stored)) return { version: currentVersion(SYNC_FORMAT), backups: [] };
  migrate(SYNC_FORMAT, stored);
  return stored as unknown as SyncRecord;
}

export function newLink(account: string, game: string, revision?: number): AccountLink {
  return { account, revision, base: emptySave(game), unanswered: [] };
}

/** The empty save that takes a damaged one's place is no play, and must not be sent over the account's. */
export function startedOver(stored: unknown, game: string): SyncRecord | undefined {
  if (stored === undefined) return undefined;
  const record = readSyncRecord(stored);
  return { ...record, link: record.link && newLink(record.link.account, game) };
}
