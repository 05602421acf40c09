import { describe, expect, it } from 'vitest';
import { game } from './game.ts';
import { checkSmall, GRASS, rowIn, smallCatalog, upgrade, WATER } from './small-lawn.fixture.ts';

const node = (id, type, more = {}) => ({ id, type, lane: 0, column: 4, ...more });
const set = (stat, value, units = []) => ({ type: 'set', stat, value, units });
const iceBall = { type: 'roll', element: 'ice', scene: 'model' };

function pool({ map, waves }, lanes = [WATER, GRASS]) {
  map.nodes[0].lanes = lanes;
  waves.requiredCards = ['pad'];
}

function withPool(change) {
  return (documents) => {
    pool(documents);
    change(documents);
  };
}

function bossWith(attack) {
  return ({ zombies, waves }) => {
    rowIn(zombies, 'boss').behaviours[0].phases[0].attacks = [attack];
    waves.rows[0].groups = [{ zombie: 'boss' }];
  };
}

it('finds nothing wrong with sound content', () => {
  expect([...checkSmall().problems, ...checkSmall(pool).problems]).toEqual([]);
});

const ERRORS = [
  ['map /nodes', 'exactly one lawn', ({ map }) => map.nodes.pop()],
  ['map /nodes/1', 'the last lane is 4', ({ map }) => map.nodes.push(node('a', 'grave', { lane: 5 }))],
  ['map /nodes/2', 'same cell as a', ({ map }) => map.nodes.push(node('a', 'grave'), node('b', 'grave'))],
  ['map /nodes/1', 'is in the water', withPool(({ map }) => map.nodes.push(node('a', 'grave')))],
  ['map /nodes/1', 'needs water', ({ map }) => map.nodes.push(node('a', 'plant', { plant: 'pad' }))],
  ['levels /rows/0/waves', 'needs a table of waves', ({ levels }) => delete levels.rows[0].waves],
  ['levels /rows/0/waves', 'needs a table of waves', ({ levels }) => (levels.rows[0].waves = 'plants')],
  ['waves /rows/0/groups/0', 'walker needs a land lane', (documents) => pool(documents, [WATER])],
  ['waves /pool/0', 'swimmer needs a water lane', ({ waves }) => (waves.pool = [{ zombie: 'swimmer' }])],
  [
    'waves /rows/0/groups/0',
    'swimmer needs a water lane',
    bossWith({ type: 'summon', zombies: ['swimmer'] }),
  ],
  [
    'waves /rows/0/groups/0',
    'is not there. Use one of 0, 1, 2, 3, 4',
    ({ waves }) => (waves.rows[0].groups[0].lane = 5),
  ],
  [
    'waves /rows/0/groups/0',
    'is water. Use one of 1.',
    withPool(({ waves }) => (waves.rows[0].groups[0].lane = 0)),
  ],
  ['waves /rows/0/groups/0', 'Add chili to requiredCards', bossWith(iceBall)],
  ['waves /rows/0/groups/0', 'Add frost to requiredCards', bossWith({ ...iceBall, element: 'fire' })],
  [
    'waves /requiredCards',
    '7 cards are required',
    ({ waves, plants }) => (waves.requiredCards = plants.rows.slice(7).map(({ id }) => id)),
  ],
  ['rules /sun/leastSeconds', 'Make it 8 or less', ({ rules }) => (rules.sun.leastSeconds = 9)],
  [
    'zombies /rows/5/behaviours',
    'combine rage and vault',
    ({ zombies }) => zombies.rows[5].behaviours.push({ type: 'vault' }),
  ],
  ['loot /rows/0/entries/0/item', 'not a resource', ({ loot }) => (loot.rows[0].entries[0].item = 'pea')],
  [
    'recipes /rows/0/inputs/0/item',
    'Name coins instead',
    ({ recipes }) => (recipes.rows[0].inputs[0].item = 'gold'),
  ],
  [
    'resources /rows/2/worth/item',
    'not a resource',
    ({ resources }) => (resources.rows[2].worth.item = 'roots'),
  ],
  [
    'plants /rows/0/tiers/0/modifiers',
    'With tier 2 of pea, pea: cost must be at least 0',
    ({ plants }) => plants.rows[0].tiers[0].modifiers.push(set('cost', -5)),
  ],
  [
    'perks /rows/0/levels/0/modifiers',
    'must be at least 0.1',
    ({ perks }) => (perks.rows[0].levels = [upgrade(set('intervalSeconds', 0))]),
  ],
  [
    'perks /rows/0/levels/0/modifiers',
    'cardSlots must be at most 12',
    ({ perks }) => (perks.rows[0].levels = [upgrade(set('cardSlots', 13))]),
  ],
  [
    'perks /rows/1/levels/0/modifiers',
    'cost must be at least 0, not -10',
    ({ perks, recipes }) => {
      perks.rows[0].levels = [upgrade({ type: 'add', stat: 'cost', value: -30 })];
      perks.rows.push({ ...perks.rows[0], id: 'thrift' });
      recipes.rows.push({ ...recipes.rows[1], id: 'thrift-1', output: { item: 'thrift' } });
    },
  ],
];

const WARNINGS = [
  ['map /nodes/0', 'Add pad to requiredCards in waves', ({ map }) => (map.nodes[0].lanes[0] = WATER)],
  [
    'draft /nodes/1',
    'the last lane is 4',
    (documents) =>
      (documents.draft = {
        ...documents.map,
        nodes: [...documents.map.nodes, node('a', 'grave', { lane: 5 })],
      }),
  ],
  ['waves /secret/wave', 'shy never comes', ({ waves }) => (waves.secret = { zombie: 'shy', wave: 2 })],
  [
    'waves /pool/0/fromWave',
    'shy never comes',
    ({ waves }) => (waves.pool = [{ zombie: 'shy', fromWave: 2 }]),
  ],
  ['waves /rows/0/points', 'can buy nothing', ({ waves }) => (waves.rows[0].points = 2)],
  [
    'waves /suggestedCards/0',
    'lamp is not yet on offer in yard',
    ({ waves, levels, plants }) => {
      levels.rows.push({ ...levels.rows[0], id: 'later' });
      rowIn(plants, 'lamp').firstLevel = 'later';
      waves.suggestedCards = ['lamp'];
    },
  ],
  [
    'plants /rows/0/tiers/0/modifiers/0/stat',
    'Did you mean "damage"?',
    ({ plants }) => (plants.rows[0].tiers[0].modifiers = [set('damge', 1)]),
  ],
  [
    'perks /rows/0/levels/0/modifiers/0/stat',
    'does nothing',
    ({ perks }) => (perks.rows[0].levels = [upgrade(set('damage', 1, ['nut']))]),
  ],
  [
    'perks /rows/0/levels/0/modifiers/0/stat',
    'does nothing',
    ({ perks }) => (perks.rows[0].levels = [upgrade(set('startingSun', 1, ['nut']))]),
  ],
  ['plants /rows/0/tiers/0', 'output is pea at level 2', ({ recipes }) => recipes.rows.shift()],
  ['perks /rows/0/levels/0', 'output is roots at level 1', ({ recipes }) => recipes.rows.pop()],
  ['recipes /rows/0/output', 'not among its tiers', ({ plants }) => (plants.rows[0].tiers = [])],
];

describe.each([
  ['error', ERRORS],
  ['warning', WARNINGS],
])('one %s', (severity, cases) => {
  it.each(cases)('is at %s: %s', (place, words, change) => {
    const [name, pointer] = place.split(' ');
    expect(checkSmall(change).problems).toMatchObject([
      { severity, file: `lawn-defense/${name}.json`, pointer, message: expect.stringContaining(words) },
    ]);
  });
});

it('works out figures beside plants, zombies, waves and levels', () => {
  const content = game.load(
    smallCatalog(({ waves }) => {
      waves.pool = [{ zombie: 'walker' }, { zombie: 'helmet' }];
      waves.rows.push({ id: '2', flag: true, points: 3 });
    }),
  );
  const figures = (table, id) =>
    game.columns
      .filter(({ schema }) => schema.endsWith(table))
      .map((column) => column.value(content, id, table));
  expect(figures('plants', 'pea')).toEqual([10, 10, 30, undefined, undefined]);
  expect(figures('plants', 'flower')).toEqual([undefined, undefined, undefined, 150, 150]);
  expect(figures('zombies', 'helmet')).toEqual([300, 100, 20]);
  // Half the time one helmet, else three walkers, and the leader besides.
  expect(figures('waves', '2')).toEqual([(300 + 600) / 2 + 200]);
  expect(figures('levels', 'yard')).toEqual([850]);
});

it('describes a lawn in figures and as a picture', () => {
  const content = game.load(
    smallCatalog(withPool(({ map }) => map.nodes.push(node('a', 'grave', { lane: 1 })))),
  );
  const { metrics, svg } = game.describeMap(content, { level: 'yard', seed: '', options: {} });
  expect(metrics).toEqual({ lanes: 2, waterLanes: 1, graves: 1, plants: 0, nearestGrave: 4 });
  expect([svg.match(/<rect/g).length, svg.match(/<path d="M4.5 1.5/g).length]).toEqual([18, 1]);
});
