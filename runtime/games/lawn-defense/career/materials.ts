import type { Takings } from '../../../sim/game.ts';
import type { Profile } from '../generated/types.ts';
import type { LawnState } from '../rules/state.ts';

const LOOT_PREFIX = 'loot.';

/** An id may well be `constructor`, so counts are never read by plain indexing. */
export function countOf(counts: Readonly<Record<string, number>>, id: string): number {
  return Object.hasOwn(counts, id) ? (counts[id] ?? 0) : 0;
}

export function takings({ tally }: LawnState): Takings {
  const loot = new Map<string, number>();
  for (const key in tally)
    if (key.startsWith(LOOT_PREFIX)) loot.set(key.slice(LOOT_PREFIX.length), countOf(tally, key));
  return loot;
}

/** A negative count spends. */
export function deposit(profile: Profile, counts: Iterable<readonly [item: string, count: number]>): Profile {
  let { materials } = profile;
  for (const [item, count] of counts) materials = { ...materials, [item]: countOf(materials, item) + count };
  return { ...profile, materials };
}
