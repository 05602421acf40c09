import { Vector2, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { Gizmo } from './gizmo.ts';
import { cube, viewportOn } from './sample-viewport.fixture.ts';
import type { Mode, SnapSteps } from './settings.ts';

const STEPS = { move: 0.5, rotate: 15, scale: 0.25 };

function gizmoOn(mode: Mode, { isLocal = false, side = '', rotation = [0, 0, 0] } = {}) {
  const viewport = viewportOn([cube('a', [0, 0, 0], { rotation })]);
  const { camera } = viewport;
  viewport.scene.look({ selected: ['a'] });
  if (side) camera.lookFrom(side);
  const gizmo = new Gizmo(camera, viewport.gizmo.subjects, mode, isLocal);
  const grip = (shape: string, axis: string) =>
    gizmo.grips.find((each) => each.shape === shape && each.axis.name === axis);
  /** Drags a grip to where a change of its point in the world shows. */
  const drag = (held, change: (grasp: Vector3) => Vector3, steps?: SnapSteps) =>
    gizmo.drag(held, camera.project(held.grasp))(camera.project(change(held.grasp.clone())), steps);
  return { gizmo, camera, grip, drag };
}

function near(vector: Vector3): number[] {
  return vector.toArray().map((part) => Number(part.toFixed(4)) + 0);
}

it.each(['move', 'rotate', 'scale'] as const)('finds each grip to %s by where it is drawn', (mode) => {
  const { gizmo, camera } = gizmoOn(mode);
  expect(gizmo.grips).toHaveLength({ move: 6, rotate: 3, scale: 4 }[mode]);
  for (const grip of gizmo.grips) expect(gizmo.gripAt(camera.project(grip.grasp))).toBe(grip);
  expect(gizmo.gripAt(new Vector2(10, 10))).toBeUndefined();
});

it('moves along an arm alone, and within a square', () => {
  const { grip, drag } = gizmoOn('move');
  const by = (shift: Vector3) => (grasp: Vector3) => grasp.add(shift);
  expect(near(drag(grip('arm', 'x'), by(new Vector3(1.3, 0, 0))).by)).toEqual([1.3, 0, 0]);
  expect(near(drag(grip('arm', 'x'), by(new Vector3(1.3, 1, 0))).by).slice(1)).toEqual([0, 0]);
  expect(near(drag(grip('square', 'y'), by(new Vector3(1.3, 0, -0.6))).by)).toEqual([1.3, 0, -0.6]);
  expect(near(drag(grip('square', 'y'), by(new Vector3(1.3, 0, -0.6)), STEPS).by)).toEqual([1.5, 0, -0.5]);
});

it('keeps the point by which a node is dragged under the pointer, at its height', () => {
  const { gizmo, drag } = gizmoOn('select');
  const roof = gizmo.bodyGrip(new Vector3(0, 2, 0));
  expect(near(drag(roof, (grasp) => grasp.add({ x: 1, y: 0, z: 2 })).by)).toEqual([1, 0, 2]);
  expect(gizmoOn('select', { side: 'front' }).gizmo.bodyGrip(new Vector3()).axis.name).toBe('z');
  expect(gizmoOn('rotate').gizmo.bodyGrip(new Vector3())).toBeUndefined();
});

it('counts a turn past half a circle, and snaps it', () => {
  const { gizmo, camera, grip } = gizmoOn('rotate');
  const ring = grip('ring', 'y');
  const at = (degrees: number) =>
    camera.project(ring.grasp.clone().applyAxisAngle(ring.axis.direction, (degrees * Math.PI) / 180));
  const follow = gizmo.drag(ring, at(0));
  expect(follow(at(140)).degrees).toBeCloseTo(140);
  expect(follow(at(274), STEPS).degrees).toBe(270);
});

it('stretches along an arm, and never through zero', () => {
  const { grip, drag } = gizmoOn('scale');
  expect(near(drag(grip('arm', 'y'), (grasp) => grasp.multiplyScalar(2)).by)).toEqual([1, 2, 1]);
  expect(drag(grip('arm', 'y'), (grasp) => grasp.negate()).by.y).toBeGreaterThan(0);
});

it('turns with the node in local space', () => {
  const armOf = (isLocal: boolean) =>
    near(
      gizmoOn('move', { isLocal, rotation: [0, 90, 0] })
        .grip('arm', 'z')
        .grasp.normalize(),
    );
  expect([armOf(false), armOf(true)]).toEqual([
    [0, 0, 1],
    [1, 0, 0],
  ]);
});

it('leaves out an arm that points at the eye, and squares and rings that show only their edge', () => {
  const { grips } = gizmoOn('select', { side: 'top' }).gizmo;
  expect(grips.map(({ shape, axis }) => `${shape} ${axis.name}`)).toEqual([
    'arm x',
    'square y',
    'arm z',
    'ring y',
  ]);
});
