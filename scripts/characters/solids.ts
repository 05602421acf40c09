// Shapes as distance fields, which can be melted together, painted on and asked for their normals.
// Everywhere in this folder a point is [forward, up, right]: a character faces +X.
import { Euler, MathUtils, Quaternion, Vector3 } from 'three';

export type Point = readonly [forward: number, up: number, right: number];

/** Degrees. Pitch lifts the nose, yaw turns it to the left, and roll leans to the right. */
export interface Turn {
  pitch?: number;
  yaw?: number;
  roll?: number;
}

export interface Solid {
  /** How far a point is outside the surface, roughly; negative inside. */
  distance: (point: Vector3) => number;
  /** A place from which the whole surface is in sight, and the proportions and axes of the shape around it. */
  centre: Vector3;
  radii: Vector3;
  rotation: Quaternion;
}

export function vector(point: Point): Vector3 {
  return new Vector3(...point);
}

export function rotationOf({ pitch = 0, yaw = 0, roll = 0 }: Turn): Quaternion {
  const { degToRad } = MathUtils;
  return new Quaternion().setFromEuler(new Euler(degToRad(roll), degToRad(yaw), degToRad(pitch), 'YZX'));
}

/** An ellipsoid. A `squareness` above 2 fills its corners out, until at 5 it is a rounded box. */
export function ball(at: Point, size: Point | number, style: Turn & { squareness?: number } = {}): Solid {
  const centre = vector(at);
  const radii = typeof size === 'number' ? new Vector3(size, size, size) : vector(size);
  const rotation = rotationOf(style);
  const unturn = rotation.clone().invert();
  const power = style.squareness ?? 2;
  const thinnest = Math.min(...radii);
  const local = new Vector3();
  const distance = (point: Vector3): number => {
    const { x, y, z } = local.subVectors(point, centre).applyQuaternion(unturn).divide(radii);
    const reach = (Math.abs(x) ** power + Math.abs(y) ** power + Math.abs(z) ** power) ** (1 / power);
    return (reach - 1) * thinnest;
  };
  return { distance, centre, radii, rotation };
}

/** Joins solids as clay, with fillets about `softness` wide. The first must be the core of the shape. */
export function melt(softness: number, core: Solid, ...others: Solid[]): Solid {
  const distance = (point: Vector3): number =>
    others.reduce((nearest, other) => {
      const next = other.distance(point);
      const overlap = Math.max(softness - Math.abs(nearest - next), 0) / softness;
      return Math.min(nearest, next) - (overlap * overlap * softness) / 4;
    }, core.distance(point));
  return { ...core, distance };
}

/** Wide enough to smooth over what a mesh of this density could not show. */
const NORMAL_SPAN = 0.02;
const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export function normalAt(solid: Solid, point: Vector3): Vector3 {
  const along = (axis: Vector3, span: number): number =>
    solid.distance(point.clone().addScaledVector(axis, span));
  return new Vector3()
    .fromArray(AXES.map((axis) => along(axis, NORMAL_SPAN) - along(axis, -NORMAL_SPAN)))
    .normalize();
}

const FARTHEST = 3;
const STEP = 0.05;
const HALVINGS = 12;

/** The outermost place at which the line through `through` leaves the solid, going along `direction`. */
export function surfaceAlong(solid: Solid, through: Vector3, direction: Vector3): Vector3 {
  const at = (travel: number): Vector3 => through.clone().addScaledVector(direction, travel);
  let inside = FARTHEST;
  while (solid.distance(at(inside)) > 0) {
    inside -= STEP;
    if (inside < -FARTHEST)
      throw new Error(`The line through ${through.toArray().join(', ')} misses its solid.`);
  }
  let outside = inside + STEP;
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (inside + outside) / 2;
    if (solid.distance(at(middle)) > 0) outside = middle;
    else inside = middle;
  }
  return at(inside);
}
