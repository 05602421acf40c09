import type { Plant } from './generated/types.ts';

/** Where to hold a plant's clips for its picture: grown and armed, as a player knows it. */
export function portraitClips(
  { behaviours }: Pick<Plant, 'behaviours'>,
  tier: number,
): Record<string, number> {
  const isMine = behaviours.some((does) => does.type === 'explode' && does.trigger === 'touch');
  return { tier, idle: 0, grow: 1, ...(isMine && { arm: 1 }) };
}
