import { rounded } from '../../../runtime/games/monster-block/rules/city-grid.ts';
import { along, inBoxSpace, turned } from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Building } from '../../../runtime/games/monster-block/rules/layout.ts';
import type { Stance } from './proposal.ts';

/** A building that would leave a narrower gap than this closes it. */
const PULL = 0.5;
/** Left between two colliders, so that rounding their places never makes them overlap. */
const SEAM = 0.05;

/** Where a building that is put down beside another stands wall to wall with it, their fronts in line. */
export function nextDoor(building: Building, others: readonly Building[]): Stance | undefined {
  for (const other of others) {
    const { halfWidth, halfDepth, front } = other.collider;
    const { x, z } = inBoxSpace(other.collider, building);
    const touching = halfWidth + building.collider.halfWidth;
    if (Math.abs(z) > halfDepth || Math.abs(x) <= halfWidth || Math.abs(x) >= touching + PULL) continue;
    const way = { x: Math.sign(x) * (touching + SEAM), z: (other.depth - building.depth) / 2 };
    const degrees = rounded(((other.yaw * 180) / Math.PI + 360) % 360);
    return { ...along(other, turned(way, front), 1), y: building.y, degrees };
  }
  return undefined;
}
