import type { ChanceBonus } from '../../sim/game.ts';
import type { LawnContent } from './rules/content.ts';
import { playerStats } from './rules/kits.ts';

/** Each level of a perk that changes how often loot drops, and the rules' own factor if that is not 1. */
export function chanceBonuses(content: LawnContent): ChanceBonus[] {
  const plain = playerStats(content, []).dropChance;
  const perks = [...content.perks.values()].flatMap(({ name, levels }) =>
    levels.map(({ modifiers }, index) => ({
      perk: { name, level: index + 1 },
      factor: playerStats(content, modifiers).dropChance,
    })),
  );
  return [...(plain === 1 ? [] : [{ factor: plain }]), ...perks.filter(({ factor }) => factor !== plain)];
}
