import type { Profile } from '../generated/types.ts';
import { countOf } from './materials.ts';

/** Counts something done between runs, such as `garden.grown`, for achievements to ask about. */
export function countDeed(profile: Profile, deed: string, amount = 1): Profile {
  const { stats = {} } = profile;
  return { ...profile, stats: { ...stats, [deed]: countOf(stats, deed) + amount } };
}
