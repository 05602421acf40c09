import type { ComputedColumn } from '../../sim/game.ts';
import { sumOf } from '../../sim/sums.ts';
import type { WavesDocument } from './generated/types.ts';
import { wavesOf } from './rules/content.ts';
import type { LawnContent } from './rules/content.ts';
import { STREET_X } from './rules/field.ts';
import { fullHealth, plantKit, zombieKit } from './rules/kits.ts';
import type { PlantKit, ZombieKit } from './rules/kits.ts';
import { forecastWave } from './wave-forecast.ts';

type Column = ComputedColumn<LawnContent>;

/** On average, to one zombie that stands in range. */
export function damagePerSecond({ does: { fume, shoot, lob, crit, burn } }: PlantKit): number {
  const attack = fume ?? shoot ?? lob;
  if (!attack) return 0;
  const hits = attack.type === 'shoot' ? attack.count + attack.extraChance : 1;
  const struck =
    (hits * attack.damage * (crit ? 1 + crit.chance * (crit.factor - 1) : 1)) / attack.intervalSeconds;
  return struck + (burn ? burn.damagePerSecond * Math.min(1, burn.seconds / attack.intervalSeconds) : 0);
}

/** Once it is grown. */
export function sunPerMinute({ does: { produce, grow } }: PlantKit): number {
  return produce ? (60 * (produce.sun + (grow?.extraSun ?? 0))) / produce.intervalSeconds : 0;
}

function waveHealth(content: LawnContent, waves: WavesDocument, index: number): number {
  return forecastWave(content, waves, index).health.mean;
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
    return waves && sumOf(waves.rows.map((_, index) => waveHealth(content, waves, index)));
  }),
];
