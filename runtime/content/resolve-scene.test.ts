import { expect, it } from 'vitest';
import { bakeScene, SceneResolver } from './resolve-scene.ts';
import { checkShop, scene } from './shop.fixture.ts';

const instance = (id, source, more = {}) => ({ id, type: 'instance', scene: source, ...more });
const spin = {
  id: 'idle',
  tracks: [{ node: 'leg', property: 'rotation', keys: [{ time: 0, value: [0, 90, 0] }] }],
};
const furniture = {
  'shop/chair.json': scene(
    [
      { id: 'leg', type: 'mesh', material: 'wood', parent: 'seat' },
      { id: 'seat', type: 'group' },
    ],
    [spin],
  ),
  'shop/set.json': scene([instance('chair', 'chair', { overrides: [{ node: 'leg', color: '#ff0000' }] })]),
  'shop/floor.json': scene([
    instance('a', 'set', { position: [1, 2, 3], overrides: [{ node: 'chair/leg', material: 'iron' }] }),
    instance('b', 'chair'),
  ]),
};
const catalog = checkShop(furniture).folders.get('shop').catalog;
const messages = (changes) => checkShop(changes).problems.map(({ message }) => message);

it('expands instances under their own ids, parents first, with their clips', () => {
  const { nodes, clips } = new SceneResolver(catalog).resolve('floor');
  expect(nodes.map(({ id, parent }) => `${id} in ${parent}`)).toEqual([
    'a in undefined',
    'a/chair in a',
    'a/chair/seat in a/chair',
    'a/chair/leg in a/chair/seat',
    'b in undefined',
    'b/seat in b',
    'b/leg in b/seat',
  ]);
  expect(nodes[0]).toMatchObject({ type: 'group', position: [1, 2, 3] });
  expect(clips.map(({ tracks }) => tracks[0].node)).toEqual(['a/chair/leg', 'b/leg']);
});

it('layers overrides from the inside out, and leaves other instances alone', () => {
  const { nodes } = new SceneResolver(catalog).resolve('floor');
  expect(nodes[3]).toMatchObject({ material: 'iron', color: '#ff0000' });
  expect([nodes[6].material, nodes[6].color]).toEqual(['wood', undefined]);
});

it('hangs a marker on the node of an instance that its bone names, and reports a bone that is not there', () => {
  const shod = (bone) => ({
    ...furniture,
    'shop/shod.json': scene([{ id: 'foot', type: 'marker', parent: 'a', bone }, instance('a', 'set')]),
  });
  const resolver = new SceneResolver(checkShop(shod('chair/leg')).folders.get('shop').catalog);
  expect(resolver.resolve('shod').nodes.at(-1)).toMatchObject({ id: 'foot', parent: 'a/chair/leg' });
  expect(messages(shod('chair/lag'))).toEqual([expect.stringContaining('There is no node "chair/lag".')]);
});

it('bakes a generator into the nodes that it resolves to', () => {
  const generate = (node, seed) => (node.id === 'seat' ? [{ id: seed, type: 'marker' }] : undefined);
  const context = { seed: 'x', generate };
  expect(new SceneResolver(catalog, context).resolve('chair').nodes.map(({ id }) => id)).toEqual([
    'seat',
    'seat/x',
    'leg',
  ]);
  expect(bakeScene(catalog.find('chair'), context).nodes.at(-1)).toEqual({
    id: 'seat.x',
    type: 'marker',
    parent: 'seat',
  });
});

it('reports a scene that contains itself, an override of nothing and a clip of nothing', () => {
  expect(messages({ 'shop/floor.json': scene([instance('a', 'floor')]) })).toEqual([
    expect.stringContaining('contains itself: floor → floor'),
  ]);
  expect(messages({ ...furniture, 'shop/chair.json': scene([instance('leg', 'set')]) }).join()).toContain(
    'set → chair → set',
  );
  expect(
    messages({ ...furniture, 'shop/chair.json': scene([{ id: 'legs', type: 'group' }], [spin]) }),
  ).toEqual([
    'idle moves "leg", which is not a node. Did you mean "legs"?',
    'There is no node "leg". Did you mean "legs"?',
  ]);
});

it('refuses a scene that doubles itself past 100,000 nodes', () => {
  const doubling = Array.from({ length: 18 }, (_, depth) => {
    const source = depth === 0 ? 'floor' : `s${depth - 1}`;
    return [`shop/s${depth}.json`, scene([instance('a', source), instance('b', source)])];
  });
  expect(messages(Object.fromEntries(doubling))).toEqual([
    'With b, this scene is past its limit of 100,000 nodes.',
  ]);
});
