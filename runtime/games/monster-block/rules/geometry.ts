import { atan2, clamp, cos, length, sin } from '../../../sim/portable-math.ts';

/** A point on the ground, or a direction along it. */
export interface Point {
  x: number;
  z: number;
}

/** A rectangle on the ground, around its centre. */
export interface Box extends Point {
  halfWidth: number;
  halfDepth: number;
  /** The direction of its own +Z. */
  front: Point;
}

export function distance(a: Point, b: Point): number {
  return length(a.x - b.x, a.z - b.z);
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.z * b.z;
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, z: to.z - from.z };
}

export function along(from: Point, direction: Point, amount: number): Point {
  return { x: from.x + direction.x * amount, z: from.z + direction.z * amount };
}

/** Angles are in radians about Y, as in a scene: 0 faces +Z, and a quarter turn faces +X. */
export function directionOf(angle: number): Point {
  return { x: sin(angle), z: cos(angle) };
}

export function angleOf({ x, z }: Point): number {
  return atan2(x, z);
}

/** A point of something whose own +Z is turned to `front`. */
export function turned({ x, z }: Point, front: Point): Point {
  return { x: x * front.z + z * front.x, z: z * front.z - x * front.x };
}

export function inBoxSpace(box: Box, point: Point): Point {
  return turned(offset(box, point), { x: -box.front.x, z: box.front.z });
}

export function fromBoxSpace(box: Box, point: Point): Point {
  return along(box, turned(point, box.front), 1);
}

/** The point itself, when it is inside. */
export function nearestPoint(box: Box, point: Point): Point {
  const { x, z } = inBoxSpace(box, point);
  return fromBoxSpace(box, {
    x: clamp(x, -box.halfWidth, box.halfWidth),
    z: clamp(z, -box.halfDepth, box.halfDepth),
  });
}

/** Every tick asks this of every building, so it makes no points on the way. */
export function distanceToBox(box: Box, point: Point): number {
  const x = point.x - box.x;
  const z = point.z - box.z;
  const beside = Math.abs(x * box.front.z - z * box.front.x) - box.halfWidth;
  const beyond = Math.abs(x * box.front.x + z * box.front.z) - box.halfDepth;
  if (beside <= 0) return Math.max(0, beyond);
  return beyond <= 0 ? beside : length(beside, beyond);
}

export function cornersOf(box: Box): Point[] {
  const { halfWidth: x, halfDepth: z } = box;
  return [
    { x, z },
    { x, z: -z },
    { x: -x, z: -z },
    { x: -x, z },
  ].map((corner) => fromBoxSpace(box, corner));
}

/** The four sides of a box, each as a box with no thickness. */
export function rimOf(box: Box): Box[] {
  return [-1, 1].flatMap((side) => [
    { ...box, ...fromBoxSpace(box, { x: side * box.halfWidth, z: 0 }), halfWidth: 0 },
    { ...box, ...fromBoxSpace(box, { x: 0, z: side * box.halfDepth }), halfDepth: 0 },
  ]);
}
