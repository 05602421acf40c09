import { sumOf } from '../../runtime/sim/sums.ts';
import type { Chart, Series } from '../charts/chart.ts';
import { countOf, healthOf } from './wave-adapter.ts';
import type { Forecast, Sending, WaveAdapter } from './wave-adapter.ts';

const WAVE = { label: 'Wave' };
/** From the weakest wave to the strongest. Past this the early waves would lie flat on the axis. */
const WIDEST_LINEAR_RANGE = 200;

function everyone({ groups, drawn }: Forecast): Sending[] {
  return [...groups, ...drawn];
}

/** Health, count and armour mix across the waves. */
export function waveCharts({ units, armours, pool }: WaveAdapter, waves: readonly Forecast[]): Chart[] {
  const series = (name: string, figure: (wave: Forecast) => number): Series => ({
    name,
    points: waves.map((wave, index) => ({ x: index + 1, y: figure(wave) })),
  });
  const health = waves.map((wave, index) => ({ x: index + 1, y: healthOf(everyone(wave)), ...wave.range }));
  const byLuck = health.some(({ low, high }) => low !== high);
  const totals = health.map(({ y }) => y).toSorted((a, b) => a - b);
  const [least = 0, most = 0] = [totals[0], totals.at(-1)];
  const isLog = least > 0 && most / least > WIDEST_LINEAR_RANGE;
  const healthIn = (armour: number) => (wave: Forecast) =>
    sumOf(everyone(wave), (sending) => sending.count * (sending.health[armour] ?? 0));
  return [
    {
      title: isLog ? 'Health, log scale' : 'Health',
      kind: 'lines',
      x: WAVE,
      y: { label: 'Health', unit: 'HP', isLog },
      series: [{ name: byLuck ? 'Mean' : 'Whole wave', points: health }],
      band: byLuck ? 'Least to most' : undefined,
    },
    {
      title: 'Count',
      kind: 'bars',
      x: WAVE,
      y: { label: units },
      series: [
        series('In groups', ({ groups }) => countOf(groups)),
        ...(pool ? [series('Drawn', ({ drawn }) => countOf(drawn))] : []),
      ],
    },
    {
      title: 'Armour mix',
      kind: 'shares',
      x: WAVE,
      y: { label: 'Health', unit: '%' },
      series: armours.map((name, armour) => series(name, healthIn(armour))),
    },
  ];
}
