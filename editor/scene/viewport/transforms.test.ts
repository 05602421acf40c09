import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { setFields } from '../node-edits.ts';
import { cube, viewportOn } from './sample-viewport.fixture.ts';
import { changesFor } from './transforms.ts';
import type { Motion } from './transforms.ts';

const UP = new Vector3(0, 1, 0);
const move = (...by: number[]): Motion => ({ type: 'move', by: new Vector3(...by) });
const turn = (degrees: number): Motion => ({ type: 'rotate', axis: UP, degrees });

function changed(
  nodes: unknown[],
  selected: string[],
  motion: Motion,
  { isLocal = false, locked = [] } = {},
) {
  const viewport = viewportOn(nodes);
  viewport.scene.look({ selected, locked: new Set(locked) });
  const { subjects, frame } = viewport.gizmo;
  return Object.fromEntries(changesFor(subjects, motion, isLocal ? undefined : frame));
}

it('turns and scales several nodes around their middle, or in local space each on its own spot', () => {
  const pair = [cube('a', [1, 0, 0]), cube('b', [3, 0, 0])];
  expect(changed(pair, ['a', 'b'], turn(90))).toEqual({
    a: { position: [2, 0, 1], rotation: [0, 90, 0] },
    b: { position: [2, 0, -1], rotation: [0, 90, 0] },
  });
  expect(changed(pair, ['a', 'b'], { type: 'scale', by: new Vector3(2, 1, 1) })).toEqual({
    a: { position: [0, 0, 0], scale: [2, 1, 1] },
    b: { position: [4, 0, 0], scale: [2, 1, 1] },
  });
  expect(changed(pair, ['a', 'b'], turn(90), { isLocal: true }).b).toEqual({ rotation: [0, 90, 0] });
});

it('moves a child once when its parent is selected too, and a locked branch not at all', () => {
  const family = [cube('a'), cube('b', [1, 0, 0], { parent: 'a' })];
  expect(changed(family, ['b', 'a'], move(1, 0, 0))).toEqual({ a: { position: [1, 0, 0] } });
  expect(changed(family, ['b'], move(1, 0, 0), { locked: ['a'] })).toEqual({});
});

it('goes on from 170° to 190°, and keeps the digits of what has not moved', () => {
  const nodes = [cube('a', [0.123456, 0, 0], { rotation: [0, 170, 0] })];
  expect(changed(nodes, ['a'], turn(20))).toEqual({ a: { rotation: [0, 190, 0] } });
  expect(changed(nodes, ['a'], move(0, 1 / 3, 0))).toEqual({ a: { position: [0.123456, 0.333, 0] } });
  expect(changed(nodes, ['a'], move(0, 0, 0))).toEqual({});
});

it('does in the world what the gizmo did, under any turned, scaled or mirrored parent', () => {
  const triple = (most: number) =>
    fc.array(fc.integer({ min: -most, max: most }), { minLength: 3, maxLength: 3 });
  const scales = fc.constantFrom([1, 1, 1], [2, 2, 2], [-1, 1, 1]);
  fc.assert(
    fc.property(
      triple(180),
      scales,
      triple(80),
      triple(3),
      fc.integer({ min: -170, max: 170 }),
      (above, scale, rotation, by, degrees) => {
        const viewport = viewportOn([
          { id: 'arm', type: 'group', position: [1, 2, 3], rotation: above, scale },
          cube('a', [1, 0, 1], { parent: 'arm', rotation }),
        ]);
        const { scene } = viewport;
        const world = () => viewport.staged.model.joint('a').world.clone();
        scene.look({ selected: ['a'] });
        const place = new Vector3().setFromMatrixPosition(world()).add(new Vector3(...by));
        const expected = new Matrix4()
          .makeRotationY((degrees * Math.PI) / 180)
          .multiply(world())
          .setPosition(place);
        for (const motion of [move(...by), turn(degrees)]) {
          const { subjects, frame } = viewport.gizmo;
          scene.project.edit('Drag', setFields(scene, changesFor(subjects, motion, frame)));
        }
        for (const [at, value] of world().elements.entries())
          expect(value).toBeCloseTo(expected.elements[at], 1.8);
      },
    ),
    { seed: 3, numRuns: 40 },
  );
});
