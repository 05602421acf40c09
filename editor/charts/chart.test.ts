import { expect, it } from 'vitest';
import { histogram, readings } from './chart.ts';

const axes = { title: 'Chart', x: { label: 'X' }, y: { label: 'Y' } };
const series = (name, ...ys) => ({ name, points: ys.map((y, x) => ({ x, y })) });

it('reads a band with its line, and leaves a missing point empty', () => {
  const banded = { name: 'A', points: [{ x: 1, y: 1234.4, low: 0.5, high: 2000 }] };
  expect(readings({ ...axes, kind: 'lines', series: [banded, series('B', 7)] })).toEqual([
    { x: 0, cells: ['', '7'] },
    { x: 1, cells: ['1,234 (0.5 to 2,000)', ''] },
  ]);
});

it('scales shares to 100, and leaves nothing at 0', () => {
  const chart = { ...axes, kind: 'shares', series: [series('A', 1, 0), series('B', 3, 0)] };
  expect(readings(chart).map(({ cells }) => cells)).toEqual([
    ['25', '75'],
    ['0', '0'],
  ]);
});

it.each([
  [
    'wide values in round bins',
    [0, 4, 6, 48, 100],
    10,
    [
      [0, 2],
      [10, 1],
      [50, 1],
      [100, 1],
    ],
  ],
  [
    'whole numbers in bins no finer than 1',
    [3, 3, 4],
    1,
    [
      [3, 2],
      [4, 1],
    ],
  ],
  ['one value in one bin', [2, 2], 1, [[2, 2]]],
  ['no values in no bins', [], 1, []],
])('counts %s', (_, values, step, counts) => {
  const chart = histogram(axes, [{ name: 'Runs', values }], 10);
  expect([chart.x.step, chart.series[0].points.map(({ x, y }) => [x, y])]).toEqual([step, counts]);
});
