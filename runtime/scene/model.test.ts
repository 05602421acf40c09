import { Box3, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import sceneSchema from '../../schemas/scene.schema.json';
import { ModelLibrary } from './model-library.ts';
import { Placement } from './placement.ts';
import { sampleCatalog, sampleDocument } from './sample-scenes.fixture.ts';

const slide = (id: string, node: string, x: number, seconds = 1) => ({
  id,
  loop: id === 'idle',
  tracks: [
    {
      node,
      property: 'position',
      keys: [
        { time: 0, value: [0, 0, 0] },
        { time: seconds, value: [x, 0, 0] },
      ],
    },
  ],
});

const catalog = sampleCatalog({
  gun: {
    nodes: [
      { id: 'tip', type: 'mesh', parent: 'head', material: 'red', position: [0, 0, 1] },
      { id: 'sight', type: 'mesh', parent: 'head', material: 'red', color: '#00ff00' },
      { id: 'head', type: 'group', position: [0, 1, 0] },
    ],
    clips: [slide('near', 'tip', 2), slide('far', 'tip', 8), slide('idle', 'tip', 4)],
  },
  fort: {
    nodes: [
      {
        id: 'gun',
        type: 'instance',
        scene: 'gun',
        rotation: [0, 90, 0],
        scale: [2, 2, 2],
        overrides: [{ node: 'head', color: '#0000ff' }],
      },
      { id: 'flag', type: 'marker' },
    ],
    clips: [slide('idle', 'flag', 4, 4), slide('near', 'gun/tip', 0)],
  },
  cart: { nodes: [{ id: 'body', type: 'group' }], clips: [{ ...slide('idle', 'body', 4), length: 3 }] },
  tilted: {
    nodes: [
      { id: 'turn', type: 'group', rotation: [90, 90, 90] },
      { id: 'end', type: 'marker', parent: 'turn', position: [1, 2, 3] },
    ],
  },
});
const library = new ModelLibrary(catalog);

const placed = (scene: string) => new Placement().reset(scene);

function posed(placement: Placement, node: string) {
  const model = library.model(placement.scene);
  model?.pose(placement);
  const joint = model?.joint(node);
  if (!joint) throw new Error(`No node ${node}.`);
  const at = new Vector3().setFromMatrixPosition(joint.world).toArray();
  return {
    at: at.map((value) => Math.round(value * 1000) / 1000 + 0),
    shown: joint.shown,
    paint: joint.paint?.toArray(),
  };
}

describe('a pose', () => {
  it('waits out the length of a loop before it starts again', () => {
    const xAt = (seconds: number) => posed(placed('cart').play('idle', seconds), 'body').at[0];
    expect([2.5, 3.5].map(xAt)).toEqual([4, 2]);
  });

  it('carries a node through its parents, its instance and the placement', () => {
    expect(posed(placed('fort').at({ x: 10, y: 0, z: 0 }), 'gun/tip').at).toEqual([12, 2, 0]);
  });

  it('turns around Z, then X, then Y', () => {
    expect(posed(placed('tilted'), 'end').at).toEqual([1, -3, 2]);
  });

  it('stands between the last two ticks', () => {
    const moving = placed('gun').between({ x: 0, y: 0, z: 0 }, { x: 4, y: 0, z: 0 }, 0.25);
    expect(posed(moving, 'head').at).toEqual([1, 1, 0]);
  });

  it('stretches a span to its far point', () => {
    const span = placed('gun')
      .span({ x: 1, y: 0, z: 0 }, { x: 4, y: 4, z: 0 })
      .override('head', 'position', 0, 0, 0);
    expect(posed(span, 'tip').at).toEqual([4, 4, 0]);
  });

  it('lets the later of two clips win, and an override beat both', () => {
    const both = placed('gun').play('far', 1).play('near', 1);
    expect(posed(both, 'tip').at).toEqual([2, 1, 0]);
    expect(posed(both.override('tip', 'position', 5, 0, 0), 'tip').at).toEqual([5, 1, 0]);
  });

  it("plays an instance's clip with the scene's own, each at its own length", () => {
    const idle = placed('fort').play('idle', 1.5);
    expect(posed(idle, 'flag').at).toEqual([1.5, 0, 0]);
    expect(posed(idle, 'gun/tip').at).toEqual([0, 2, -4]);
  });

  it("prefers a scene's own track to that of its instance", () => {
    expect(posed(placed('fort').play('near', 1), 'gun/tip').at).toEqual([0, 2, 0]);
  });

  it('leaves nothing behind for the next placement', () => {
    posed(placed('gun').play('far', 1).show('head', false).paint('tip', '#ffffff'), 'tip');
    expect(posed(placed('gun'), 'tip')).toEqual({ at: [0, 1, 1], shown: true, paint: undefined });
  });

  it('hides all that a hidden node carries', () => {
    expect(posed(placed('fort').show('gun', false), 'gun/tip').shown).toBe(false);
  });

  it("gives a group's colour to the meshes that have none of their own", () => {
    expect(posed(placed('fort'), 'gun/tip').paint).toEqual([0, 0, 1]);
    expect(posed(placed('fort'), 'gun/sight').paint).toEqual([0, 1, 0]);
  });

  it('ignores clips and nodes that the scene lacks', () => {
    expect(posed(placed('gun').play('dance', 1).show('hat', false), 'tip').at).toEqual([0, 1, 1]);
  });
});

describe('shapes', () => {
  it.each(sceneSchema.definitions.meshNode.properties.shape.enum)('%s spans the unit cube', (shape) => {
    const outline =
      shape === 'lathe'
        ? [
            [0.5, -0.5],
            [0.5, 0.5],
          ]
        : [
            [-0.5, -0.5],
            [0.5, -0.5],
            [0, 0.5],
          ];
    const nodes = [{ id: 'part', type: 'mesh', material: 'red', shape, outline }];
    const model = new ModelLibrary(sampleCatalog({ one: { nodes } })).model('one');
    model?.pose(placed('one'));
    const box = model?.bounds(new Box3());
    const y = shape === 'disc' || shape === 'ring' ? 0 : 0.5;
    expect(box?.min.distanceTo({ x: -0.5, y: -y, z: -0.5 })).toBeCloseTo(0);
    expect(box?.max.distanceTo({ x: 0.5, y, z: 0.5 })).toBeCloseTo(0);
  });

  it('are rounder on a smooth surface, unless a node gives their sides', () => {
    const ball = { type: 'mesh', shape: 'sphere' };
    const nodes = [
      { ...ball, id: 'faceted', material: 'red' },
      { ...ball, id: 'round', material: 'paint' },
      { ...ball, id: 'chosen', material: 'paint', sides: 6 },
    ];
    const model = new ModelLibrary(sampleCatalog({ balls: { nodes } })).model('balls');
    expect(model?.joints.map(({ part }) => part?.shape.key)).toEqual(['sphere', 'sphere 18', 'sphere 6']);
  });
});

describe('a library', () => {
  const context = { seed: '' };

  it('outlives an edit to anything but scenes and materials', () => {
    expect(library.serves(catalog.with({ loot: sampleDocument('loot', { rows: [] }) }), context)).toBe(true);
  });

  it('is stale once a scene or a material changes, a scene is renamed, or the seed differs', () => {
    const stale = [
      catalog.with({ gun: sampleDocument('scene', { nodes: [] }) }),
      catalog.with({ materials: sampleDocument('materials', { rows: [] }) }),
      catalog.with({ tilted: null, leaning: catalog.find('tilted') ?? null }),
    ];
    expect(stale.map((next) => library.serves(next, context))).toEqual([false, false, false]);
    expect(library.serves(catalog, { seed: 'other' })).toBe(false);
  });
});
