import { rowOf } from '../../content/catalog.ts';
import type { ComputedColumn } from '../../sim/game.ts';
import type { WavesDocument } from './generated/types.ts';
import { wavesOf } from './rules/content.ts';
import type { LawnContent } from './rules/content.ts';
import { STREET_X } from './rules/field.ts';
import { fullHealth, plantKit, zombieKit } from './rules/kits.ts';
import type { PlantKit, ZombieKit } from './rules/kits.ts';

type Column = ComputedColumn<LawnContent>;

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** On average, to one zombie that stands in range. */
function damagePerSecond({ does: { fume, shoot, lob, crit, burn } }: PlantKit): number {
  const attack = fume ?? shoot ?? lob;
  if (!attack) return 0;
  const hits = attack.type === 'shoot' ? attack.count + attack.extraChance : 1;
  const struck =
    (hits * attack.damage * (crit ? 1 + crit.chance * (crit.factor - 1) : 1)) / attack.intervalSeconds;
  return struck + (burn ? burn.damagePerSecond * Math.min(1, burn.seconds / attack.intervalSeconds) : 0);
}

/** Once it is grown. */
function sunPerMinute({ does: { produce, grow } }: PlantKit): number {
  return produce ? (60 * (produce.sun + (grow?.extraSun ?? 0))) / produce.intervalSeconds : 0;
}

/** The mean health of what a wave sends, armour included, if the lawn has a lane for all of its pool. */
function waveHealth({ zombies, rules }: LawnContent, waves: WavesDocument, index: number): number {
  const wave = waves.rows[index];
  if (!wave) return 0;
  const healthOf = (id: string): number => fullHealth(zombieKit(rowOf(zombies, id)));
  const pool = waves.pool
    .filter(({ fromWave }) => fromWave <= index + 1)
    .map(({ zombie, weight }) => ({
      weight,
      points: rowOf(zombies, zombie).points,
      health: healthOf(zombie),
    }));
  // What each budget buys follows from what the smaller ones do.
  const bought: number[] = [];
  for (let left = 0; left <= wave.points; left++) {
    const open = pool.filter(({ points, weight }) => points <= left && weight > 0);
    const sums = open.map(({ weight, points, health }) => weight * (health + (bought[left - points] ?? 0)));
    bought.push(open.length > 0 ? total(sums) / total(open.map(({ weight }) => weight)) : 0);
  }
  const listed = total(wave.groups.map(({ zombie, count }) => count * healthOf(zombie)));
  return (bought.at(-1) ?? 0) + listed + (wave.flag ? healthOf(rules.waves.flagZombie) : 0);
}

function column(schema: string, title: string, figure: Column['value']): Column {
  return {
    schema,
    title,
    value(...row) {
      const value = figure(...row) ?? 0;
      return value > 0 && Number.isFinite(value) ? value : undefined;
    },
  };
}

function plantColumn(title: string, figure: (first: PlantKit, best: PlantKit) => number): Column {
  return column('lawn-defense/plants', title, ({ plants }, id) => {
    const plant = plants.get(id);
    return plant && figure(plantKit(plant, 1), plantKit(plant, plant.tiers.length + 1));
  });
}

function zombieColumn(title: string, figure: (kit: ZombieKit) => number): Column {
  return column('lawn-defense/zombies', title, ({ zombies }, id) => {
    const zombie = zombies.get(id);
    return zombie && figure(zombieKit(zombie));
  });
}

export const columns: Column[] = [
  plantColumn('Damage a second', damagePerSecond),
  plantColumn('Damage a second for 100 sun', (kit) => (100 * damagePerSecond(kit)) / kit.cost),
  plantColumn('Damage a second, top tier', (_, best) => damagePerSecond(best)),
  plantColumn('Sun a minute', sunPerMinute),
  plantColumn('Sun a minute, top tier', (_, best) => sunPerMinute(best)),
  zombieColumn('Damage to kill', fullHealth),
  zombieColumn('Health a point', (kit) => fullHealth(kit) / kit.points),
  zombieColumn('Seconds to cross', ({ secondsPerCell, does: { vault, raid, boss, flee } }) =>
    (raid ?? boss ?? flee) ? 0 : (STREET_X * secondsPerCell) / (vault?.runFactor ?? 1),
  ),
  column('lawn-defense/waves', 'Mean health', (content, id, document) => {
    const waves = content.catalog.document(document, 'lawn-defense/waves');
    return waveHealth(
      content,
      waves,
      waves.rows.findIndex((row) => row.id === id),
    );
  }),
  column('levels', 'Mean health of all waves', (content, id) => {
    const waves = content.levels.has(id) ? wavesOf(content, id) : undefined;
    return waves && total(waves.rows.map((_, index) => waveHealth(content, waves, index)));
  }),
];
