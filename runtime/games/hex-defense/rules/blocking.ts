import { CELL_COUNT, NEIGHBOURS } from './grid.ts';
import type { Cell } from './grid.ts';
import type { OpenCells } from './routing.ts';

const scratch = {
  offsets: Int32Array.from(NEIGHBOURS),
  // By cell.
  depthOf: new Uint16Array(CELL_COUNT),
  isWaypoint: new Uint8Array(CELL_COUNT),
  // By depth on the trail.
  trail: new Uint16Array(CELL_COUNT),
  sideTaken: new Uint8Array(CELL_COUNT),
  waypointsBefore: new Uint16Array(CELL_COUNT),
  highestTouched: new Uint16Array(CELL_COUNT),
};

/**
 * Every hex where a tower would cut the route, in one depth-first pass from the entry (Tarjan's cut vertices).
 * A hex cuts the route when a branch below it holds a waypoint and has no other way back up.
 */
export function findBlockingCells(open: OpenCells, waypoints: readonly Cell[]): Set<Cell> {
  const { offsets, depthOf, isWaypoint, trail, sideTaken, waypointsBefore, highestTouched } = scratch;
  const blocking = new Set<Cell>();
  depthOf.fill(0);
  for (const waypoint of waypoints) isWaypoint[waypoint] = 1;

  let cell = waypoints[0] ?? 0;
  let depth = (depthOf[cell] = 1);
  let highest = 1;
  let found = 0;
  for (let side = 0; depth > 0;) {
    for (; side < offsets.length; side++) {
      const next = cell + (offsets[side] ?? 0);
      const touches = depthOf[next] ?? 0;
      if (touches !== 0) highest = Math.min(highest, touches);
      else if (open[next] === 1) break;
    }
    if (side < offsets.length) {
      trail[depth] = cell;
      sideTaken[depth] = side;
      waypointsBefore[depth] = found;
      highestTouched[depth] = highest;
      cell += offsets[side] ?? 0;
      depthOf[cell] = highest = ++depth;
      found += isWaypoint[cell] ?? 0;
      side = 0;
    } else {
      cell = trail[--depth] ?? 0;
      if (highest >= depth && depth > 0 && found !== waypointsBefore[depth] && isWaypoint[cell] === 0)
        blocking.add(cell);
      side = (sideTaken[depth] ?? 0) + 1;
      highest = Math.min(highest, highestTouched[depth] ?? 0);
    }
  }

  for (const waypoint of waypoints) isWaypoint[waypoint] = 0;
  return blocking;
}
