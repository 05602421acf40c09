import type { SceneNode } from '../../../content/resolve-scene.ts';
import { length, radians } from '../../../sim/portable-math.ts';
import { along, angleOf, directionOf } from './geometry.ts';
import type { Point } from './geometry.ts';

/** Where a node stands in the world, once its parents have moved, turned and scaled it. */
export interface Place extends Point {
  y: number;
  /** In radians about Y: 0 faces +Z. */
  yaw: number;
  /** Along its own axes. */
  scale: [number, number, number];
}

/** A node's space. The rules play on level ground, so of a rotation only the turn about Y counts. */
export interface Frame {
  origin: Point;
  xAxis: Point;
  zAxis: Point;
  y: number;
  yScale: number;
  visible: boolean;
}

const ORIGIN: Point = { x: 0, z: 0 };
const WORLD: Frame = {
  origin: ORIGIN,
  xAxis: { x: 1, z: 0 },
  zAxis: { x: 0, z: 1 },
  y: 0,
  yScale: 1,
  visible: true,
};

export function frameOf(node: SceneNode, parent: Frame = WORLD): Frame {
  if (!('position' in node)) return parent;
  const { position, rotation, scale, visible } = node;
  const inParent = (from: Point, x: number, z: number): Point =>
    along(along(from, parent.xAxis, x), parent.zAxis, z);
  const front = rotation[1] === 0 ? WORLD.zAxis : directionOf(radians(rotation[1]));
  return {
    origin: inParent(parent.origin, position[0], position[2]),
    xAxis: inParent(ORIGIN, front.z * scale[0], -front.x * scale[0]),
    zAxis: inParent(ORIGIN, front.x * scale[2], front.z * scale[2]),
    y: parent.y + position[1] * parent.yScale,
    yScale: parent.yScale * scale[1],
    visible: parent.visible && visible,
  };
}

export function placeOf({ origin, xAxis, zAxis, y, yScale }: Frame): Place {
  return {
    x: origin.x,
    y,
    z: origin.z,
    yaw: angleOf(zAxis),
    scale: [length(xAxis.x, xAxis.z), Math.abs(yScale), length(zAxis.x, zAxis.z)],
  };
}
