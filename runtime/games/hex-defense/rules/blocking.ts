import { CELL_COUNT, NEIGHBOURS } from './grid.ts';
import type { Cell } from './grid.ts';
import type { OpenCells } from './routing.ts';

const OFFSETS = Int32Array.from(NEIGHBOURS);

// Scratch space. `visitOrder` is by cell; the rest is by depth on the search's trail.
const visitOrder = new Uint16Array(CELL_COUNT);
const isWaypoint = new Uint8Array(CELL_COUNT);
const trail = new Int32Array(CELL_COUNT);
const nextSide = new Uint8Array(CELL_COUNT);
const earliestReached = new Uint16Array(CELL_COUNT);
const leadsToWaypoint = new Uint8Array(CELL_COUNT);

/**
 * Every hex where a tower would cut the route, in one depth-first pass from the entry (Tarjan's cut vertices).
 * A hex cuts the route when a branch below it holds a waypoint and has no other way back up.
 */
export function findBlockingCells(open: OpenCells, waypoints: readonly Cell[]): Set<Cell> {
  const blocking = new Set<Cell>();
  visitOrder.fill(0);
  for (const cell of waypoints) isWaypoint[cell] = 1;

  let depth = 0;
  let visits = 1;
  let cell = waypoints[0] ?? 0;
  let side = 0;
  let earliest = (visitOrder[cell] = visits);
  let holdsWaypoint = 1;
  for (;;) {
    if (side < OFFSETS.length) {
      const next = cell + (OFFSETS[side++] ?? 0);
      if (!open[next]) continue;
      const order = visitOrder[next] ?? 0;
      if (order > 0) {
        if (order < earliest) earliest = order;
        continue;
      }
      trail[depth] = cell;
      nextSide[depth] = side;
      earliestReached[depth] = earliest;
      leadsToWaypoint[depth++] = holdsWaypoint;
      cell = next;
      side = 0;
      earliest = visitOrder[cell] = ++visits;
      holdsWaypoint = isWaypoint[cell] ?? 0;
      continue;
    }
    if (depth === 0) break;
    cell = trail[--depth] ?? 0;
    if (holdsWaypoint && earliest >= (visitOrder[cell] ?? 0) && !isWaypoint[cell]) blocking.add(cell);
    side = nextSide[depth] ?? 0;
    earliest = Math.min(earliest, earliestReached[depth] ?? 0);
    holdsWaypoint |= leadsToWaypoint[depth] ?? 0;
  }

  for (const waypoint of waypoints) isWaypoint[waypoint] = 0;
  return blocking;
}
