import { expect, it } from 'vitest';
import { game } from '../../../../runtime/games/lawn-defense/game.ts';
import { smallDocuments, upgrade } from '../../../../runtime/games/lawn-defense/small-lawn.fixture.ts';
import { Field } from '../../../project/edits/field.ts';
import { smallProject } from '../../small-scene.fixture.ts';
import { changeAt, tierFigures } from './tier-figures.ts';
import { addRecipe, recipeOf } from './tier-recipe.ts';

const FILE = 'lawn-defense/plants.json';

/** The pea deals 10 a second, and 30 at its second tier. Nothing buys its third. */
function open() {
  const small = smallDocuments();
  const crit = { type: 'grant', behaviour: { type: 'crit', chance: 0.5, factor: 2 } };
  small.plants.rows[0].tiers.push({
    name: 'name',
    ...upgrade(crit, { type: 'add', stat: 'cost', value: -25 }),
  });
  const project = smallProject(game, small);
  return { project, pea: Field.root(project, FILE).child('rows').child(0) };
}

it('resolves each tier on top of the one before, and says what it changes', () => {
  const { project, pea } = open();
  const figures = tierFigures(project.document(FILE).value.rows[0], pea.schema);
  const told = figures.map((each) => [
    `${each.section} ${each.title}`,
    [each.values, [2, 3].map((tier) => changeAt(each, tier))],
  ]);
  expect(Object.fromEntries(told)).toMatchObject({
    'Plant Damage a second': [
      [10, 30, 45],
      ['+200%', '+50%'],
    ],
    'Plant Cost': [
      [100, 100, 75],
      ['', '−25%'],
    ],
    'Crit Chance': [
      [undefined, undefined, 0.5],
      ['', 'new'],
    ],
  });
});

it('adds a missing recipe at the price of the tier before', () => {
  const { project, pea } = open();
  expect(recipeOf(pea, 3)).toBeUndefined();
  addRecipe(pea, 3);
  expect(recipeOf(pea, 3).value).toEqual({
    id: 'pea-3',
    inputs: [{ item: 'coins' }],
    output: { item: 'pea', level: 3 },
  });
  expect(project.folder(FILE).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});
