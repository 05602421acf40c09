import { describe, expect, it } from 'vitest';
import { createStream } from '../../../runtime/sim/random.ts';
import { lootTables } from '../loot/odds.fixture.ts';
import { effortOf, Gathering } from './recipe-effort.ts';
import { stacks } from './recipe.fixture.ts';

const loot = lootTables({
  nine: { entries: 'a b c d e f g h i'.split(' ').map((item) => ({ item })) },
  levels: {
    entries: [
      { table: 'nine', weight: 3 },
      { table: 'nine', level: 2 },
    ],
  },
  sure: { entries: [{ item: 'a', count: 2 }] },
  coin: {
    entries: [
      { item: 'silver', weight: 85 },
      { item: 'coins', count: 30, countMax: 90, weight: 15 },
    ],
  },
  zombie: {
    pick: 'each',
    entries: [
      { item: 'a', chance: 0.25 },
      { table: 'coin', chance: 0.3 },
    ],
  },
  chest: { rolls: 1, rollsMax: 3, entries: [{ table: 'coin', count: 2, countMax: 5 }, { weight: 4 }] },
});
const bank = (drop) => (drop.item === 'silver' ? { ...drop, item: 'coins', count: drop.count * 10 } : drop);
const from = (table, misses = 0) =>
  new Gathering(loot, { noun: table, picks: [[{ table, weight: 1 }, { weight: misses }]] }, bank);

describe('the mean number of tries', () => {
  it.each([
    ['one of nine', from('nine'), 'a', 9],
    ['three of nine, in any order', from('nine'), 'a b c', 9 / 3 + 9 / 2 + 9],
    ['a level that a quarter of drops reach', from('levels'), 'a@2', 36],
    ['a level that every drop reaches', from('levels'), 'a', 9],
    ['five from certain pairs', from('sure'), 'a*5', 3],
    ['a source that mostly misses', from('sure', 9), 'a*130', 650],
    ['a very large count', from('sure'), 'a*1000000000', 5e8],
  ])('is the textbook figure for %s', (_, source, cost, tries) => {
    expect(source.meanTries(stacks(cost)) / tries).toBeCloseTo(1, 2);
  });

  it.each([
    ['nine', 'a*3 b*2 c', 0.04],
    ['zombie', 'coins*100 a*4', 0.05],
    ['zombie', 'coins*450', 0.04],
    ['chest', 'coins*150', 0.04],
    ['levels', 'a a@2', 0.1],
  ])('agrees with the game’s own rolls of %s for %s', (table, cost, tolerance) => {
    const [source, stream] = [from(table), createStream('effort')];
    const runs = Array.from({ length: 1000 }, () => source.roll(stacks(cost), stream));
    const rolled = runs.reduce((sum, run) => sum + run) / runs.length;
    expect(Math.abs(source.meanTries(stacks(cost)) / rolled - 1)).toBeLessThan(tolerance);
  });
});

it('counts each item against the first source that drops it, and names what none drops', () => {
  const { shares, missing } = effortOf([from('zombie'), from('nine')], stacks('a b a@3'));
  expect(shares.map(({ source, tries }) => [source.noun, Math.round(tries)])).toEqual([
    ['zombie', 4],
    ['nine', 9],
  ]);
  expect(missing).toEqual(stacks('a@3'));
});
