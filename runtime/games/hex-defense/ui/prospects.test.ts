import { expect, it } from 'vitest';
import { cell, smallRun } from '../small-game.fixture.ts';
import { craftsWith, holdingOf, recipesByTier, twinsOf } from './prospects.ts';

const partnersOf = ({ run, at }, q, r) =>
  craftsWith(run.content, run.state, at(q, r)).map(({ cells }) => cells);

it('lets any tower that fits a recipe craft it, on its own hex and with the best partners', () => {
  const kit = smallRun().stand(
    ['A', 0, 2],
    ['A', 1, 2, 3],
    ['B', 2, 2],
    ['B', 3, 2, 2],
    ['C', 4, 2],
    ['MINER', 5, 2],
  );
  expect(partnersOf(kit, 0, 2)).toEqual([[cell(0, 2), cell(3, 2), cell(4, 2)]]);
  expect(partnersOf(kit, 4, 2)).toEqual([[cell(4, 2), cell(1, 2), cell(3, 2)]]);
  expect(partnersOf(kit, 5, 2)).toEqual([]);
});

it('shows that a draft would complete a recipe, but counts no draft as a partner', () => {
  const kit = smallRun().stand(['B', 2, 2], ['C', 4, 2]).draft();
  expect(partnersOf(kit, -4, 4)).toEqual([[cell(-4, 4), cell(2, 2), cell(4, 2)]]);
  expect(partnersOf(kit, 2, 2)).toEqual([]);
  const holdings = [
    ['A', 1],
    ['B', 1],
    ['B', 2],
  ].map(([item, level]) => holdingOf(kit.state, { item, level }));
  expect(holdings).toEqual(['drafted', 'owned', 'lacking']);
});

it('finds twins among drafts alone', () => {
  const { run, at } = smallRun().stand(['A', 2, 2]).draft();
  const twins = (q, r) => twinsOf(run.content, run.state, at(q, r)).length;
  expect([twins(-4, 4), twins(-5, 4), twins(2, 2)]).toEqual([3, 0, 0]);
});

it('puts a recipe in the second tier if it takes a crafted tower or a higher level', () => {
  const { content } = smallRun().run;
  const first = content.recipes.get('ABC');
  const taking = (input) => ({
    ...first,
    inputs: [{ ...first.inputs[0], ...input }, ...first.inputs.slice(1)],
  });
  const second = [taking({ item: 'ABC' }), taking({ level: 2 })];
  const recipes = new Map([...second, first].entries());
  expect(recipesByTier({ ...content, recipes })).toEqual([[first], second]);
});
