import {
  BoxGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  OctahedronGeometry,
  RingGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Box3, BufferGeometry } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import type { MeshNode } from '../content/generated/types.ts';

/** How many faces the round shapes have around their axis, unless a node says. */
const SIDES: Partial<Record<MeshNode['shape'], { faceted: number; smooth: number }>> = {
  cylinder: { faceted: 8, smooth: 20 },
  cone: { faceted: 8, smooth: 20 },
  sphere: { faceted: 10, smooth: 18 },
  torus: { faceted: 12, smooth: 24 },
  lathe: { faceted: 12, smooth: 24 },
  disc: { faceted: 48, smooth: 48 },
  ring: { faceted: 48, smooth: 48 },
};
const RING_HOLE = 0.85;

/** What a node says about its geometry. */
type Form = Pick<MeshNode, 'shape' | 'outline' | 'hole' | 'sides'>;

/** The geometry of every mesh node with the same key. It stays off the GPU: batches upload copies. */
export interface SharedShape {
  key: string;
  geometry: BufferGeometry;
  bounds: Box3;
  /** No corner is further than this from the shape's origin. */
  radius: number;
}

function boundsOf(geometry: BufferGeometry): Box3 {
  geometry.computeBoundingBox();
  if (!geometry.boundingBox) throw new Error('A shape has no bounds.');
  return geometry.boundingBox;
}

function fillUnitCube(geometry: BufferGeometry): BufferGeometry {
  const size = boundsOf(geometry).getSize(new Vector3());
  return geometry.center().scale(1 / size.x, 1 / size.y, 1 / size.z);
}

function extrude(corners: readonly (readonly [number, number])[]): BufferGeometry {
  const face = new Shape(corners.map(([x, y]) => new Vector2(x, y)));
  return new ExtrudeGeometry(face, { depth: 1, bevelEnabled: false }).translate(0, 0, -0.5);
}

/** Half way round, a sphere needs a ring for every this many sides. */
const SIDES_PER_RING = 1.7;

/** A unit cube whose corners are each a cluster of normals. The vertex shader moves them out to the bevel. */
function roundedBox(): BufferGeometry {
  const geometry = new RoundedBoxGeometry(1, 1, 1, 1, 0.25).deleteAttribute('uv');
  const corners = geometry.getAttribute('position');
  corners.array.set(Array.from(corners.array, (value) => Math.sign(value) / 2));
  return mergeVertices(geometry);
}

const PRIMITIVES = {
  box: () => new BoxGeometry(),
  'rounded-box': roundedBox,
  cylinder: (sides) => new CylinderGeometry(1, 1, 1, sides).rotateY(Math.PI / sides),
  cone: (sides) => new ConeGeometry(1, 1, sides),
  sphere: (sides) => new SphereGeometry(1, sides, Math.round(sides / SIDES_PER_RING)),
  hexagon: () => new CylinderGeometry(1, 1, 1, 6),
  // Seen from above it is a triangle that points forward, along +Z.
  wedge: () => new CylinderGeometry(1, 1, 1, 3),
  pyramid: () => new ConeGeometry(1, 1, 4).rotateY(Math.PI / 4),
  crystal: () => new OctahedronGeometry(),
  torus: (sides) =>
    new TorusGeometry(1, 0.22, Math.max(3, Math.round(sides / 3)), sides).rotateX(Math.PI / 2),
} satisfies Record<string, (sides: number) => BufferGeometry>;

function createGeometry({ shape, outline = [], hole = RING_HOLE }: Form, sides: number): BufferGeometry {
  if (shape === 'extrusion') return extrude(outline);
  if (shape === 'disc') return new CircleGeometry(0.5, sides).rotateX(-Math.PI / 2);
  if (shape === 'ring') return new RingGeometry(hole / 2, 0.5, sides).rotateX(-Math.PI / 2);
  if (shape !== 'lathe') return fillUnitCube(PRIMITIVES[shape](sides));
  const profile = outline.map(([radius, height]) => new Vector2(radius, height));
  return new LatheGeometry(profile, sides);
}

function keyOf({ shape, outline, hole = RING_HOLE }: Form, sides: number): string {
  const name = sides === (SIDES[shape]?.faceted ?? 0) ? shape : `${shape} ${sides}`;
  if (shape === 'ring') return `${name} hole ${hole}`;
  return shape === 'lathe' || shape === 'extrusion' ? `${name} ${outline?.join(' ')}` : name;
}

export class Shapes {
  readonly #byKey = new Map<string, SharedShape>();

  of(node: Form, isSmooth = false): SharedShape {
    const usual = SIDES[node.shape];
    const sides = usual ? (node.sides ?? (isSmooth ? usual.smooth : usual.faceted)) : 0;
    const key = keyOf(node, sides);
    let shape = this.#byKey.get(key);
    if (!shape) {
      const geometry = createGeometry(node, sides);
      const bounds = boundsOf(geometry);
      shape = { key, geometry, bounds, radius: bounds.min.clone().negate().max(bounds.max).length() };
      this.#byKey.set(key, shape);
    }
    return shape;
  }
}
