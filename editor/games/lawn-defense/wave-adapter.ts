import { rowOf } from '../../../runtime/content/catalog.ts';
import { loadContent } from '../../../runtime/games/lawn-defense/rules/content.ts';
import { zombieKit } from '../../../runtime/games/lawn-defense/rules/kits.ts';
import { forecastWave } from '../../../runtime/games/lawn-defense/wave-forecast.ts';
import type { Sending, WaveAdapter } from '../../waves/wave-adapter.ts';

export const lawnWaves: WaveAdapter = {
  unitKey: 'zombie',
  extra: { key: 'lane', heading: 'Lane' },
  units: 'Zombies',
  armours: ['Body', 'Helmet', 'Shield'],
  flagKey: 'flag',
  pool: { budgetKey: 'points', key: 'pool' },
  forecast(catalog, document) {
    const content = loadContent(catalog);
    const waves = catalog.document(document, 'lawn-defense/waves');
    const sending = (unit: string, count: number): Sending => {
      const { health, does } = zombieKit(rowOf(content.zombies, unit));
      const worn = ['helmet', 'shield'].map((kind) => (does.armour?.kind === kind ? does.armour.health : 0));
      return { unit, count, health: [health, ...worn] };
    };
    return waves.rows.map(({ groups }, index) => {
      const { leader, drawn, health } = forecastWave(content, waves, index);
      return {
        groups: groups.map(({ zombie, count }) => sending(zombie, count)),
        drawn: [
          ...[...drawn].map(([zombie, count]) => sending(zombie, count)),
          ...(leader ? [sending(leader, 1)] : []),
        ],
        range: { low: health.least, high: health.most },
      };
    });
  },
};
