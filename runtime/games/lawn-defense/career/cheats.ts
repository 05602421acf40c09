// Cheats are kept in the profile and read by the view. Rules never hear of them.
import type { Cheat, Profile } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';
import { countDeed } from './stats.ts';
import { tipsTold } from './tree.ts';

export function cheatsOf({ catalog }: LawnContent): Cheat[] {
  return [...catalog.rows('cheat', 'lawn-defense/cheats').values()];
}

export function isOn({ cheats }: Profile, id: string): boolean {
  return cheats?.[id] === true;
}

export function activeCheats(content: LawnContent, profile: Profile): Cheat[] {
  return cheatsOf(content).filter(({ id }) => isOn(profile, id));
}

function isTried({ cheats = {} }: Profile, id: string): boolean {
  return Object.hasOwn(cheats, id);
}

/** The tree has told it, or the player has found it out. */
export function isKnown(content: LawnContent, profile: Profile, id: string): boolean {
  return isTried(profile, id) || tipsTold(content, profile).some(({ cheat }) => cheat === id);
}

export function toggleCheat(profile: Profile, id: string): Profile {
  const counted = isTried(profile, id) ? profile : countDeed(profile, 'cheats.tried');
  return { ...counted, cheats: { ...profile.cheats, [id]: !isOn(profile, id) } };
}

/** A phone's keyboard adds capitals, spaces, accents and wide letters of its own accord. */
export function cheatCalled(content: LawnContent, text: string): Cheat | undefined {
  const letters = text.normalize('NFKD').replaceAll(/\P{L}/gu, '').toLowerCase();
  return cheatsOf(content).find(({ word }) => word === letters);
}

/** The longest end of what has been typed that may yet become one of the words. */
export function wordBegun(cheats: readonly Cheat[], typed: string): string {
  const isBegun = typed === '' || cheats.some(({ word }) => word.startsWith(typed));
  return isBegun ? typed : wordBegun(cheats, typed.slice(1));
}
