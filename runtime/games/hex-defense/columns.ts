import type { ComputedColumn } from '../../sim/game.ts';
import type { Tower, Wave } from './generated/types.ts';
import type { HexContent } from './rules/content.ts';
import { armourMultiplier } from './rules/damage.ts';
import { damagePerSecond, orePerSecond } from './rules/tower-stats.ts';

type Column = ComputedColumn<HexContent>;

function towerColumn(title: string, figure: (tower: Tower) => number): Column {
  return {
    schema: 'hex-defense/towers',
    title,
    value(content, id) {
      const tower = content.towers.get(id);
      const value = tower ? figure(tower) : 0;
      return value > 0 && Number.isFinite(value) ? value : undefined;
    },
  };
}

function toughnessColumn(title: string, damageType: 'physical' | 'magic'): Column {
  return {
    schema: 'hex-defense/enemies',
    title,
    value({ enemies, rules }, id) {
      const enemy = enemies.get(id);
      return enemy && enemy.health / armourMultiplier(rules.armourFactor, enemy, damageType);
    },
  };
}

function waveColumn(
  title: string,
  figure: (content: HexContent, group: Wave['groups'][number]) => number,
): Column {
  return {
    schema: 'hex-defense/waves',
    title,
    value(content, id, document) {
      const wave = content.catalog.document(document, 'hex-defense/waves').rows.find((row) => row.id === id);
      return wave?.groups.reduce((sum, group) => sum + figure(content, group), 0);
    },
  };
}

export const columns: Column[] = [
  towerColumn('Damage a second', damagePerSecond),
  towerColumn('Damage an ore', (tower) => damagePerSecond(tower) / orePerSecond(tower)),
  toughnessColumn('Physical damage to kill', 'physical'),
  toughnessColumn('Magic damage to kill', 'magic'),
  waveColumn('Enemies', (_content, { count }) => count),
  waveColumn(
    'Total health',
    ({ enemies }, { enemy, count, health }) => count * health * (enemies.get(enemy)?.health ?? 0),
  ),
];
