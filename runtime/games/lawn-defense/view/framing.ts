import { Box2, MathUtils, Matrix4, Vector2, Vector3 } from 'three';
import type { Vector2Like, Vector3Like } from 'three';
import type { Steering } from '../../../stage/camera-rig.ts';

/** How much of each edge of the canvas the interface covers, in CSS pixels. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export function insetsAround(room: DOMRect, { width, height }: { width: number; height: number }): Insets {
  return { top: room.top, right: width - room.right, bottom: height - room.bottom, left: room.left };
}

/** However much the interface claims, the field keeps this share of each side of the canvas. */
const LEAST_SHARE = 0.25;
const UP = new Vector3(0, 1, 0);
const toView = new Matrix4();
const seen = new Box2();
const corner = new Vector3();
const flat = new Vector2();

/** The lens and the shift with which a camera holds all these points inside the insets, as large as can be. */
export function framed(
  position: Vector3,
  target: Vector3,
  subject: readonly Vector3Like[],
  { width, height }: { width: number; height: number },
  { top, right, bottom, left }: Insets,
): Steering & { offset: Vector2Like } {
  toView.identity().lookAt(position, target, UP).setPosition(position).invert();
  seen.makeEmpty();
  for (const point of subject) {
    const { x, y, z } = corner.copy(point).applyMatrix4(toView);
    seen.expandByPoint(flat.set(-x / z, y / z));
  }
  seen.getSize(flat);
  const scale = Math.min(
    Math.max(width - left - right, width * LEAST_SHARE) / flat.x,
    Math.max(height - top - bottom, height * LEAST_SHARE) / flat.y,
  );
  seen.getCenter(flat).multiplyScalar(scale);
  return {
    position,
    target,
    fieldOfView: MathUtils.radToDeg(2 * Math.atan(height / 2 / scale)),
    offset: { x: (left - right) / 2 - flat.x, y: (top - bottom) / 2 - flat.y },
  };
}
