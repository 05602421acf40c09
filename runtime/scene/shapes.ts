import {
  BoxGeometry,
  ConeGeometry,
  CylinderGeometry,
  ExtrudeGeometry,
  LatheGeometry,
  OctahedronGeometry,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import type { Box3, BufferGeometry } from 'three';
import type { MeshNode } from '../content/generated/types.ts';

const LATHE_SIDES = 12;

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

const PRIMITIVES = {
  box: () => new BoxGeometry(),
  cylinder: () => new CylinderGeometry(1, 1, 1, 8).rotateY(Math.PI / 8),
  cone: () => new ConeGeometry(1, 1, 8),
  sphere: () => new SphereGeometry(1, 10, 6),
  hexagon: () => new CylinderGeometry(1, 1, 1, 6),
  // Seen from above it is a triangle that points forward, along +Z.
  wedge: () => new CylinderGeometry(1, 1, 1, 3),
  pyramid: () => new ConeGeometry(1, 1, 4).rotateY(Math.PI / 4),
  crystal: () => new OctahedronGeometry(),
  torus: () => new TorusGeometry(1, 0.22, 4, 12).rotateX(Math.PI / 2),
} satisfies Record<string, () => BufferGeometry>;

function createGeometry({ shape, outline = [], sides = LATHE_SIDES }: MeshNode): BufferGeometry {
  if (shape === 'extrusion') return extrude(outline);
  if (shape !== 'lathe') return fillUnitCube(PRIMITIVES[shape]());
  const profile = outline.map(([radius, height]) => new Vector2(radius, height));
  return new LatheGeometry(profile, sides);
}

function keyOf({ shape, outline, sides = LATHE_SIDES }: MeshNode): string {
  if (shape === 'lathe') return `lathe ${sides} ${outline?.join(' ')}`;
  return shape === 'extrusion' ? `extrusion ${outline?.join(' ')}` : shape;
}

export class Shapes {
  readonly #byKey = new Map<string, SharedShape>();

  of(node: MeshNode): SharedShape {
    const key = keyOf(node);
    let shape = this.#byKey.get(key);
    if (!shape) {
      const geometry = createGeometry(node);
      const bounds = boundsOf(geometry);
      shape = { key, geometry, bounds, radius: bounds.min.clone().negate().max(bounds.max).length() };
      this.#byKey.set(key, shape);
    }
    return shape;
  }
}
