// A profile's `stats`: deeds by their own names, totals as `MODE/METRIC`, and `best/ACHIEVEMENT` and `seen/PLACE`.
import type { Profile } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { countOf } from './materials.ts';

export function statOf({ stats = {} }: Profile, key: string): number {
  return countOf(stats, key);
}

export function withStats(
  profile: Profile,
  changes: readonly (readonly [key: string, value: number])[],
): Profile {
  if (changes.length === 0) return profile;
  return { ...profile, stats: { ...profile.stats, ...Object.fromEntries(changes) } };
}

/** Counts something done between runs, such as `garden.grown`, for achievements to ask about. */
export function countDeed(profile: Profile, deed: string, amount = 1): Profile {
  return withStats(profile, [[deed, statOf(profile, deed) + amount]]);
}

export function addToTotals(profile: Profile, mode: string, metrics: Record<string, number>): Profile {
  const totals = Object.entries(metrics)
    .filter(([, amount]) => amount > 0)
    .map(([metric, amount]) => [`${mode}/${metric}`, statOf(profile, `${mode}/${metric}`) + amount] as const);
  return withStats(profile, totals);
}

/** Of a deed, or of a metric over the finished runs of these modes. With none named, all count. */
export function totalOf(
  { levels }: LawnContent,
  profile: Profile,
  metric: string,
  modes: readonly string[] = [],
): number {
  const counted = new Set(modes.length > 0 ? modes : [...levels.values()].map(({ mode }) => mode));
  return [...counted].reduce(
    (sum, mode) => sum + statOf(profile, `${mode}/${metric}`),
    statOf(profile, metric),
  );
}

/** How many of a place's entries there were when the player last looked. A badge marks any more. */
export function seenAt(profile: Profile, place: string): number {
  return statOf(profile, `seen/${place}`);
}

export function noteSeen(profile: Profile, place: string, count: number): Profile {
  return withStats(profile, [[`seen/${place}`, count]]);
}
