import { expect, it } from 'vitest';
import { figuresOf, meets, parseCondition, searchSentence, sortedMaps, spreadOf } from './seed-search.ts';
import { dailySeeds, surveyOf } from './seed-survey.ts';

const maps = [
  { seed: 'a', metrics: { route: 10, distanceToOre: 2 } },
  { seed: 'b', metrics: { route: 30 } },
  { seed: 'c', metrics: { route: 20, distanceToOre: 0 } },
  { seed: 'd', metrics: { route: 20, distanceToOre: 2 } },
];
const figures = figuresOf({ mapFigures: { route: { title: 'Route length', unit: 'steps' } } }, maps);
const seedsOf = (list) => list.map(({ seed }) => seed).join('');
const conditionsOf = (...texts) => texts.map((text) => parseCondition(figures, text));

it('titles a figure that the game does not name', () => {
  expect(figures.map(({ title }) => title)).toEqual(['Route length', 'Distance to ore']);
});

it.each([
  [['route>=20'], 'bcd'],
  [['route > 20'], 'b'],
  [['route<20'], 'a'],
  [['route=20', 'distanceToOre<=1.5'], 'c'],
  [['distanceToOre<=99'], 'acd'],
])('finds the maps with %j', (texts, found) => {
  expect(seedsOf(maps.filter((map) => meets(map, conditionsOf(...texts))))).toBe(found);
});

it('names what is wrong with a condition', () => {
  expect(() => conditionsOf('route=>3')).toThrow('not a condition such as route>=10');
  expect(() => conditionsOf('rout>3')).toThrow('Did you mean "route"?');
});

it('keeps ties in order, and sorts a map without the figure last either way', () => {
  const sorted = (isDescending) => seedsOf(sortedMaps(maps, { name: 'distanceToOre', isDescending }));
  expect([sorted(false), sorted(true)]).toEqual(['cadb', 'adcb']);
});

it('sums a search up', () => {
  expect(searchSentence(1, 8, conditionsOf('route>=20', 'distanceToOre<2'))).toBe(
    '1 of 8 maps (12.5%) has route length at least 20 steps and distance to ore under 2.',
  );
  expect([spreadOf([4, 1, 2, 9]), spreadOf([])]).toEqual([{ least: 1, median: 3, most: 9 }, undefined]);
});

it('sets seeds that give no map apart from those that are not measured yet', () => {
  const results = [{ ok: false, error: 'No route.' }, undefined, { ok: true, value: { route: 1 } }];
  expect(surveyOf(['a', 'b', 'c'], (_, index) => results[index])).toEqual({
    maps: [{ seed: 'c', metrics: { route: 1 } }],
    failures: [{ seed: 'a', message: 'No route.' }],
  });
});

it('counts the coming days in UTC', () => {
  expect(dailySeeds(new Date('2028-02-28T23:30:00Z'), 3)).toEqual(['2028-02-28', '2028-02-29', '2028-03-01']);
});
