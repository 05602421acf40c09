import { InstancedMesh } from 'three';
import { expect, it } from 'vitest';
import { Drawing } from './drawing.ts';
import { ModelLibrary } from './model-library.ts';
import { sampleCatalog, sampleDocument } from './sample-scenes.fixture.ts';
import { createSurfaces } from './surfaces.ts';

function batchesOf(grain: object) {
  const nodes = ['plain', 'plank'].map((id) => ({ id, type: 'mesh', material: id }));
  const rows = [
    { id: 'plain', color: '#ffffff' },
    { id: 'plank', color: '#ffffff', ...grain },
  ];
  const catalog = sampleCatalog({ fence: { nodes } }).with({
    materials: sampleDocument('materials', { rows }),
  });
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(catalog));
  drawing.addLayer().place('fence');
  drawing.update();
  return drawing.scene
    .getObjectsByProperty('isInstancedMesh', true)
    .filter((mesh) => mesh instanceof InstancedMesh);
}

it('draws plain and grained parts in one call, each with its own strength', () => {
  const batches = batchesOf({ grain: 'wood', grainStrength: 0.75 });
  expect(batches).toHaveLength(1);
  const detail = batches[0].geometry.getAttribute('detail');
  expect([detail.getY(0), detail.getY(1)]).toEqual([0, 0.75]);
});

it('costs nothing in a game that has no grain', () => {
  expect(batchesOf({})[0].geometry.hasAttribute('detail')).toBe(false);
});
