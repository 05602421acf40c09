// What a wave sends, worked out exactly. The secret zombie and those in graves belong to no wave's plan.
import { rowOf } from '../../content/catalog.ts';
import { addTo, sumOf } from '../../sim/sums.ts';
import type { WavesDocument } from './generated/types.ts';
import type { LawnContent } from './rules/content.ts';
import { fullHealth, zombieKit } from './rules/kits.ts';

interface Spread {
  least: number;
  mean: number;
  most: number;
}

export interface WaveForecast {
  /** The flag's bearer, if it has one. */
  leader: string | undefined;
  /** How many of each zombie the pool gives on average. */
  drawn: ReadonlyMap<string, number>;
  /** Of all that comes, armour included. */
  health: Spread;
}

interface Entry {
  zombie: string;
  weight: number;
  points: number;
  health: number;
}

const NOTHING: Spread = { least: 0, mean: 0, most: 0 };

/** The chance of each entry at the next draw. */
function nextDraw(pool: readonly Entry[], left: number): (Entry & { chance: number })[] {
  const open = pool.filter(({ points, weight }) => points <= left && weight > 0);
  const weights = sumOf(open, ({ weight }) => weight);
  return open.map((entry) => ({ ...entry, chance: entry.weight / weights }));
}

function meanCounts(pool: readonly Entry[], budget: number): Map<string, number> {
  const counts = new Map<string, number>();
  /** The chance that exactly so many points are left at some draw. */
  const reached = new Map([[budget, 1]]);
  for (let left = budget; left > 0; left--) {
    const here = reached.get(left);
    if (here === undefined) continue;
    for (const { zombie, points, chance } of nextDraw(pool, left)) {
      addTo(counts, zombie, here * chance);
      addTo(reached, left - points, here * chance);
    }
  }
  return counts;
}

/** What each budget buys follows from what the smaller ones do. */
function healthBought(pool: readonly Entry[], budget: number): Spread {
  const bought: Spread[] = [];
  for (let left = 0; left <= budget; left++) {
    const draws = nextDraw(pool, left).map((entry) => ({
      ...entry,
      rest: bought[left - entry.points] ?? NOTHING,
    }));
    bought.push(
      draws.length === 0
        ? NOTHING
        : {
            least: Math.min(...draws.map(({ health, rest }) => health + rest.least)),
            mean: sumOf(draws, ({ chance, health, rest }) => chance * (health + rest.mean)),
            most: Math.max(...draws.map(({ health, rest }) => health + rest.most)),
          },
    );
  }
  return bought.at(-1) ?? NOTHING;
}

export function forecastWave(
  { zombies, rules }: LawnContent,
  waves: WavesDocument,
  index: number,
): WaveForecast {
  const { flag = false, points = 0, groups = [] } = waves.rows[index] ?? {};
  const healthOf = (id: string): number => fullHealth(zombieKit(rowOf(zombies, id)));
  const pool = waves.pool
    .filter(({ fromWave }) => fromWave <= index + 1)
    .map(({ zombie, weight }) => ({
      zombie,
      weight,
      points: rowOf(zombies, zombie).points,
      health: healthOf(zombie),
    }));
  const leader = flag ? rules.waves.flagZombie : undefined;
  const sure = groups.reduce(
    (sum, { zombie, count }) => sum + count * healthOf(zombie),
    leader ? healthOf(leader) : 0,
  );
  const { least, mean, most } = healthBought(pool, points);
  return {
    leader,
    drawn: meanCounts(pool, points),
    health: { least: sure + least, mean: sure + mean, most: sure + most },
  };
}
