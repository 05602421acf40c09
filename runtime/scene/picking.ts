import { Matrix4, Ray, Vector3 } from 'three';
import type { BufferGeometry } from 'three';
import type { Layer } from './layer.ts';
import type { ModelLibrary } from './model-library.ts';
import type { EntityId } from './placement.ts';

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

/** The nearest part on a ray, among placements that have an id. Halos are only light, and let it through. */
export function pickLayers(
  ray: Ray,
  layers: readonly Layer[],
  library: ModelLibrary,
  accepts?: (hit: Hit) => boolean,
): Hit | undefined {
  let hit: Hit | undefined;
  const consider = (id: EntityId, node: string, distance: number): void => {
    if (distance >= (hit?.distance ?? Infinity)) return;
    const nearer = { id, node, distance };
    if (accepts?.(nearer) ?? true) hit = nearer;
  };
  for (const { placements } of layers) {
    for (let at = 0; at < placements.length; at++) {
      const placement = placements.at(at);
      const { id } = placement;
      const model = library.model(placement.scene);
      if (id === undefined || !model) continue;
      model.pose(placement);
      for (const { node, part, shown, world } of model.joints) {
        if (!part || !shown || part.surface === 'halo') continue;
        // Most parts are nowhere near, which a sphere tells without inverting a matrix.
        const reach = part.shape.radius * world.getMaxScaleOnAxis() * SHEAR_ALLOWANCE;
        if (ray.distanceSqToPoint(point.setFromMatrixPosition(world)) > reach * reach) continue;
        localRay.copy(ray).applyMatrix4(toLocal.copy(world).invert());
        consider(id, node.id, distanceToFaces(ray, part.shape.geometry, world));
      }
      for (const actor of model.actors) {
        consider(id, actor.node.id, actor.probe()?.distanceAlong(ray) ?? Infinity);
      }
    }
  }
  return hit;
}
