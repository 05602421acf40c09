import { Color, InstancedMesh } from 'three';
import { expect, it } from 'vitest';
import { checkSkins } from '../content/checks/skins.ts';
import { skinAfter, skinOf } from '../content/skins.ts';
import { Drawing } from './drawing.ts';
import { ModelLibrary } from './model-library.ts';
import { sampleCatalog, sampleDocument } from './sample-scenes.fixture.ts';
import { createSurfaces } from './surfaces.ts';

const box = (id, material, more = {}) => ({ id, type: 'mesh', material, ...more });
const scenes = {
  yard: {
    nodes: [
      { id: 'air', type: 'environment', background: '#000000' },
      box('plain', 'red'),
      box('shaded', 'red', { color: '#bc0000' }),
      { id: 'tree', type: 'instance', scene: 'tree', overrides: [{ node: 'crown', visible: true }] },
    ],
  },
  tree: { nodes: [box('crown', 'blue')] },
  tower: { nodes: [box('walls', 'blue', { color: '#ffffff' })] },
};

function catalogWith(...skins) {
  const kinds = { material: ['materials'], skin: ['skins'] };
  const rows = skins.map((skin, at) => ({ id: `skin-${at}`, name: 'name', about: 'about', ...skin }));
  return sampleCatalog(scenes).with({
    game: sampleDocument('game', { title: 'title', tagline: 'tagline', kinds }),
    skins: sampleDocument('skins', { rows }),
  });
}

function draw(skin) {
  const catalog = catalogWith(skin);
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(catalog, undefined, undefined, skinOf(catalog)));
  drawing.useSetting('yard');
  drawing.update();
  const batches = drawing.scene
    .getObjectsByProperty('isInstancedMesh', true)
    .filter((it) => it instanceof InstancedMesh);
  const [{ geometry, count }] = batches;
  const each = (name) =>
    Array.from({ length: count }, (_, at) =>
      [0, 1, 2].map((axis) => Number(geometry.getAttribute(name).getComponent(at, axis).toFixed(1))),
    );
  return { catalog, drawing, batches, each };
}

it('dyes the named materials alone, and a darker part stays darker', () => {
  const { each } = draw({ repaints: [{ materials: ['red'], dye: { color: '#00ff00', share: 1 } }] });
  expect(each('color')).toEqual([
    [0, 1, 0],
    [0, 0.5, 0],
    [0, 0, 1],
  ]);
});

it('draws coated and bare parts in one call, and costs a skin with no coat nothing', () => {
  const { each, batches } = draw({
    repaints: [{ materials: ['blue'], coat: { pattern: 'cover', color: '#ffffff' } }],
  });
  expect(batches).toHaveLength(1);
  expect(each('coat')).toEqual([
    [0, 0, 0],
    [0, 0, 0],
    [1, 1, 1],
  ]);
  expect(draw({}).batches[0].geometry.hasAttribute('coat')).toBe(false);
});

it('tints the sky', () => {
  expect(draw({ sky: { color: '#ff00ff', share: 1 } }).drawing.scene.background).toEqual(
    new Color('#ff00ff'),
  );
});

it('adds a prop to a scene or puts it in its place, though overrides name what it hides', () => {
  const added = draw({ props: [{ on: 'tree', scene: 'tower' }] });
  expect(added.each('color').slice(2)).toEqual([
    [0, 0, 1],
    [1, 1, 1],
  ]);
  const { each, drawing, catalog } = draw({ props: [{ on: 'tree', scene: 'tower', replaces: true }] });
  expect(each('color').slice(2)).toEqual([[1, 1, 1]]);
  expect(drawing.library.serves(catalog, { seed: '' })).toBe(true);
});

it('reports a prop that would hold the scene that it is on', () => {
  const found = [];
  checkSkins(catalogWith({ props: [{ on: 'tree', scene: 'yard' }] }), (_, it) => found.push(it), new Map());
  expect(found).toEqual([
    {
      path: ['rows', 0, 'props', 0],
      message: expect.stringMatching(/cannot put yard on tree.*contains itself/),
    },
  ]);
});

it('goes round the skins, and takes one that is gone for the first', () => {
  const catalog = catalogWith({}, {}, {});
  const next = ['skin-1', 'skin-2', 'gone', undefined].map((id) => skinAfter(catalog, id).id);
  expect(next).toEqual(['skin-2', 'skin-0', 'skin-1', 'skin-1']);
  expect(skinOf(sampleCatalog({}))).toBeUndefined();
});
