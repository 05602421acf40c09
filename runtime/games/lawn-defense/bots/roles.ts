// What a card is good for, read from its behaviours, so that a new plant needs no change to a bot.
import { reachOf } from '../rules/attacks.ts';
import type { Battle } from '../rules/battle.ts';
import { middleOf } from '../rules/field.ts';
import type { PlantKit } from '../rules/kits.ts';

export type Role = 'sun' | 'gun' | 'biter' | 'bomb' | 'mine' | 'buster' | 'carrier' | 'lamp' | 'wall';

export function roleOf({ does }: PlantKit): Role {
  if (does.carry) return 'carrier';
  if (does.bust) return 'buster';
  if (does.explode) return does.explode.trigger === 'touch' ? 'mine' : 'bomb';
  if (does.produce) return 'sun';
  if (does.swallow) return 'biter';
  if (does.fume ?? does.shoot ?? does.lob) return 'gun';
  return does.light ? 'lamp' : 'wall';
}

/** To a lone zombie. */
export function damagePerSecond({ does: { fume, shoot, lob } }: PlantKit): number {
  const attack = fume ?? shoot ?? lob;
  if (!attack) return 0;
  const shots = attack.type === 'shoot' ? attack.count + attack.extraChance : 1;
  return (attack.damage * shots) / attack.intervalSeconds;
}

export function rangeOf({ does }: PlantKit): number {
  return (does.swallow ?? does.fume ?? does.shoot ?? does.lob)?.range ?? 0;
}

/** The farthest x that it harms from a column. */
export function reachFrom(battle: Battle, kit: PlantKit, column: number): number {
  return kit.does.shoot ? reachOf(battle, column, rangeOf(kit)) : middleOf(column) + rangeOf(kit);
}

export function hitsSlope(battle: Battle, kit: PlantKit, column: number): boolean {
  return kit.does.shoot !== undefined && column < battle.lawn.slopeColumns;
}
