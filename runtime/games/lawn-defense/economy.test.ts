import { expect, it } from 'vitest';
import { content } from './career/small-career.fixture.ts';
import { game } from './game.ts';

const economy = game.economy(content);

it('weighs the campaign’s drops by its zombies, and spreads its prizes over them', () => {
  const [kills, prizes] = economy.stretches[0].sources[0].picks;
  const weightOf = (pick, table) =>
    pick.reduce((sum, each) => sum + (each.table === table ? each.weight : 0), 0);
  expect([weightOf(kills, 'essence'), weightOf(prizes, 'prize'), weightOf(prizes, undefined)]).toEqual([
    8, 3, 5,
  ]);
});

it('needs the step below, and makes nothing that the workshop does not sell', () => {
  const [second, third] = ['pea-2', 'pea-3'].map((id) => content.recipes.get(id));
  expect(economy.needs(second, 2)).toEqual(second.inputs);
  expect(economy.needs(third, 3)).toEqual([...third.inputs, { item: 'pea', level: 2, count: 1 }]);
  expect(economy.needs({ ...third, output: { item: 'pea', level: 4 } }, 4)).toBeUndefined();
  expect(economy.needs({ ...second, inputs: [{ item: 'frost' }] }, 2)).toBeUndefined();
});
