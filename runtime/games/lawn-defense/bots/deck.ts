import { best } from '../../../sim/best.ts';
import type { Battle } from '../rules/battle.ts';
import { cardsOnOffer } from '../rules/cards.ts';
import { COLUMNS } from '../rules/field.ts';
import type { PlantKit } from '../rules/kits.ts';
import { damagePerSecond, hitsSlope, rangeOf, roleOf } from './roles.ts';
import type { Role } from './roles.ts';

/** Damage a second, with more for a gun that hits several zombies or slows them, and less for a short range. */
export function strengthOf(kit: PlantKit): number {
  const { fume, splash, chill } = kit.does;
  const crowd = fume ? 2.5 : 1 + 2 * (splash?.share ?? 0);
  return (damagePerSecond(kit) * crowd * Math.min(1, rangeOf(kit) / (COLUMNS - 2))) / (chill?.factor ?? 1);
}

/** What the level requires, then one card for each need, the most pressing first. */
export function chooseDeck(battle: Battle): string[] {
  const offered = cardsOnOffer(battle)
    .map((id) => battle.plant(id))
    .filter((kit) => !battle.isAsleep(kit));
  const deck = new Set(battle.waves.requiredCards);
  const take = (role: Role, worth: (kit: PlantKit) => number): void => {
    const kits = offered.filter((kit) => roleOf(kit) === role && !hitsSlope(battle, kit, 0));
    const kit = best(kits, worth);
    if (kit) deck.add(kit.id);
  };
  const cheapest = ({ cost }: PlantKit): number => -cost;
  take('sun', cheapest);
  if (!battle.waves.rows.some(({ groups }) => groups.some(({ zombie }) => battle.zombie(zombie).does.boss)))
    take('gun', cheapest);
  take('gun', strengthOf);
  take('gun', (kit) => (kit.cost > 0 && !kit.does.chill ? strengthOf(kit) / kit.cost : 0));
  if (battle.lawn.fogColumns > COLUMNS / 2) take('lamp', cheapest);
  take('bomb', ({ does }) => does.explode?.lanes ?? 0);
  take('wall', ({ health }) => health);
  take('bomb', ({ does }) => does.explode?.columns ?? 0);
  take('mine', cheapest);
  for (const { id } of offered) deck.add(id);
  return [...deck].slice(0, battle.player.cardSlots);
}
