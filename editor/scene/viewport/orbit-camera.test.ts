import { Box3, Vector2, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { cornersOf, OrbitCamera } from './orbit-camera.ts';

describe.each(['perspective', 'orthographic'])('in %s', (projection) => {
  const camera = (): OrbitCamera => {
    const made = new OrbitCamera();
    made.resize(800, 600);
    if (projection === 'orthographic') made.toggleProjection();
    return made;
  };

  it('casts a ray through the point that a pixel shows', () => {
    const [view, point] = [camera(), new Vector3(1, 2, -1)];
    expect(view.rayThrough(view.project(point)).distanceToPoint(point)).toBeCloseTo(0);
  });

  it('keeps what is under the pointer there as it zooms, and takes it along as it pans', () => {
    const [view, pointer] = [camera(), new Vector2(650, 120)];
    const point = new Vector3(250, 180, 0)
      .multiplyScalar(view.pixelSizeAt(view.target))
      .applyQuaternion(view.active.quaternion);
    view.zoom(2, pointer);
    expect(view.distance).toBeCloseTo(5);
    expect(view.project(point).distanceTo(pointer)).toBeCloseTo(0);
    view.pan(-30, 40);
    expect(view.project(point).distanceTo({ x: 620, y: 160 })).toBeCloseTo(0);
  });

  it('frames a box so that it just fits', () => {
    const [view, box] = [camera(), new Box3(new Vector3(100, 0, 0), new Vector3(160, 5, 20))];
    view.frame(box, 1);
    const reaches = cornersOf(box).flatMap((corner) => {
      const { x, y } = view.project(corner);
      return [Math.abs(x / 400 - 1), Math.abs(y / 300 - 1)];
    });
    expect(Math.max(...reaches)).toBeCloseTo(1);
  });
});

it.each([
  ['front', [0, 0, 1]],
  ['right', [1, 0, 0]],
  ['top', [0, 1, 0]],
] as const)('looks from the %s without perspective, until the next orbit', (side, towardsEye) => {
  const camera = new OrbitCamera();
  camera.lookFrom(side);
  expect([camera.side, camera.isOrthographic]).toEqual([side, true]);
  expect(camera.towardsEye(camera.target).dot(new Vector3(...towardsEye))).toBeCloseTo(1);
  camera.lookFrom('opposite');
  expect(camera.towardsEye(camera.target).dot(new Vector3(...towardsEye))).toBeCloseTo(-1);
  camera.orbit(5, 5);
  expect([camera.side, camera.isOrthographic]).toEqual([undefined, false]);
});

it('stays orthographic through an orbit once that was chosen', () => {
  const camera = new OrbitCamera();
  camera.toggleProjection();
  camera.lookFrom('top');
  camera.orbit(5, 5);
  expect(camera.isOrthographic).toBe(true);
});

it('comes back as it was kept, and ignores anything else', () => {
  const [camera, later] = [new OrbitCamera(), new OrbitCamera()];
  camera.lookFrom('right');
  camera.pan(1, 2);
  expect(later.restore(JSON.parse(JSON.stringify(camera)))).toBe(true);
  for (const junk of [undefined, 'x', { view: [1, 2, null, 4, 5, 6] }])
    expect(later.restore(junk)).toBe(false);
  expect(later.active.matrixWorld).toEqual(camera.active.matrixWorld);
});

it('fills the view with a field from its top to its bottom', () => {
  const [camera, field] = [new OrbitCamera(), new Box3(new Vector3(-9, 0, -9), new Vector3(9, 4, 9))];
  camera.resize(1600, 400);
  camera.fill(field, 1);
  const heights = cornersOf(field).map((corner) => camera.project(corner).y);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([expect.closeTo(0), expect.closeTo(400)]);
});
