// The three ways in which triangles are made: around a solid, along a curve, and as a patch on a solid.
import { BoxGeometry, CatmullRomCurve3, Vector3 } from 'three';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { normalAt, rotationOf, surfaceAlong, vector, type Point, type Solid, type Turn } from './solids.ts';

export interface Surface {
  vertices: { position: Vector3; normal: Vector3 }[];
  /** Three vertex numbers a triangle, anticlockwise from outside. */
  indices: number[];
  /** The distance to what it encloses. A patch encloses nothing. */
  distance?: (point: Vector3) => number;
}

/** Blows a cube of `detail` by `detail` squares a side up until it lies on the solid. */
export function shell(solid: Solid, detail: number): Surface {
  const box = new BoxGeometry(2, 2, 2, detail, detail, detail);
  const cube = mergeVertices(box.deleteAttribute('normal').deleteAttribute('uv'));
  const corners = cube.getAttribute('position');
  const vertices = Array.from({ length: corners.count }, (_, index) => {
    const corner = new Vector3().fromBufferAttribute(corners, index);
    // Equal angles, or the middle of each side would have the largest triangles.
    const direction = new Vector3()
      .fromArray(corner.toArray().map((part) => Math.tan((part * Math.PI) / 4)))
      .multiply(solid.radii)
      .applyQuaternion(solid.rotation)
      .normalize();
    const position = surfaceAlong(solid, solid.centre, direction);
    return { position, normal: normalAt(solid, position) };
  });
  return { vertices, indices: [...(cube.getIndex()?.array ?? [])], distance: solid.distance };
}

/** Joins a first vertex, then rings of `sides` vertices, then a last vertex if the far end is `closed`. */
function joinRings(rings: number, sides: number, closed: boolean): number[] {
  const at = (ring: number, side: number): number => 1 + ring * sides + (side % sides);
  const indices: number[] = [];
  for (let side = 0; side < sides; side++) {
    indices.push(0, at(0, side), at(0, side + 1));
    for (let ring = 1; ring < rings; ring++) {
      indices.push(at(ring - 1, side), at(ring, side), at(ring, side + 1));
      indices.push(at(ring - 1, side), at(ring, side + 1), at(ring - 1, side + 1));
    }
    if (closed) indices.push(at(rings, 0), at(rings - 1, side + 1), at(rings - 1, side));
  }
  return indices;
}

export type Knot = readonly [at: Point, radius: number];

/** A sausage with round ends through the knots: a tail, an arm, a horn or a brow. */
export function tube(knots: Knot[], sides: number, steps = knots.length - 1): Surface {
  const path = new CatmullRomCurve3(knots.map(([at]) => vector(at)));
  const girth = new CatmullRomCurve3(knots.map(([, radius], index) => new Vector3(radius, index, 0)));
  const first = path.getTangent(0);
  const across = new Vector3(0, 0, 1).cross(first);
  if (across.length() < 0.5) across.set(0, 1, 0);

  const beads = Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / steps;
    const tangent = path.getTangent(share);
    const [before, after] = [Math.max(share - 0.01, 0), Math.min(share + 0.01, 1)];
    const growth = girth.getPoint(after).x - girth.getPoint(before).x;
    return {
      centre: path.getPoint(share),
      radius: girth.getPoint(share).x,
      tangent,
      across: across.projectOnPlane(tangent).normalize().clone(),
      /** How far the surface leans forwards here, as an angle, because the tube narrows. */
      lean: -Math.atan2(growth, path.getPoint(after).distanceTo(path.getPoint(before))),
    };
  });
  type Bead = (typeof beads)[number];
  const ring = (
    { centre, radius, tangent, across }: Bead,
    lean: number,
    count = sides,
  ): Surface['vertices'] =>
    Array.from({ length: count }, (_, side) => {
      const normal = across
        .clone()
        .applyAxisAngle(tangent, (-2 * Math.PI * side) / sides)
        .multiplyScalar(Math.cos(lean))
        .addScaledVector(tangent, Math.sin(lean));
      return { position: centre.clone().addScaledVector(normal, radius), normal };
    });
  const pole = Math.PI / 2;
  const capShares = sides < 10 ? [1 / 2] : [1 / 4, 2 / 4, 3 / 4];
  const cap = (bead: Bead, from: number, to: number): Surface['vertices'] =>
    capShares.flatMap((share) => ring(bead, from + (to - from) * share));
  const vertices = beads.flatMap((bead, step) => [
    ...(step === 0 ? [...ring(bead, -pole, 1), ...cap(bead, -pole, bead.lean)] : []),
    ...ring(bead, bead.lean),
    ...(step === steps ? [...cap(bead, bead.lean, pole), ...ring(bead, pole, 1)] : []),
  ]);
  const distance = (point: Vector3): number =>
    beads.reduce(
      (nearest, { centre, radius }) => Math.min(nearest, point.distanceTo(centre) - radius),
      Infinity,
    );
  return { vertices, indices: joinRings(steps + 1 + 2 * capShares.length, sides, true), distance };
}

/** Points of [across, up] around the origin, anticlockwise, each of them in sight from the origin. */
export type Outline = (readonly [across: number, up: number])[];

/** An oval, filled out by `squareness` as a ball is. A positive `smile` lifts its two ends. */
export function oval(
  halfWidth: number,
  halfHeight: number,
  { sides = 12, squareness = 2, smile = 0 } = {},
): Outline {
  const fill = (part: number): number => Math.sign(part) * Math.abs(part) ** (2 / squareness);
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    const across = fill(Math.cos(angle));
    return [across * halfWidth, fill(Math.sin(angle)) * halfHeight + smile * across * across];
  });
}

export interface PatchStyle extends Turn {
  /** How far it stands off the solid. One patch on another needs more. */
  lift?: number;
  /** More rings follow a curved solid more closely. */
  rings?: number;
}

/** Paint with a crisp edge: an outline around `at`, cast on a solid from the front or from where `style` turns. */
export function patch(solid: Solid, at: Point, outline: Outline, style: PatchStyle = {}): Surface {
  const { lift = 0.02, rings = 1 } = style;
  const rotation = rotationOf(style);
  const facing = new Vector3(1, 0, 0).applyQuaternion(rotation);
  const cast = (across: number, up: number): Surface['vertices'][number] => {
    const through = new Vector3(0, up, -across).applyQuaternion(rotation).add(vector(at));
    const position = surfaceAlong(solid, through, facing);
    const normal = normalAt(solid, position);
    return { position: position.addScaledVector(normal, lift), normal };
  };
  const vertices = [cast(0, 0)];
  for (let ring = 1; ring <= rings; ring++) {
    const share = ring / rings;
    vertices.push(...outline.map(([across, up]) => cast(across * share, up * share)));
  }
  return { vertices, indices: joinRings(rings, outline.length, false) };
}
