// What a tower is good for, worked out from its behaviours alone.
import { applyModifiers } from '../../../sim/modifiers.ts';
import { sumOf } from '../../../sim/sums.ts';
import type { Tower } from '../generated/types.ts';
import type { HexContent } from '../rules/content.ts';
import { armourMultiplier } from '../rules/damage.ts';
import { atLevel, behaviourOf, damagePerSecond, orePerSecond } from '../rules/tower-stats.ts';

export interface Output {
  damagePerSecond: number;
  orePerSecond: number;
}

/** How many enemies stand within one hex of another in a column, for each one in a tower's range. */
const BUNCHING = 0.3;

/** While it has `crowd` enemies in range, which is at least 1. Armour is left out. */
export function outputOf(tower: Tower, crowd: number): Output {
  const [shoot, sweep] = [behaviourOf(tower, 'shoot'), behaviourOf(tower, 'sweep')];
  const [fork, burst] = [behaviourOf(tower, 'fork'), behaviourOf(tower, 'burst')];
  const sector = sweep ? sweep.sectorDegrees / 360 : 1;
  const aimed = shoot ? Math.min(1, crowd / shoot.targets) : crowd;
  const near = (radius: number): number => (crowd - 1) * Math.min(1, radius * BUNCHING);
  const forks = fork ? fork.share * Math.min(fork.count, near(fork.radius)) : 0;
  const bursts = burst ? burst.share * near(burst.radius) : 0;
  // A beam pays only while it points at something.
  const busy = (sector * crowd) / (1 + sector * (crowd - 1));
  return {
    damagePerSecond: damagePerSecond(tower) * aimed * (1 + forks + bursts),
    orePerSecond: orePerSecond(tower) * busy,
  };
}

export function hasAura(tower: Tower): boolean {
  return behaviourOf(tower, 'aura') !== undefined;
}

/** A gun's stats inside the auras of a tower of this level. */
export function boosted(gun: Tower, { behaviours }: Tower, level: number): Tower {
  return applyModifiers(
    gun,
    behaviours
      .filter((behaviour) => behaviour.type === 'aura')
      .map(({ stat, factorByLevel }) => ({
        type: 'multiply',
        units: [],
        stat,
        value: atLevel(factorByLevel, level),
      })),
  );
}

/** The share of its damage that gets through, when it has to kill as much of every enemy. */
export function usualPiercing({ enemies, rules }: HexContent, { damageType }: Tower): number {
  const efforts = [...enemies.values()].map(
    (enemy) => 1 / armourMultiplier(rules.armourFactor, enemy, damageType),
  );
  return efforts.length / sumOf(efforts);
}
