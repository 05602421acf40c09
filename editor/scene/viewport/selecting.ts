import { Box2, Box3, Vector3 } from 'three';
import type { Joint } from '../../../runtime/scene/joint.ts';
import { cornersOf } from './orbit-camera.ts';
import type { OrbitCamera } from './orbit-camera.ts';
import type { StagedScene } from './staged-scene.ts';

/** The nodes that draw nothing, and show as icons. */
export const ICON_TYPES = ['light', 'camera', 'marker'] as const;

/** Whether a node, or one that carries it, is among these. */
export function isWithin(joint: Joint | undefined, ids: ReadonlySet<string>): boolean {
  for (let above = joint; above; above = above.parent) if (ids.has(above.node.id)) return true;
  return false;
}

/**
 * What a click on a node takes: its outermost instance, unless the active node is inside that instance too.
 * `deeper` goes one instance further in.
 */
export function clickedNode(id: string, active: string | undefined, deeper = false): string {
  const [steps, entered] = [id.split('/'), active?.split('/').slice(0, deeper ? undefined : -1) ?? []];
  let depth = 0;
  while (depth < entered.length && entered[depth] === steps[depth]) depth++;
  return steps.slice(0, depth + 1).join('/');
}

export function toggled(selected: readonly string[], id: string): string[] {
  return selected.includes(id) ? selected.filter((other) => other !== id) : [...selected, id];
}

/** The written nodes whose middle is in a rectangle, but for those that surround it, as the ground does. */
export function nodesInBox(
  staged: StagedScene,
  camera: OrbitCamera,
  rectangle: Box2,
  locked: ReadonlySet<string>,
): string[] {
  const boxes = new Map<string, Box3>();
  for (const joint of staged.model.joints) {
    if (!joint.shown || isWithin(joint, locked)) continue;
    const { id, type } = joint.node;
    const outer = clickedNode(id, undefined);
    const box = staged.encloseOwn(joint, boxes.get(outer) ?? new Box3());
    if (outer === id && ICON_TYPES.some((each) => each === type)) box.expandByPoint(staged.pointOf(joint));
    boxes.set(outer, box);
  }
  const pixels = rectangle.min.distanceTo(rectangle.max);
  const isTaken = (box: Box3): boolean => {
    const middle = box.getCenter(new Vector3());
    if (box.isEmpty() || !rectangle.containsPoint(camera.project(middle))) return false;
    // Most are well ahead of the camera and far too small to surround it.
    const across = box.min.distanceTo(box.max);
    if (camera.depthOf(middle) > 2 * across && 2 * across < pixels * camera.pixelSizeAt(middle)) return true;
    const corners = cornersOf(box);
    if (corners.some((corner) => camera.depthOf(corner) < 0)) return false;
    return !new Box2().setFromPoints(corners.map((corner) => camera.project(corner))).containsBox(rectangle);
  };
  return [...boxes].filter(([, box]) => isTaken(box)).map(([id]) => id);
}
