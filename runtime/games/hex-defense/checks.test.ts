import { expect, it } from 'vitest';
import { checkSmall, hex, shoot } from './small-game.fixture.ts';

it('finds nothing wrong with sound content', () => {
  expect(checkSmall().problems).toEqual([]);
});

it.each([
  [
    'map.json',
    '/nodes/2',
    'no route to stop',
    ({ map }) => (map.nodes[0].cover = map.nodes[0].cover.map(() => '........W........')),
  ],
  ['map.json', '/nodes/2', 'where a rock is', ({ map }) => (map.nodes[2].hex = hex(-8, -8))],
  ['map.json', '/nodes/2', 'where in is', ({ map }) => (map.nodes[2].hex = hex(-8, 0))],
  ['map.json', '/nodes', 'exactly one exit portal', ({ map }) => map.nodes.splice(3, 1)],
  ['map.json', '/nodes/0', '17 rows of 17', ({ map }) => map.nodes[0].cover.pop()],
  [
    'levels.json',
    '/rows/0/waves',
    'needs a table of waves',
    ({ levels }) => (levels.rows[0].waves = 'towers'),
  ],
  [
    'loot.json',
    '/rows/0/entries/0',
    'chance and count must be 1',
    ({ loot }) => (loot.rows[0].entries[0].chance = 0.5),
  ],
  ['loot.json', '/rows/0', 'must pick one', ({ loot }) => (loot.rows[0].rolls = 2)],
  [
    'loot.json',
    '/rows/1/entries/0',
    'no level can be above 6',
    ({ loot }) => (loot.rows[1].entries[0].level = 7),
  ],
  [
    'loot.json',
    '/rows/2/entries/0',
    'gives downgrades',
    ({ loot }) => (loot.rows[2].entries[0].item = 'MINER'),
  ],
  [
    'recipes.json',
    '/rows/0/inputs',
    '3 different towers',
    ({ recipes }) => (recipes.rows[0].inputs[1].item = 'A'),
  ],
  [
    'recipes.json',
    '/rows/1',
    'can never be crafted',
    ({ recipes }) => recipes.rows.push({ ...recipes.rows[0], id: 'TWIN' }),
  ],
  [
    'towers.json',
    '/rows/0/behaviours',
    '2 ways to attack',
    ({ towers }) => towers.rows[0].behaviours.push(shoot()),
  ],
  ['towers.json', '/rows/0', 'never fires', ({ towers }) => (towers.rows[0].shotsPerSecond = 0)],
  ['rules.json', '/round/wall', 'A is not a wall', ({ rules }) => (rules.round.wall = 'A')],
  [
    'rules.json',
    '/player/levels/1',
    'less experience',
    ({ rules }) => (rules.player.levels[0].experience = 9),
  ],
  [
    'rules.json',
    '/towerLevels/eachLevel/0/stat',
    'Did you mean "damage"?',
    ({ rules }) => (rules.towerLevels.eachLevel[0].stat = 'damge'),
  ],
  ['game.json', '/kinds', 'under the kind "rules"', ({ game }) => delete game.kinds.rules],
  ['strings.json', '/rows', 'shows the string', ({ strings }) => strings.rows.pop()],
])('reports in %s at %s: %s', (file, pointer, words, change) => {
  expect(checkSmall(change).problems).toMatchObject([
    { file: `hex-defense/${file}`, pointer, message: expect.stringContaining(words) },
  ]);
});

it('runs its own checks even while another file is invalid', () => {
  const { problems } = checkSmall(({ enemies, recipes }) => {
    enemies.rows[0].health = -1;
    recipes.rows[0].inputs.pop();
  });
  expect(problems.map(({ file }) => file)).toEqual(['hex-defense/enemies.json', 'hex-defense/recipes.json']);
});
