// The hall of fame: each mode's best runs.
import { rowOf } from '../../../content/catalog.ts';
import type { Outcome, Setup } from '../../../sim/game.ts';
import type { Feat, ModeCard, Profile } from '../generated/types.ts';
import type { LawnContent } from '../rules/content.ts';

/** In the order of the hall. */
export function modeCards({ catalog }: LawnContent): ModeCard[] {
  return [...catalog.rows('mode', 'lawn-defense/modes').values()];
}

export function cardOf(content: LawnContent, level: string): ModeCard | undefined {
  const { mode } = rowOf(content.levels, level);
  return modeCards(content).find(({ id }) => id === (mode === 'standard' ? 'adventure' : mode));
}

export function featsOf({ fame = {} }: Profile, mode: string): Feat[] {
  return (Object.hasOwn(fame, mode) ? fame[mode] : undefined) ?? [];
}

/** Below zero when `a` ranks higher: a win first, then the mode's own measure, then the score. */
function compare({ rankedBy, lowestWins }: ModeCard, a: Feat, b: Feat): number {
  const measure = ({ figures, won }: Feat): number => {
    const value = rankedBy === undefined ? 0 : (figures[rankedBy] ?? 0);
    if (!lowestWins) return value;
    // To lose quickly is no feat.
    return won ? -value : 0;
  };
  return Number(b.won) - Number(a.won) || measure(b) - measure(a) || b.score - a.score;
}

/** A run that scored nothing is left out, and a tie goes to the earlier one. */
export function enterFame(
  content: LawnContent,
  profile: Profile,
  { level }: Setup,
  { result, score, metrics, unranked }: Outcome,
  now: number,
): Profile {
  const card = cardOf(content, level);
  if (!card || unranked || score <= 0) return profile;
  const kept = [...card.figures.map(({ metric }) => metric), card.rankedBy ?? []].flat();
  const figures = Object.fromEntries(kept.map((metric) => [metric, metrics[metric] ?? 0]));
  const feats = [...featsOf(profile, card.id), { level, won: result === 'won', score, at: now, figures }]
    .toSorted((a, b) => compare(card, a, b))
    .slice(0, card.places);
  return { ...profile, fame: { ...profile.fame, [card.id]: feats } };
}

/** The place, from 1, that a run took between two states of a profile. */
export function placeTaken(before: Profile, after: Profile, mode: string): number | undefined {
  const known = featsOf(before, mode).map((feat) => JSON.stringify(feat));
  const index = featsOf(after, mode).findIndex((feat) => !known.includes(JSON.stringify(feat)));
  return index < 0 ? undefined : index + 1;
}
