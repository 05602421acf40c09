import { expect, it } from 'vitest';
import { diceCatalog, game } from '../dice.fixture.ts';
import { findKnob, knobsIn, withKnob } from './knob.ts';
import { sweepValues, usualRange } from './sweep.ts';

const catalog = diceCatalog();
const find = (address) => findKnob(game, catalog, address);

it.each(['loot/points/rolls', 'dice/loot/points/rolls', 'loot/rows/1/rolls', 'loot.json#/rows/1/rolls'])(
  'finds a number as %s',
  (address) => {
    const knob = {
      document: 'loot',
      path: ['rows', 1, 'rolls'],
      label: 'points rolls',
      value: 20,
      integer: true,
    };
    expect(find(address)).toMatchObject(knob);
  },
);

it('finds a number in a scene, and one that is left to its default', () => {
  expect(find('scenes/felt/cup/position/2')).toMatchObject({ document: 'scenes/felt', value: 3 });
  expect(knobsIn(game, catalog, 'loot')).toContainEqual(find('loot/win/rolls'));
});

it.each([
  ['lot/win/rolls', 'dice has no document "lot". Did you mean "loot"?'],
  ['loot/wins/rolls', 'loot has no "wins". Did you mean "win"?'],
  ['loot/win/entries/1/chance', 'loot/win/entries has no "1".'],
  ['loot/win/pick', 'In loot.json, win pick is "one", not a number.'],
])('refuses %s', (address, message) => {
  expect(() => find(address)).toThrow(message);
});

it('changes a copy, and only to what the pipeline takes', () => {
  const chance = find('loot/win/entries/0/chance');
  const edited = withKnob(game, catalog, chance, 0.75);
  expect(Object.keys(edited.changesSince(catalog))).toEqual(['loot']);
  expect([catalog, edited].map((each) => each.rows('loot', 'loot').get('win').entries[0].chance)).toEqual([
    0.5, 0.75,
  ]);
  expect(() => withKnob(game, catalog, chance, 2)).toThrow(/chance cannot be 2\. dice\/loot\.json: /);
  const ranged = diceCatalog(({ loot }) => (loot.rows[1].rollsMax = 25));
  expect(() => withKnob(game, ranged, find('loot/points/rolls'), 30)).toThrow('rollsMax');
});

it('steps through values that a designer would write', () => {
  expect(sweepValues({ integer: false }, 0, 1, 4)).toEqual([0, 0.33, 0.67, 1]);
  expect(sweepValues({ integer: true }, 1, 3, 7)).toEqual([1, 2, 3]);
  expect(usualRange({ value: 0.8, maximum: 1 })).toEqual({ from: 0.4, to: 1 });
  expect(usualRange({ value: -3, integer: true })).toEqual({ from: -6, to: -1 });
  expect(() => sweepValues({}, 2, 2, 5)).toThrow('from a lower number to a higher');
});
