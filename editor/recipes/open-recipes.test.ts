import { expect, it } from 'vitest';
import { game } from '../../runtime/games/hex-defense/game.ts';
import { smallDocuments } from '../../runtime/games/hex-defense/small-game.fixture.ts';
import { Project } from '../project/project.ts';
import { OpenRecipes } from './open-recipes.ts';
import { addInput, removeInput } from './recipe-edits.ts';

const FILE = 'hex-defense/recipes.json';

function setUp() {
  const documents = smallDocuments();
  documents.rules.player.levels[0].loot = 'ANY';
  const files = Object.entries(documents).map(([name, value]) => [
    `hex-defense/${name}.json`,
    JSON.stringify(value),
  ]);
  const project = new Project(new Map([[game.id, game]]), new Map(files));
  let last;
  const open = () => (last = new OpenRecipes(project, FILE, last));
  const drafts = () => open().effortOf(last.recipes[0], 0)?.shares[0].tries;
  const set = (file, path, value) => project.edit('Set', [{ op: 'set', file, path, value }]);
  return { open, drafts, set };
}

it('follows the loot tables, keeps its figures while a recipe is broken, and names another broken file', () => {
  const { open, drafts, set } = setUp();
  expect(drafts()).toBeCloseTo(1 + 3 / 2 + 3, 2);
  set(FILE, ['rows', 0, 'inputs'], [{ item: 'A', count: 'many' }]);
  expect(drafts()).toBeCloseTo(3, 2);
  set('hex-defense/loot.json', ['rows', 2, 'entries', 0, 'weight'], 2);
  expect(drafts()).toBeCloseTo(2, 2);
  set('hex-defense/loot.json', ['rows', 2, 'entries', 0], { table: 'ANY' });
  expect([drafts(), open().odds]).toEqual([undefined, expect.stringContaining('loot.json has errors')]);
});

it('raises the count of an input that is added again, and keeps the last input', () => {
  const { open } = setUp();
  const change = (edit, argument) => {
    const now = open();
    edit(now, now.recipes[0], argument);
  };
  change(addInput, { item: 'C', level: 1 });
  change(removeInput, 0);
  change(removeInput, 0);
  expect(() => change(removeInput, 0)).toThrow('ABC needs an input');
  expect(open().recipes[0].inputs).toEqual([{ item: 'C', level: 1, count: 2 }]);
});
