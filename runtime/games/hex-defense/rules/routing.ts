import { CELL_COUNT, NEIGHBOURS, qOf, rOf, stepsAcross, stepsBetween } from './grid.ts';
import type { Cell } from './grid.ts';

/** 1 for each cell that enemies can walk on. */
export type OpenCells = Uint8Array;

export interface Route {
  /** Every hex from the entry to the exit. Its length in steps is one less than their number. */
  cells: Cell[];
  /** For each waypoint, its index in `cells`. */
  stops: number[];
}

// A step raises a cell's estimate by 0, 1 or 2, so a ring of stacks does the work of A*'s heap.
const RING = 4;
const SIDES = 6;
const LOWEST_START = -(1 << 30);

const scratch = {
  /** The neighbours twice over, so that a run of sides needs no wrapping. */
  offsets: Int32Array.from([...NEIGHBOURS, ...NEIGHBOURS]),
  /** Each search counts its steps from below all earlier ones, so what they left needs no clearing. */
  start: 0,
  stepsTo: new Int32Array(CELL_COUNT),
  cameFrom: new Uint16Array(CELL_COUNT),
  firstSide: new Uint8Array(CELL_COUNT),
  stacks: new Uint16Array(RING * CELL_COUNT),
  stackSizes: new Int32Array(RING),
};

function findLeg(open: OpenCells, from: Cell, to: Cell): boolean {
  const { offsets, stepsTo, cameFrom, firstSide, stacks, stackSizes } = scratch;
  if (scratch.start < LOWEST_START) stepsTo.fill((scratch.start = 0));
  const start = (scratch.start -= CELL_COUNT);
  stackSizes.fill(0);
  const goalQ = qOf(to);
  const goalR = rOf(to);
  stepsTo[from] = start;
  firstSide[from] = 0;

  let stack = (start + stepsBetween(from, to)) & (RING - 1);
  let waiting = 0;
  for (let cell = from; cell !== to;) {
    const steps = (stepsTo[cell] ?? 0) + 1;
    // Of a hex's six neighbours, three touch the hex before it and were reached from there no later.
    const first = firstSide[cell] ?? 0;
    const end = first + (cell === from ? SIDES : SIDES / 2);
    for (let side = first; side < end; side++) {
      const next = cell + (offsets[side] ?? 0);
      if (open[next] === 0 || steps >= (stepsTo[next] ?? 0)) continue;
      stepsTo[next] = steps;
      cameFrom[next] = cell;
      firstSide[next] = (side + SIDES - 1) % SIDES;
      const into = (steps + stepsAcross(qOf(next) - goalQ, rOf(next) - goalR)) & (RING - 1);
      const size = stackSizes[into] ?? 0;
      stacks[size * RING + into] = next;
      stackSizes[into] = size + 1;
      waiting++;
    }
    if (waiting-- === 0) return false;
    while (stackSizes[stack] === 0) stack = (stack + 1) & (RING - 1);
    const size = (stackSizes[stack] ?? 0) - 1;
    stackSizes[stack] = size;
    cell = stacks[size * RING + stack] ?? to;
  }
  return true;
}

/** The shortest way through the waypoints in turn, or undefined when a leg is cut. Ties always break alike. */
export function findRoute(open: OpenCells, waypoints: readonly Cell[]): Route | undefined {
  const route: Route = { cells: waypoints.slice(0, 1), stops: [0] };
  for (let leg = 1; leg < waypoints.length; leg++) {
    const [from = 0, to = 0] = [waypoints[leg - 1], waypoints[leg]];
    // Searched backwards, so that following the trail gives the hexes in walking order.
    if (!open[from] || !open[to] || !findLeg(open, to, from)) return undefined;
    for (let cell = from; cell !== to;) {
      cell = scratch.cameFrom[cell] ?? to;
      route.cells.push(cell);
    }
    route.stops.push(route.cells.length - 1);
  }
  return route;
}
