import { expect, it } from 'vitest';
import { compareAll } from '../analysis/balance/compare.ts';
import { levelCurve, sweepChart, waveCurve } from './lab-charts.ts';
import { inTellingOrder } from './telling-order.ts';

const run = (result, metrics = {}, seed = '1') => ({ seed, result, score: 0, ticks: 0, metrics, hash: '' });
const line = (chart) => chart.series[0].points.map(({ x, y }) => [x, y].join(':'));

it('counts a lost run as past the waves before its last, and a won one as past all', () => {
  const runs = [
    run('lost', { wave: 2 }),
    run('lost', { wave: 3 }),
    run('lost', { wave: 3 }),
    run('won', { wave: 3 }),
  ];
  expect(line(waveCurve('casual', runs))).toEqual(['1:100', '2:75', '3:25']);
  expect(waveCurve('casual', [run('won')])).toBeUndefined();
});

it('draws no point for a level that has no run yet', () => {
  const levels = [
    { level: 'a', runs: [run('won'), run('timeout')] },
    { level: 'b', runs: [] },
  ];
  expect(line(levelCurve('casual', levels))).toEqual(['0:50']);
});

it('plots a sweep by value, with the draft and the target in the units of the axes', () => {
  const points = [
    { value: 9, runs: [run('lost')] },
    { value: 3, runs: [run('won')] },
  ];
  const chart = sweepChart(
    { knob: { label: 'health', value: 5 }, bot: 'casual', measure: 'winRate', target: 0.4 },
    points,
  );
  expect(line(chart)).toEqual(['3:100', '9:0']);
  expect(chart.guides.map(({ axis, value }) => axis + value)).toEqual(['x5', 'y40']);
});

it('tells of the clearest change first, then of noise, then of what stayed the same', () => {
  const side = (metrics) => [0, 1, 2, 3].map((seed) => run('won', metrics(seed), String(seed)));
  const before = side(() => ({ noisy: 5, rough: 0, sharp: 0 }));
  const after = side((seed) => ({ noisy: 3 + seed, rough: 100 + 20 * seed, sharp: 2 }));
  const order = inTellingOrder(compareAll(before, after)).map(({ measure }) => measure);
  expect(order).toEqual(['sharp', 'rough', 'noisy', 'winRate', 'score', 'seconds']);
});
