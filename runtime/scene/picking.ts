import { Matrix4, Ray, Vector3 } from 'three';
import type { BufferGeometry } from 'three';
import type { Layer } from './layer.ts';
import type { ModelLibrary } from './model-library.ts';
import type { EntityId, Placement } from './placement.ts';

export interface Hit {
  id: EntityId;
  /** The id of the mesh or model node, in the resolved scene. */
  node: string;
  distance: number;
}

/** A turned part in a stretched group can reach this much further than its longest axis. */
const SHEAR_ALLOWANCE = Math.sqrt(3);

const toLocal = new Matrix4();
const localRay = new Ray();
const point = new Vector3();
const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()];

function distanceToFaces(ray: Ray, geometry: BufferGeometry, world: Matrix4): number {
  const { index } = geometry;
  const corners = geometry.getAttribute('position');
  let nearest = Infinity;
  for (let at = 0; at < (index ?? corners).count; at += 3) {
    a.fromBufferAttribute(corners, index?.getX(at) ?? at);
    b.fromBufferAttribute(corners, index?.getX(at + 1) ?? at + 1);
    c.fromBufferAttribute(corners, index?.getX(at + 2) ?? at + 2);
    if (!localRay.intersectTriangle(a, b, c, false, point)) continue;
    nearest = Math.min(nearest, point.applyMatrix4(world).distanceTo(ray.origin));
  }
  return nearest;
}

/** Tells of the parts that may lie on a ray, with Infinity for a miss. Halos are only light, and let it through. */
function castRay(
  ray: Ray,
  layers: readonly Layer[],
  library: ModelLibrary,
  wants: (placement: Placement) => boolean,
  consider: (placement: Placement, node: string, distance: number) => void,
): void {
  for (const { placements } of layers) {
    for (let at = 0; at < placements.length; at++) {
      const placement = placements.at(at);
      const model = library.model(placement.scene);
      if (!wants(placement) || !model) continue;
      model.pose(placement);
      for (const { node, part, shown, world } of model.joints) {
        if (!part || !shown || part.surface === 'halo') continue;
        // Most parts are nowhere near, which a sphere tells without inverting a matrix.
        const reach = part.shape.radius * world.getMaxScaleOnAxis() * SHEAR_ALLOWANCE;
        if (ray.distanceSqToPoint(point.setFromMatrixPosition(world)) > reach * reach) continue;
        localRay.copy(ray).applyMatrix4(toLocal.copy(world).invert());
        consider(placement, node.id, distanceToFaces(ray, part.shape.geometry, world));
      }
      for (const actor of model.actors) {
        consider(placement, actor.node.id, actor.probe()?.distanceAlong(ray) ?? Infinity);
      }
    }
  }
}

/** The nearest solid thing on a ray, whether or not it has an id. */
export function pickPlacement(
  ray: Ray,
  layers: readonly Layer[],
  library: ModelLibrary,
): Placement | undefined {
  let nearest: { placement?: Placement; distance: number } = { distance: Infinity };
  const consider = (placement: Placement, _node: string, distance: number): void => {
    if (distance < nearest.distance) nearest = { placement, distance };
  };
  castRay(ray, layers, library, ({ opacity }) => opacity === 1, consider);
  return nearest.placement;
}

/** The nearest part on a ray, among placements that have an id. */
export function pickLayers(
  ray: Ray,
  layers: readonly Layer[],
  library: ModelLibrary,
  accepts?: (hit: Hit) => boolean,
): Hit | undefined {
  let hit: Hit | undefined;
  const consider = ({ id }: Placement, node: string, distance: number): void => {
    if (id === undefined || distance >= (hit?.distance ?? Infinity)) return;
    const nearer = { id, node, distance };
    if (accepts?.(nearer) ?? true) hit = nearer;
  };
  castRay(ray, layers, library, ({ id }) => id !== undefined, consider);
  return hit;
}
