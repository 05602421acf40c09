import type { Level } from '../../../content/generated/types.ts';
import type { Profile } from '../generated/types.ts';
import { plantsReached } from '../rules/cards.ts';
import type { LawnContent } from '../rules/content.ts';

/** `standard` is the mode of a level that names none. */
const CAMPAIGN_MODES = new Set(['adventure', 'standard']);

export function campaignOf({ levels }: LawnContent): Level[] {
  return [...levels.values()].filter(({ mode }) => CAMPAIGN_MODES.has(mode));
}

/** Each win opens the level after it. A level outside the campaign is always open. */
export function isOpen(content: LawnContent, { cleared }: Profile, level: string): boolean {
  const campaign = campaignOf(content);
  const before = campaign[campaign.findIndex(({ id }) => id === level) - 1];
  return !before || cleared.includes(before.id) || cleared.includes(level);
}

export function nextLevel(content: LawnContent, { cleared }: Profile): string | undefined {
  return campaignOf(content).find(({ id }) => !cleared.includes(id))?.id;
}

export function levelAfter(content: LawnContent, level: string): Level | undefined {
  return campaignOf(content).find((_, index, all) => all[index - 1]?.id === level);
}

/** A plant is the player's as soon as its first level is open. */
export function plantsOwned(content: LawnContent, profile: Profile): string[] {
  const furthest = campaignOf(content).findLast(({ id }) => isOpen(content, profile, id));
  return plantsReached(content, furthest?.id ?? '');
}
