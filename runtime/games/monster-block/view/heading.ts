import { Vector3 } from 'three';
import type { Point } from '../rules/geometry.ts';

/** The level direction from one point to another. */
export function heading(from: Point, to: Point): Vector3 {
  const direction = new Vector3(to.x - from.x, 0, to.z - from.z);
  return direction.lengthSq() > 0 ? direction.normalize() : direction.setZ(1);
}
