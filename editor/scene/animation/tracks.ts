// What can be done to a clip's tracks. Each function gives new tracks, in which the keys that it made are chosen.
import type { Clip, Key, Track } from '../../../runtime/content/generated/types.ts';
import { Refused } from '../../project/refused.ts';

export type Property = Track['property'];

export interface DraftKey extends Key {
  /** Its index in the file. A new key has none. */
  written?: number;
  isChosen: boolean;
}

export interface DraftTrack extends Track {
  written?: number;
  keys: DraftKey[];
}

export type Tracks = readonly DraftTrack[];

/** The schema's limits. */
export const LATEST_SECONDS = 3600;
const MOST_MEMBERS = 1000;
const DECIMALS = 4;

export function tidy(number: number): number {
  return Number(number.toFixed(DECIMALS)) + 0;
}

export function lastKeyTime(tracks: readonly Track[]): number {
  return tracks.reduce((latest, { keys }) => Math.max(latest, ...keys.map(({ time }) => time)), 0);
}

export function lengthOf({ length = 0, tracks }: Clip): number {
  return Math.max(length, lastKeyTime(tracks));
}

/** A name that outlasts edits to other keys, so that an undo never leaves a neighbour chosen. */
export function keyName(track: number, keys: readonly Key[], index: number): string {
  const time = keys[index]?.time;
  let earlier = 0;
  while (index > earlier && keys[index - earlier - 1]?.time === time) earlier++;
  return `${track} ${time} ${earlier}`;
}

export function draftOf(tracks: readonly Track[], chosen: ReadonlySet<string> = new Set()): DraftTrack[] {
  return tracks.map((track, row) => ({
    ...track,
    written: row,
    keys: track.keys.map((key, written) => ({
      ...key,
      written,
      isChosen: chosen.has(keyName(row, track.keys, written)),
    })),
  }));
}

export function chosenNames(tracks: Tracks): Set<string> {
  return new Set(
    tracks.flatMap(({ keys }, row) =>
      keys.flatMap((key, at) => (key.isChosen ? keyName(row, keys, at) : [])),
    ),
  );
}

export function chosenKeys(tracks: Tracks): DraftKey[] {
  return tracks.flatMap(({ keys }) => keys.filter((key) => key.isChosen));
}

/** The times of the first and the last of these keys. */
export function spanOf(keys: readonly Key[]): [first: number, last: number] {
  return keys.reduce<[number, number]>(
    ([first, last], { time }) => [Math.min(first, time), Math.max(last, time)],
    [Infinity, -Infinity],
  );
}

/** Puts keys in order, drops the tracks that have none, and refuses what the schema would. */
function settled(tracks: Tracks): DraftTrack[] {
  if (lastKeyTime(tracks) > LATEST_SECONDS) throw new Refused('A key cannot be later than 3,600 s.');
  if (tracks.length > MOST_MEMBERS) throw new Refused('This clip is at its limit of 1,000 tracks.');
  if (tracks.some(({ keys }) => keys.length > MOST_MEMBERS))
    throw new Refused('A track is at its limit of 1,000 keys.');
  return tracks
    .filter(({ keys }) => keys.length > 0)
    .map((track) => ({ ...track, keys: track.keys.toSorted((a, b) => a.time - b.time) }));
}

function withKeys(tracks: Tracks, change: (keys: DraftKey[]) => DraftKey[]): DraftTrack[] {
  return settled(tracks.map((track) => ({ ...track, keys: change(track.keys) })));
}

/** Where two tracks key one property, the later is the one that plays. */
export function trackIndex(tracks: readonly Track[], node: string, property: Property): number {
  return tracks.findLastIndex((track) => track.node === node && track.property === property);
}

/** A key that lands on another takes its place. Of the two keys of a jump, one alone replaces the later. */
function merged(old: readonly DraftKey[], incoming: readonly Key[]): DraftKey[] {
  const keys = [...old];
  const added: DraftKey[] = [];
  for (const key of incoming.toReversed()) {
    const at = keys.findLastIndex(({ time }) => time === key.time);
    const [replaced] = at < 0 ? [] : keys.splice(at, 1);
    added.unshift({ ...replaced, ...key, isChosen: true });
  }
  return [...keys, ...added];
}

/** Adds keys, and the tracks that they need. A new track goes after the others of its node. */
export function putKeys(tracks: Tracks, incoming: readonly Track[]): DraftTrack[] {
  const result = withKeys(tracks, (keys) => keys.map((key) => ({ ...key, isChosen: false })));
  for (const { node, property, keys } of incoming) {
    const track = result[trackIndex(result, node, property)];
    if (track) track.keys = merged(track.keys, keys);
    else {
      const after = result.findLastIndex((other) => other.node === node) + 1;
      result.splice(after || result.length, 0, { node, property, keys: merged([], keys) });
    }
  }
  return settled(result);
}

/** Changes each chosen key, which is told its place among them. */
export function changeChosen(
  tracks: Tracks,
  change: (key: Key, index: number) => Partial<Key>,
): DraftTrack[] {
  let index = 0;
  return withKeys(tracks, (keys) =>
    keys.map((key) => (key.isChosen ? { ...key, ...change(key, index++) } : key)),
  );
}

/** As much of a shift as keeps all the chosen keys in range, and so as far apart as they were. */
export function allowedShift(tracks: Tracks, seconds: number): number {
  const [first, last] = spanOf(chosenKeys(tracks));
  return Math.max(-first, Math.min(seconds, LATEST_SECONDS - last));
}

/** Loses no key: one that comes to share a time with another makes a jump. */
export function shiftChosen(tracks: Tracks, seconds: number): DraftTrack[] {
  const shift = allowedShift(tracks, seconds);
  return changeChosen(tracks, ({ time }) => (shift === 0 ? {} : { time: tidy(time + shift) }));
}

/** The end of a drag, at which the moved keys replace those that they cover. */
export function dropChosen(tracks: Tracks, seconds: number): DraftTrack[] {
  if (allowedShift(tracks, seconds) === 0) return [...tracks];
  return withKeys(shiftChosen(tracks, seconds), (keys) => {
    const covered = new Set(keys.filter((key) => key.isChosen).map(({ time }) => time));
    return keys.filter((key) => key.isChosen || !covered.has(key.time));
  });
}

export function removeChosen(tracks: Tracks): DraftTrack[] {
  return withKeys(tracks, (keys) => keys.filter((key) => !key.isChosen));
}

export function stretch(tracks: Tracks, factor: number): DraftTrack[] {
  return withKeys(tracks, (keys) => keys.map((key) => ({ ...key, time: tidy(key.time * factor) })));
}

export function copyChosen(tracks: Tracks): Track[] {
  return tracks
    .map(({ node, property, keys }) => ({
      node,
      property,
      keys: keys.filter((key) => key.isChosen).map(({ time, value, ease }) => ({ time, value, ease })),
    }))
    .filter(({ keys }) => keys.length > 0);
}

/** The first of the copied keys lands at `seconds`. */
export function pasteKeys(tracks: Tracks, copied: readonly Track[], seconds: number): DraftTrack[] {
  const [first] = spanOf(copied.flatMap(({ keys }) => keys));
  const moved = (key: Key): Key => ({ ...key, time: tidy(key.time - first + seconds) });
  return putKeys(
    tracks,
    copied.map((track) => ({ ...track, keys: track.keys.map(moved) })),
  );
}
