import { expect, it } from 'vitest';
import { game } from './game.ts';
import { smallCatalog } from './small-game.fixture.ts';

const content = game.load(smallCatalog());
const economy = game.economy(content);

it('drafts from the table of each player level', () => {
  expect(economy.stretches.map(({ sources }) => sources[0].picks[0][0].table)).toEqual(['FIRST', 'SECOND']);
});

it('counts on the best merge and on downgrades for what a player can have', () => {
  const best = (item) =>
    Math.max(...economy.given.filter((each) => each.item === item).map(({ level }) => level));
  expect([best('A'), best('B')]).toEqual([4, 1]);
});

it('asks every input for the level that a craft must come out at', () => {
  expect(economy.needs(content.recipes.get('ABC'), 3).map(({ level }) => level)).toEqual([3, 3, 3]);
});
