import { InstancedMesh, Matrix4, Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { Drawing } from './drawing.ts';
import { ModelLibrary } from './model-library.ts';
import { sampleCatalog } from './sample-scenes.fixture.ts';
import { createSurfaces } from './surfaces.ts';

function setUp(fields: object) {
  const node = { id: 'sparks', type: 'particles', material: 'lamp', count: 4, lifeSeconds: 2, ...fields };
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(sampleCatalog({ fire: { nodes: [node] } })));
  const layer = drawing.addLayer();
  const placesAt = (clip: string, seconds: number) => {
    layer.clear();
    layer.place('fire', 1).at({ x: 10, y: 0, z: 0 }).play(clip, seconds);
    drawing.update();
    const places: number[][] = [];
    drawing.scene.traverseVisible((object) => {
      if (!(object instanceof InstancedMesh)) return;
      for (let index = 0; index < object.count; index++)
        places.push(object.getMatrixAt(index, new Matrix4()).elements.slice(12, 15));
    });
    return places;
  };
  return { drawing, placesAt };
}

describe('particles', () => {
  it('are where the time and the seed put them, whatever was drawn before', () => {
    const { placesAt } = setUp({});
    const first = placesAt('idle', 7.3);
    expect(first).toHaveLength(4);
    expect(placesAt('idle', 90.1)).not.toEqual(first);
    expect(placesAt('idle', 7.3)).toEqual(first);
    expect(setUp({ seed: 1 }).placesAt('idle', 7.3)).not.toEqual(first);
  });

  it('are born one after another, also before time 0', () => {
    const { placesAt } = setUp({ spread: [0, 0, 0] });
    for (const seconds of [0.25, -39.75])
      expect(placesAt('idle', seconds).map(([, y]) => y)).toEqual([0.25, 0.75, 1.25, 1.75]);
  });

  it('burst once, fall, and keep their clip going until they are gone', () => {
    const thrown = { burst: true, clip: 'play', velocity: [1, 4, 0], spread: [0, 0, 0], gravity: 2 };
    const { drawing, placesAt } = setUp({ ...thrown, count: 1 });
    expect(placesAt('play', 1)).toEqual([[11, 3, 0]]);
    expect(placesAt('play', 2)).toEqual([]);
    expect(drawing.library?.model('fire')?.clipSeconds('play')).toBe(2);
  });

  it('show only while the clip that they name is played', () => {
    const { placesAt } = setUp({ clip: 'work' });
    expect(placesAt('idle', 0.1)).toEqual([]);
    expect(placesAt('work', 0.1)).toHaveLength(4);
  });

  it('let clicks through', () => {
    const { drawing, placesAt } = setUp({ size: [9, 9, 9] });
    placesAt('idle', 0.1);
    expect(drawing.pick(new Ray(new Vector3(10, 50, 0), new Vector3(0, -1, 0)))).toBeUndefined();
  });
});
