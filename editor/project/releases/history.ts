import { currentVersion, migrate } from '../../../runtime/content/migrate.ts';
import type { Format } from '../../../runtime/content/migrate.ts';
import { ParsedText } from '../../../runtime/content/parse.ts';
import { childOf, isRecord } from '../../../runtime/content/pointer.ts';
import { HISTORY_FILE, POINTER_FILE } from '../../../runtime/content/release-format.ts';
import { currentId, Release } from '../../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../../runtime/content/release.ts';
import { differIn, foldersOf, readIfThere, unlessDamaged } from './stored.ts';

/** Of each line. A line with no version is of the first. */
export const HISTORY_FORMAT: Format = { name: 'history', migrations: [] };

/** One move of the pointer. */
export interface HistoryEntry {
  release: string;
  /** In ISO form. Empty for a release that reached the site without its line of history. */
  time: string;
  note: string;
  /** The release that it replaced. */
  from?: string;
  /** Set if it changed this game alone. */
  game?: string;
  /** Set for a rollback: the release that it went back to. With a `game`, only that game went back. */
  backTo?: string;
}

export interface History {
  /** Undefined if the site has no release, or its pointer is damaged. */
  current: string | undefined;
  /** The latest first, and that is the current one. A release that came back is listed again. */
  entries: HistoryEntry[];
}

function entryOf(line: string): HistoryEntry[] {
  const { value: stored } = new ParsedText(line);
  if (!isRecord(stored)) return [];
  const value = { version: 1, ...stored };
  migrate(HISTORY_FORMAT, value);
  const [release, time, note, from, game, backTo] = ['release', 'time', 'note', 'from', 'game', 'backTo']
    .map((key) => childOf(value, key))
    .map((field) => (typeof field === 'string' ? field : undefined));
  const isWhole = release !== undefined && time !== undefined && note !== undefined;
  return isWhole ? [{ release, time, note, from, game, backTo }] : [];
}

/**
 * The pointer is the truth. A line is written before the pointer moves, so a last line whose move never
 * came is passed over, as is one that was cut short.
 */
export async function readHistory(read: ReadSiteFile): Promise<History> {
  const [pointer, log] = await Promise.all([
    readIfThere(read, POINTER_FILE),
    readIfThere(read, HISTORY_FILE),
  ]);
  const current = pointer && (await unlessDamaged(currentId(async () => pointer)));
  const entries = new TextDecoder().decode(log).split('\n').flatMap(entryOf).toReversed();
  const isDamaged = pointer !== undefined && current === undefined;
  if (!isDamaged && entries[0]?.from === current) entries.shift();
  if (current !== undefined && entries[0]?.release !== current)
    entries.unshift({ release: current, time: '', note: '' });
  return { current, entries };
}

export function historyBytes(entries: readonly HistoryEntry[]): Uint8Array {
  const version = currentVersion(HISTORY_FORMAT);
  const lines = entries.toReversed().map((entry) => `${JSON.stringify({ version, ...entry })}\n`);
  return new TextEncoder().encode(lines.join(''));
}

/** Each release once, by when it was last the current one. */
export function releaseIds({ entries }: History): string[] {
  return [...new Set(entries.map(({ release }) => release))];
}

/**
 * The releases that lead up to the current one, the latest first. What a rollback took back is left out, so
 * that a second one goes further. With a `game`, it is the way back for that game.
 */
export function wayBack({ entries }: History, game?: string): string[] {
  const listed = new Set(entries.map(({ release }) => release));
  let way: string[] = [];
  for (const entry of entries.toReversed()) {
    if (entry.backTo !== undefined) {
      // One game's rollback makes a new release, and those since its target all hold what it took back.
      const cutsToTarget = game === undefined ? !way.includes(entry.release) : entry.game === game;
      const target = cutsToTarget ? entry.backTo : entry.release;
      if (way.includes(target)) way = way.slice(way.indexOf(target));
      // It went back past all that pruning has left.
      else if (!listed.has(target)) way = [];
    }
    if (way[0] !== entry.release) way.unshift(entry.release);
  }
  return way;
}

/** The entries that changed what players of one game get. */
export async function entriesFor(
  read: ReadSiteFile,
  { entries }: History,
  game: string,
): Promise<HistoryEntry[]> {
  const releases = await Promise.all(
    entries.map(({ release }) => unlessDamaged(Release.open(read, release))),
  );
  return entries.filter((_, index) => {
    const [release, before] = releases.slice(index);
    return release && (before ? differIn(game, before, release) : foldersOf(release).includes(game));
  });
}
