import { expect, it } from 'vitest';
import { expectedLoot, rollLoot } from './loot.ts';
import { createStream } from './random.ts';

const entry = (more) => ({ weight: 1, chance: 1, count: 1, ...more });
const tables = new Map(
  [
    {
      id: 'gems',
      pick: 'one',
      rolls: 1,
      entries: [entry({ item: 'ruby', weight: 3 }), entry({ item: 'opal', level: 5 })],
    },
    {
      id: 'chest',
      pick: 'one',
      rolls: 1,
      rollsMax: 3,
      entries: [entry({ table: 'gems', level: 2, count: 2 }), entry({})],
    },
    {
      id: 'foe',
      pick: 'each',
      rolls: 1,
      entries: [
        entry({ item: 'coin', count: 2, countMax: 6 }),
        entry({ table: 'chest', chance: 0.25 }),
        entry({ item: 'never', chance: 0 }),
      ],
    },
  ].map((table) => [table.id, table]),
);

// A chest is rolled twice on average, is half empty, and holds two gems otherwise: 2 gems. A foe has 1/4 of one.
const BY_HAND = [
  { item: 'coin', level: 1, count: 4 },
  { item: 'ruby', level: 2, count: 0.375 },
  { item: 'opal', level: 5, count: 0.125 },
];

it('works out the mean through nested tables, chances, rolls and ranges', () => {
  expect(expectedLoot(tables, 'foe')).toEqual(BY_HAND);
});

it('rolls that mean, and nothing else', () => {
  const stream = createStream('loot');
  const rolls = 40_000;
  const drops = Array.from({ length: rolls }, () => rollLoot(tables, 'foe', stream)).flat();
  expect(new Set(drops.map(({ item, level }) => `${item} ${level}`))).toEqual(
    new Set(['coin 1', 'ruby 2', 'opal 5']),
  );
  for (const { item, count } of BY_HAND) {
    const mean = drops.reduce((sum, drop) => sum + (drop.item === item ? drop.count : 0), 0) / rolls;
    expect(Math.abs(mean / count - 1)).toBeLessThan(0.05);
  }
});
