import { Vector3 } from 'three';
import type { Ray } from 'three';
import { cellAt } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Ground } from '../../../runtime/games/hex-defense/view/ground.ts';
import { extentOf, HEIGHTS, LARGEST_RADIUS } from './painting.ts';

const STEP_HEXES = 0.05;
/** Keeps a point inside the grid, whose cells would wrap round beyond it. */
const REACH = LARGEST_RADIUS + 1;
/** A ray that runs level with the ground is given up after this. */
const LONGEST_WAY_HEXES = 400;

/**
 * The hex whose column a ray meets first, or the sea's. It looks through rocks, walls and arches, so that what a
 * stroke has just put down never gets in its way.
 */
export function pointedCell(ground: Ground, ray: Ray): Cell | undefined {
  const { shoreHeight, levelHeight } = ground.look;
  const above = ray.origin.y - (shoreHeight + HEIGHTS.most * levelHeight);
  if (above > 0 && ray.direction.y >= 0) return undefined;
  const start = above > 0 ? above / -ray.direction.y : 0;
  const point = new Vector3();
  for (let way = 0; way < LONGEST_WAY_HEXES; way += STEP_HEXES) {
    const { x, y, z } = ray.at(start + way, point);
    const isOnGrid = Math.abs(z) <= REACH && Math.abs(x - z / Math.sqrt(3)) <= REACH;
    if (y > (isOnGrid ? ground.heightAt(x, z) : 0)) continue;
    return isOnGrid && extentOf(cellAt(x, z)) <= LARGEST_RADIUS ? cellAt(x, z) : undefined;
  }
  return undefined;
}
