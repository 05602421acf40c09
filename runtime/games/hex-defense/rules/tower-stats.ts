import { rowOf } from '../../../content/catalog.ts';
import { applyModifiers } from '../../../sim/modifiers.ts';
import type { Behaviour, Tower } from '../generated/types.ts';
import type { HexContent } from './content.ts';

const levelled = new WeakMap<HexContent, Map<string, Tower[]>>();

/** A tower's row as it is at a level. */
export function statsOf(content: HexContent, { type, level }: { type: string; level: number }): Tower {
  const known = levelled.get(content)?.get(type)?.[level];
  if (known) return known;
  const byType = levelled.get(content) ?? new Map<string, Tower[]>();
  levelled.set(content, byType);
  const levels = byType.get(type) ?? [];
  byType.set(type, levels);
  const modifiers = (): HexContent['rules']['towerLevels']['eachLevel'] =>
    Array.from({ length: level - 1 }, () => content.rules.towerLevels.eachLevel).flat();
  return (levels[level] = applyModifiers(rowOf(content.towers, type), modifiers()));
}

export function roleOf(content: HexContent, { type }: { type: string }): Tower['role'] {
  return rowOf(content.towers, type).role;
}

/** An attacker is any tower that spends ore, an aura included. */
export function isAttacker({ role }: Tower): boolean {
  return role === 'base' || role === 'crafted';
}

export function behaviourOf<Type extends Behaviour['type']>(
  { behaviours }: Tower,
  type: Type,
): Extract<Behaviour, { type: Type }> | undefined {
  return behaviours.find(
    (behaviour): behaviour is Extract<Behaviour, { type: Type }> => behaviour.type === type,
  );
}

export function atLevel(byLevel: readonly number[], level: number): number {
  return byLevel[Math.min(level, byLevel.length) - 1] ?? 1;
}

/** Before armour, with every target that it can aim at in range. Forks and bursts come on top. */
export function damagePerSecond(tower: Tower): number {
  const sweep = behaviourOf(tower, 'sweep');
  const poison = behaviourOf(tower, 'poison');
  const targets = behaviourOf(tower, 'shoot')?.targets ?? (sweep ? sweep.sectorDegrees / 360 : 1);
  const doses = poison ? Math.min(poison.stacks, poison.seconds * tower.shotsPerSecond) : 0;
  return targets * (tower.damage * tower.shotsPerSecond + doses * (poison?.damagePerSecond ?? 0));
}

export function orePerSecond(tower: Tower): number {
  return tower.behaviours.reduce(
    (sum, behaviour) => sum + (behaviour.type === 'aura' ? behaviour.orePerSecond : 0),
    tower.orePerShot * tower.shotsPerSecond,
  );
}
