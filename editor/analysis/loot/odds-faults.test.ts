import { expect, it } from 'vitest';
import { deadEntries } from './odds-faults.ts';
import { amountText, chanceText } from './odds-wording.ts';
import { lootTables } from './odds.fixture.ts';

it('says why each entry can never drop, through nested tables', () => {
  const tables = lootTables({
    top: {
      entries: [
        { item: 'light', weight: 0 },
        { item: 'unlucky', chance: 0 },
        { item: 'none', count: 0 },
        { item: 'sometimes', count: 0, countMax: 1 },
        { weight: 0 },
        { table: 'idle' },
        { table: 'all' },
      ],
    },
    idle: { rolls: 0, entries: [{ item: 'waiting' }] },
    all: { pick: 'each', entries: [{ item: 'weightless', weight: 0 }] },
    elsewhere: { entries: [{ item: 'apart', chance: 0 }] },
  });
  expect(deadEntries(tables, 'top').map(({ table, index, reason }) => [table, index, reason])).toEqual([
    ['top', 0, 'its weight is 0'],
    ['top', 1, 'its chance is 0'],
    ['top', 2, 'its count is 0'],
    ['top', 5, 'idle drops nothing'],
    ['idle', 0, 'idle makes no rolls'],
  ]);
});

it('never rounds a chance to impossible or to certain', () => {
  expect([0, 1e-9, 0.0006, 1 / 9, 0.9996, 1].map(chanceText)).toEqual([
    '0%',
    '<0.001%',
    '0.06%',
    '11.1%',
    '>99.9%',
    '100%',
  ]);
  expect([0.12345, 12.34, 3837.2].map(amountText)).toEqual(['0.123', '12.3', '3,837']);
});
