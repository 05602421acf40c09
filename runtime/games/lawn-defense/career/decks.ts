import type { Profile } from '../generated/types.ts';

/** The cards that the player last picked for a level. Content may have lost some of them since. */
export function deckFor({ decks = {} }: Profile, level: string): string[] {
  return (Object.hasOwn(decks, level) ? decks[level] : undefined) ?? [];
}

export function withDeck(profile: Profile, level: string, cards: readonly string[]): Profile {
  return { ...profile, decks: { ...profile.decks, [level]: [...cards] } };
}
