import { describe, expect, it } from 'vitest';
import { rollLoot, scaleChances } from '../../../runtime/sim/loot.ts';
import { createStream, nextInt, pick } from '../../../runtime/sim/random.ts';
import { lootTables } from './odds.fixture.ts';
import { chanceIn, levelOdds, lootOdds, rollsNeeded } from './odds.ts';

const odds = (chance, expected) => ({
  chance: expect.closeTo(chance, 12),
  expected: expect.closeTo(expected, 12),
});
const oddsOf = (top, others = {}) => lootOdds(lootTables({ top, ...others }), 'top');
const coin = { entries: [{ item: 'gold' }, {}] };

describe('odds worked by hand', () => {
  it('shares picks by weight, adds up entries of one item, and leaves out what cannot drop', () => {
    const entries = [
      { item: 'a', weight: 1 },
      { item: 'b', weight: 4, chance: 0.5, count: 3 },
      { item: 'a', weight: 2 },
      { item: 'never', weight: 0 },
      { weight: 3 },
    ];
    expect(oddsOf({ entries })).toMatchObject([
      { item: 'a', ...odds(0.3, 0.3) },
      { item: 'b', ...odds(0.2, 0.6) },
    ]);
  });

  it('tries each entry apart, whatever its weight', () => {
    const entries = [
      { item: 'a', chance: 0.5, weight: 0 },
      { item: 'a', chance: 0.2 },
    ];
    expect(oddsOf({ pick: 'each', entries })).toMatchObject([odds(1 - 0.5 * 0.8, 0.7)]);
  });

  it('counts a quantity of none as a miss', () => {
    expect(oddsOf({ entries: [{ item: 'a', count: 0, countMax: 3 }] })).toMatchObject([odds(0.75, 1.5)]);
  });

  it('averages over a range of rolls', () => {
    expect(oddsOf({ ...coin, rolls: 0, rollsMax: 2 })).toMatchObject([odds((0 + 0.5 + 0.75) / 3, 0.5)]);
  });

  it('passes a chance once, however often the nested table is then rolled', () => {
    const entries = [{ table: 'coin', chance: 0.4, count: 2, countMax: 3 }];
    const once = (0.4 * (0.75 + 0.875)) / 2;
    expect(oddsOf({ rolls: 2, entries }, { coin })).toMatchObject([odds(1 - (1 - once) ** 2, 1)]);
  });

  it('hands a level down to entries that have none', () => {
    const gems = { entries: [{ item: 'ruby' }, { item: 'jade', level: 5 }] };
    const entries = [{ table: 'gems', level: 3 }, { table: 'gems' }];
    const tables = lootTables({ top: { pick: 'each', entries }, gems });
    expect(lootOdds(tables, 'top')).toMatchObject([
      {
        item: 'ruby',
        ...odds(0.75, 1),
        levels: [
          { level: 1, ...odds(0.5, 0.5) },
          { level: 3, ...odds(0.5, 0.5) },
        ],
      },
      { item: 'jade', ...odds(0.75, 1), levels: [{ level: 5, ...odds(0.75, 1) }] },
    ]);
    expect(levelOdds(tables, 'top').map(({ level, chance }) => [level, chance])).toEqual([
      [1, 0.5],
      [3, 0.5],
      [5, 0.75],
    ]);
  });

  it('multiplies chances at every depth under a perk, up to certainty', () => {
    const inner = { entries: [{ item: 'a', chance: 0.1 }] };
    const tables = lootTables({ top: { entries: [{ table: 'inner', chance: 0.6 }] }, inner });
    expect(lootOdds(scaleChances(tables, 2), 'top')).toMatchObject([odds(0.2, 0.2)]);
  });

  it('gives nothing for an empty table', () => {
    expect(oddsOf({ entries: [] })).toEqual([]);
  });
});

it('says what many rolls give, and how many it takes', () => {
  expect(chanceIn(1 / 6, 4)).toBeCloseTo(671 / 1296, 12);
  expect([chanceIn(1, 0), chanceIn(1, 3), chanceIn(0, 3)]).toEqual([0, 1, 0]);
  expect(chanceIn(1e-20, 10) / 1e-19).toBeCloseTo(1, 12);
  expect([0.5, 0.9].map((goal) => rollsNeeded(0.01, goal))).toEqual([69, 230]);
  expect([rollsNeeded(0.5, 0.75), rollsNeeded(0.9, 0.9), rollsNeeded(1, 0.9)]).toEqual([2, 1, 1]);
  expect(rollsNeeded(0, 0.5)).toBe(Infinity);
});

function randomTables(stream) {
  const range = () => {
    const least = pick(stream, [0, 1, 1, 1, 2]);
    return [least, pick(stream, [undefined, least + 1, least + 2])];
  };
  const table = (inner) => {
    const [rolls, rollsMax] = range();
    const entries = Array.from({ length: nextInt(stream, 2, 3) }, (_, index) => {
      const [count, countMax] = range();
      const what = pick(stream, [{ item: 'a' }, { item: 'b' }, {}, ...inner, ...inner]);
      const [level, chance] = [pick(stream, [undefined, 2]), pick(stream, [1, 1, 0.6, 0.2])];
      return { ...what, level, chance, count, countMax, weight: nextInt(stream, index === 0 ? 1 : 0, 5) };
    });
    return { pick: pick(stream, ['one', 'each']), rolls, rollsMax, entries };
  };
  const [low, middle] = [{ table: 'low' }, { table: 'middle' }];
  const tables = lootTables({ low: table([]), middle: table([low]), top: table([low, middle]) });
  return scaleChances(tables, pick(stream, [1, 2]));
}

it('agrees with the game’s own rolls on random tables', () => {
  const ROLLS = 2000;
  let compared = 0;
  for (let seed = 0; seed < 30; seed++) {
    const stream = createStream('odds', seed);
    const tables = randomTables(stream);
    const rolls = Array.from({ length: ROLLS }, () => rollLoot(tables, 'top', stream));
    const items = lootOdds(tables, 'top');
    const compare = ({ chance, expected }, isWanted) => {
      const amounts = rolls.map((stacks) =>
        stacks.filter(isWanted).reduce((sum, { count }) => sum + count, 0),
      );
      const mean = (figure) => amounts.reduce((sum, amount) => sum + figure(amount), 0) / ROLLS;
      // Four and a half standard errors.
      const margin = (variance) => 4.5 * Math.sqrt(variance / ROLLS) + 1e-9;
      expect(Math.abs(mean(Math.sign) - chance)).toBeLessThan(margin(chance * (1 - chance)));
      const spread = mean((amount) => (amount - expected) ** 2);
      expect(Math.abs(mean(Number) - expected)).toBeLessThan(margin(spread));
      compared++;
    };
    expect(items.map(({ item }) => item)).toEqual(
      expect.arrayContaining([...new Set(rolls.flat().map(({ item }) => item))]),
    );
    for (const each of items) {
      compare(each, ({ item }) => item === each.item);
      for (const one of each.levels)
        compare(one, ({ item, level }) => item === each.item && level === one.level);
    }
    for (const one of levelOdds(tables, 'top')) compare(one, ({ level }) => level === one.level);
  }
  expect(compared).toBeGreaterThan(100);
});
