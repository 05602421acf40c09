import { DirectionalLight, InstancedMesh, Ray, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { Drawing } from './drawing.ts';
import { ModelLibrary } from './model-library.ts';
import { sampleCatalog, sampleDocument } from './sample-scenes.fixture.ts';
import { createSurfaces } from './surfaces.ts';

const mesh = (id: string, material: string, more = {}) => ({ id, type: 'mesh', material, ...more });

const catalog = sampleCatalog({
  crate: { nodes: [mesh('body', 'red')] },
  pane: { nodes: [mesh('body', 'glass')] },
  spike: { nodes: [mesh('point', 'red', { shape: 'pyramid' }), mesh('light', 'aura', { scale: [9, 9, 9] })] },
  robot: {
    nodes: [
      mesh('body', 'red'),
      mesh('arm', 'blue'),
      mesh('leg', 'iron'),
      mesh('eye', 'lamp', { shape: 'sphere' }),
    ],
  },
  porch: { nodes: [{ id: 'lamp', type: 'light', position: [2, 1, 0], intensity: 0.5 }] },
  yard: {
    nodes: [
      { id: 'sun', type: 'light', position: [0, 5, 0], shadowRadius: 10 },
      { id: 'air', type: 'environment', background: '#112233', fogNear: 7 },
      { id: 'rig', type: 'group', position: [0, 3, 0] },
      { id: 'eye', type: 'camera', parent: 'rig', position: [0, 0, 4], fieldOfView: 30 },
      mesh('floor', 'iron'),
    ],
  },
});

function setUp() {
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(catalog));
  return { drawing, still: drawing.addLayer(), live: drawing.addLayer() };
}

function drawn(drawing: Drawing): Record<string, InstancedMesh> {
  drawing.update();
  const meshes: Record<string, InstancedMesh> = {};
  drawing.scene.traverseVisible((object) => {
    if (object instanceof InstancedMesh) meshes[object.name] = object;
  });
  return meshes;
}

const counts = (drawing: Drawing) =>
  Object.fromEntries(Object.entries(drawn(drawing)).map(([name, { count }]) => [name, count]));
const firstColor = (batch?: InstancedMesh) => [
  ...(batch?.geometry.getAttribute('color').array.slice(0, 4) ?? []),
];
const at = (x: number, y = 0) => ({ x, y, z: 0 });
const downAt = (x: number) => new Ray(new Vector3(x, 10, 0.01), new Vector3(0, -1, 0));

describe('batching', () => {
  it('needs one mesh for each shape and surface, whatever the number of units and colours', () => {
    const { drawing, live } = setUp();
    for (let x = 0; x < 500; x++) live.place('robot').at(at(x));
    expect(counts(drawing)).toEqual({ 'matte box': 1000, 'metal box': 500, 'glow sphere': 500 });
  });

  it('keeps still parts, and uploads only those of the layer that changed', () => {
    const { drawing, still, live } = setUp();
    still.place('crate').at(at(7));
    live.place('crate');
    const matrices = drawn(drawing)['matte box']?.instanceMatrix;
    matrices?.clearUpdateRanges();
    live.clear();
    live.place('crate').at(at(3));
    drawing.update();
    expect(matrices?.updateRanges).toEqual([{ start: 16, count: 16 }]);
    expect([matrices?.array[12], matrices?.array[28]]).toEqual([7, 3]);
  });

  it('keeps still parts when a batch outgrows its buffer', () => {
    const { drawing, still, live } = setUp();
    still.place('crate').at(at(7));
    drawing.update();
    for (let x = 0; x < 300; x++) live.place('crate');
    expect(drawn(drawing)['matte box']?.instanceMatrix.array[12]).toBe(7);
    expect(counts(drawing)).toEqual({ 'matte box': 301 });
  });

  it('uploads nothing when nothing changed', () => {
    const { drawing, still } = setUp();
    if (still.renew('map')) still.place('crate');
    const version = drawn(drawing)['matte box']?.instanceMatrix.version;
    expect(still.renew('map')).toBe(false);
    expect(drawn(drawing)['matte box']?.instanceMatrix.version).toBe(version);
    expect(still.renew('other map')).toBe(true);
  });

  it('uploads only the numbers that differ when a layer is filled again', () => {
    const { drawing, live } = setUp();
    const versionsWith = (x: number) => {
      live.clear();
      live.place('crate').at(at(x));
      const batch = drawn(drawing)['matte box'];
      return [batch?.instanceMatrix, batch?.geometry.getAttribute('color')].map((attribute) =>
        attribute && 'version' in attribute ? attribute.version : undefined,
      );
    };
    expect([0.1, 0.1, 0.2].map(versionsWith)).toEqual([
      [1, 1],
      [1, 1],
      [2, 1],
    ]);
  });

  it('stops drawing what is no longer placed', () => {
    const { drawing, still, live } = setUp();
    still.place('robot');
    live.place('crate');
    drawing.update();
    still.clear();
    expect(counts(drawing)).toEqual({ 'matte box': 1 });
  });

  it('tints each instance, and keeps a ghost lit behind a mask of its nearest faces', () => {
    const { drawing, live } = setUp();
    live.place('crate').tint({ color: '#0000ff', share: 0.25 }).ghost(0.5);
    expect(firstColor(drawn(drawing)['ghost matte box'])).toEqual([0.75, 0, 0.25, 0.5]);
    expect(counts(drawing)).toEqual({ 'ghost matte box': 1, 'mask of ghost matte box': 1 });
    live.clear();
    live.place('pane').ghost(0.5);
    expect(firstColor(drawn(drawing)['veil box'])).toEqual([1, 1, 1, 0.25]);
  });
});

describe('a live edit', () => {
  it('shows on still scenery without the view placing it again', () => {
    const { drawing, still } = setUp();
    still.place('crate');
    drawing.update();
    const crate = sampleDocument('scene', { nodes: [mesh('body', 'iron', { shape: 'cone' })] });
    drawing.useLibrary(new ModelLibrary(catalog.with({ crate })));
    expect(counts(drawing)).toEqual({ 'metal cone': 1 });
  });

  it('may delete a scene that is still placed', () => {
    const { drawing, still } = setUp();
    still.place('crate');
    drawing.useLibrary(new ModelLibrary(catalog.with({ crate: null })));
    expect(counts(drawing)).toEqual({});
  });
});

describe('a setting', () => {
  it('gives its meshes, lights, fog and camera', () => {
    const { drawing } = setUp();
    drawing.useSetting('yard');
    expect(counts(drawing)).toEqual({ 'metal box': 1 });
    expect(
      drawing.scene.children.filter((child) => child instanceof DirectionalLight && child.castShadow),
    ).toHaveLength(1);
    expect(drawing.scene.fog).toMatchObject({ near: 7 });
    expect(drawing.viewpoint).toMatchObject({ position: { x: 0, y: 3, z: 4 }, fieldOfView: 30 });
  });

  it('takes over the lights of the one before, with none of their values', () => {
    const { drawing } = setUp();
    const suns = () => drawing.scene.children.filter((child) => child instanceof DirectionalLight);
    drawing.useSetting('yard');
    const [{ id }] = suns();
    drawing.useSetting('porch');
    expect(suns()).toMatchObject([{ id, intensity: 0.5, castShadow: false, position: { x: 2, y: 1 } }]);
    drawing.useSetting('yard');
    expect(suns()).toMatchObject([{ id, castShadow: true, shadow: { camera: { right: 10 } } }]);
  });
});

describe('clearing', () => {
  it('frees every geometry and light', () => {
    const { drawing, live } = setUp();
    drawing.useSetting('yard');
    live.place('robot');
    const lights = drawing.scene.children.filter((child) => child instanceof DirectionalLight);
    const held = [...Object.values(drawn(drawing)).map(({ geometry }) => geometry), ...lights];
    const disposals = held.map((resource) => vi.spyOn(resource, 'dispose'));
    drawing.clear();
    expect(disposals.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 1, 1]);
    expect(counts(drawing)).toEqual({});
    expect(lights.map(({ parent }) => parent)).toEqual([null]);
  });
});

describe('picking', () => {
  it('answers with the nearest entity and its node', () => {
    const { drawing, still, live } = setUp();
    still.place('crate', 'low');
    live.place('crate', 'high').at(at(0, 3)).size(2);
    expect(drawing.pick(downAt(0))).toEqual({ id: 'high', node: 'body', distance: 6 });
    expect(drawing.pick(downAt(0), [still])?.id).toBe('low');
  });

  it('follows the faces of a shape, not the box around it', () => {
    const { drawing, live } = setUp();
    live.place('spike', 1);
    expect(drawing.pick(downAt(0.25))?.distance).toBeCloseTo(10);
  });

  it('passes through halos, hidden parts and whatever has no id', () => {
    const { drawing, live } = setUp();
    live.place('spike', 1);
    live.place('crate').at(at(2));
    live.place('crate', 2).at(at(2)).show('body', false);
    expect(drawing.pick(downAt(2))).toBeUndefined();
  });
});
