import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { CameraRig } from './camera-rig.ts';

const rim = Array.from({ length: 24 }, (_, index) =>
  new Vector3().setFromCylindricalCoords(15, (index / 12) * Math.PI, 0).add({ x: 3, y: 0, z: -2 }),
);
const spot = new Vector3(5, 0, 1);

function rigFor(width: number, height: number): CameraRig {
  const rig = new CameraRig();
  rig.useViewpoint({ position: new Vector3(0, 45, 40), target: new Vector3(), fieldOfView: 20 });
  rig.frame(rim);
  rig.resize(width, height);
  return rig;
}

describe('the camera', () => {
  it('zooms and turns clockwise around a point of the canvas', () => {
    const rig = new CameraRig();
    rig.resize(800, 600);
    const [pivot, east] = [new Vector3(1, 0, 1), new Vector3(2, 0, 1)];
    const { x, y } = rig.project(pivot);
    rig.magnify(2, { x, y }, 0.5);
    expect(rig.project(pivot)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect(rig.project(east).y).toBeGreaterThan(y + 10);
  });

  it('turns a narrow canvas to the essentials, and shows them larger than the whole would be', () => {
    const essentials = [-12, 12].flatMap((x) => [-4, 4].map((z) => new Vector3(x, 0, z)));
    const lengthOn = (rig: CameraRig) => {
      const [a, b] = [-12, 12].map((x) => rig.project({ x, y: 0, z: 0 }));
      return Math.hypot(a.x - b.x, a.y - b.y);
    };
    const [narrow, wide] = [rigFor(390, 844), rigFor(844, 390)];
    for (const rig of [narrow, wide]) rig.frame(rim, 0, essentials);
    expect(lengthOn(narrow)).toBeGreaterThan(390);
    for (const point of essentials) expect(Math.abs(narrow.project(point).x - 195)).toBeLessThan(197);
    expect(lengthOn(wide)).toBe(lengthOn(rigFor(844, 390)));
  });

  it('shows a steered target at its offset, and goes back to the scene when it is let go', () => {
    const rig = rigFor(800, 600);
    const before = rig.project(spot);
    rig.steer({ position: { x: 9, y: 9, z: 9 }, target: spot, fieldOfView: 38, offset: { x: 100, y: -50 } });
    expect(rig.project(spot)).toEqual({ x: expect.closeTo(500), y: expect.closeTo(250) });
    expect(rig.rayThrough(500, 250).distanceToPoint(spot)).toBeCloseTo(0);
    expect(rig.active).toMatchObject({ fov: expect.closeTo(38) });
    rig.steer(undefined);
    expect(rig.project(spot)).toEqual(before);
  });

  it.each([
    [1920, 1080],
    [500, 550],
    [360, 640],
    [3000, 400],
  ])('fits its subject to %i × %i in both projections', (width, height) => {
    const rig = rigFor(width, height);
    for (let projection = 0; projection < 2; projection++) {
      const points = rim.map((point) => rig.project(point));
      const margins = points.flatMap(({ x, y }) => [x, width - x, y, height - y]);
      expect(Math.abs(Math.min(...margins))).toBeLessThan(1);
      rig.toggleProjection();
    }
  });

  it('keeps its subject above a strip at the foot', () => {
    const rig = rigFor(1600, 600);
    rig.frame(rim, 80);
    expect(Math.max(...rim.map((point) => rig.project(point).y))).toBeCloseTo(520, 0);
  });

  it('casts a ray through the point that it projected', () => {
    const rig = rigFor(800, 600);
    rig.orbit(120, -40);
    rig.zoom(3);
    for (let projection = 0; projection < 2; projection++) {
      const { x, y } = rig.project(spot);
      expect(rig.rayThrough(x, y).distanceToPoint(spot)).toBeCloseTo(0);
      rig.toggleProjection();
    }
  });

  it('drags the ground along with the pointer', () => {
    const rig = rigFor(800, 600);
    rig.toggleProjection();
    rig.orbit(200, 30);
    const before = rig.project(spot);
    rig.pan(30, -20);
    expect(rig.project(spot)).toEqual({ x: expect.closeTo(before.x + 30), y: expect.closeTo(before.y - 20) });
  });

  it('stays above the ground however far it is dragged', () => {
    const rig = rigFor(800, 600);
    rig.orbit(0, -100_000);
    expect(rig.active.position.y).toBeGreaterThan(0);
  });

  it('goes back on reset', () => {
    const rig = rigFor(800, 600);
    const before = rig.project(spot);
    rig.zoom(4);
    rig.orbit(50, 50);
    rig.pan(10, 10);
    expect(rig.project(spot)).not.toEqual(before);
    rig.reset();
    expect(rig.project(spot)).toEqual(before);
  });
});
