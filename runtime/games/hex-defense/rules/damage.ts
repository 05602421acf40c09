import { rowOf } from '../../../content/catalog.ts';
import type { DamageType, Enemy } from '../generated/types.ts';
import type { HexContent } from './content.ts';
import type { HexState, LedgerEntry, Walker } from './state.ts';

/** The share of a hit that gets through. Negative armour gives more than 1. */
export function armourMultiplier(factor: number, enemy: Enemy, damageType: DamageType): number {
  if (damageType === 'pure') return 1;
  const armour = damageType === 'physical' ? enemy.physicalArmour : enemy.magicArmour;
  return 1 - (factor * armour) / (1 + factor * Math.abs(armour));
}

export function fullHealth(content: HexContent, walker: Walker): number {
  return rowOf(content.enemies, walker.type).health * walker.healthScale;
}

export function healthLeft(content: HexContent, walker: Walker): number {
  return Math.max(0, fullHealth(content, walker) - walker.damageTaken);
}

/** Finds or opens a dealer's entry in this wave's ledger. */
export function ledgerIndex(
  { ledger }: HexState,
  { cell, type, level }: Omit<LedgerEntry, 'damage'>,
): number {
  const index = ledger.findIndex((entry) => entry.cell === cell && entry.type === type);
  return index >= 0 ? index : ledger.push({ cell, type, level, damage: 0 }) - 1;
}

export function dealDamage(
  content: HexContent,
  state: HexState,
  walker: Walker,
  amount: number,
  damageType: DamageType,
  source: number,
): void {
  const enemy = rowOf(content.enemies, walker.type);
  const dealt = Math.max(0, amount) * armourMultiplier(content.rules.armourFactor, enemy, damageType);
  const entry = state.ledger[source];
  if (entry)
    entry.damage += Math.min(dealt, Math.max(0, enemy.health * walker.healthScale - walker.damageTaken));
  walker.damageTaken += dealt;
}
