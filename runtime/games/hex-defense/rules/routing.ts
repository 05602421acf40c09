import { CELL_COUNT, NEIGHBOURS, qOf, rOf } from './grid.ts';
import type { Cell } from './grid.ts';

/** 1 for each cell that enemies can walk on. */
export type OpenCells = Uint8Array;

export interface Route {
  /** Every hex from the entry to the exit. Its length in steps is one less than their number. */
  cells: Cell[];
  /** For each waypoint, its index in `cells`. */
  stops: number[];
}

const OFFSETS = Int32Array.from(NEIGHBOURS);

// Scratch space for every search. Marks from earlier searches are told apart by number, so nothing is cleared.
const reachedIn = new Float64Array(CELL_COUNT);
const stepsTo = new Int32Array(CELL_COUNT);
const cameFrom = new Int32Array(CELL_COUNT);
let searches = 0;

// A step raises a cell's estimate by 0, 1 or 2, so three stacks in a ring do the work of A*'s heap.
const RING = 4;
const stacks = new Int32Array(RING * CELL_COUNT);
const stackSizes = new Int32Array(RING);

function findLeg(open: OpenCells, from: Cell, to: Cell): boolean {
  const search = ++searches;
  const goalQ = qOf(to);
  const goalR = rOf(to);
  const stepsLeft = (cell: Cell): number => {
    const q = qOf(cell) - goalQ;
    const r = rOf(cell) - goalR;
    return (Math.abs(q) + Math.abs(r) + Math.abs(q + r)) >> 1;
  };
  let waiting = 0;
  const reach = (cell: Cell, steps: number, previous: Cell): void => {
    reachedIn[cell] = search;
    stepsTo[cell] = steps;
    cameFrom[cell] = previous;
    const stack = (steps + stepsLeft(cell)) % RING;
    const size = stackSizes[stack] ?? 0;
    stacks[stack * CELL_COUNT + size] = cell;
    stackSizes[stack] = size + 1;
    waiting++;
  };

  stackSizes.fill(0);
  reach(from, 0, from);
  for (let estimate = stepsLeft(from); waiting > 0;) {
    const stack = estimate % RING;
    const size = stackSizes[stack] ?? 0;
    if (size === 0) {
      estimate++;
      continue;
    }
    const cell = stacks[stack * CELL_COUNT + size - 1] ?? 0;
    stackSizes[stack] = size - 1;
    waiting--;
    if (cell === to) return true;
    const steps = (stepsTo[cell] ?? 0) + 1;
    for (let side = 0; side < OFFSETS.length; side++) {
      const next = cell + (OFFSETS[side] ?? 0);
      if (open[next] && (reachedIn[next] !== search || steps < (stepsTo[next] ?? 0)))
        reach(next, steps, cell);
    }
  }
  return false;
}

/** The shortest way through the waypoints in turn, or undefined when a leg is cut. Ties always break alike. */
export function findRoute(open: OpenCells, waypoints: readonly Cell[]): Route | undefined {
  const route: Route = { cells: waypoints.slice(0, 1), stops: [0] };
  for (let leg = 1; leg < waypoints.length; leg++) {
    const [from = 0, to = 0] = [waypoints[leg - 1], waypoints[leg]];
    // Searched backwards, so that following the trail gives the hexes in walking order.
    if (!open[to] || !findLeg(open, to, from)) return undefined;
    for (let cell = from; cell !== to;) {
      cell = cameFrom[cell] ?? to;
      route.cells.push(cell);
    }
    route.stops.push(route.cells.length - 1);
  }
  return route;
}
