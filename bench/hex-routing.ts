import { deepStrictEqual } from 'node:assert';
import createGraph from 'ngraph.graph';
import { nba } from 'ngraph.path';
import { findBlockingCells } from '../runtime/games/hex-defense/rules/blocking.ts';
import { loadContent } from '../runtime/games/hex-defense/rules/content.ts';
import { CELL_COUNT, NEIGHBOURS, stepsBetween } from '../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../runtime/games/hex-defense/rules/grid.ts';
import { layoutOf } from '../runtime/games/hex-defense/rules/layout.ts';
import { findRoute } from '../runtime/games/hex-defense/rules/routing.ts';
import type { OpenCells } from '../runtime/games/hex-defense/rules/routing.ts';
import { race } from './race.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';

/** What 30 rounds of five drafts leave standing. */
const TOWERS = 150;

interface Maze {
  open: OpenCells;
  cells: Cell[];
  waypoints: Cell[];
}

/** A shipped map, with each tower put where it lengthens the route most. */
async function buildMaze(): Promise<Maze> {
  const layout = layoutOf(loadContent((await shipped('hex-defense')).catalog), {
    level: 'island',
    seed: '1',
  });
  const { waypoints } = layout;
  const open = layout.open.slice();
  const lengthWith = (cell: Cell): number => findRoute(open.with(cell, 0), waypoints)?.cells.length ?? 0;
  for (let placed = 0; placed < TOWERS; placed++) {
    const options = (findRoute(open, waypoints)?.cells ?? []).map((cell) => ({
      cell,
      length: lengthWith(cell),
    }));
    const [best] = options.toSorted((a, b) => b.length - a.length);
    if (best?.length) open[best.cell] = 0;
  }
  return { open, waypoints, cells: [...layout.heights.keys()].filter((cell) => open[cell]) };
}

/** Builds ngraph's graph once, and gives what finds the length of the route in it. */
export function peerRouter({ open, cells, waypoints }: Maze): () => number {
  const graph = createGraph();
  for (const cell of cells) {
    for (const offset of NEIGHBOURS)
      if (offset > 0 && open[cell + offset]) graph.addLink(cell, cell + offset);
  }
  const finder = nba(graph, {
    distance: () => 1,
    heuristic: (a, b) => stepsBetween(Number(a.id), Number(b.id)),
  });
  return () =>
    waypoints
      .slice(1)
      .reduce((steps, to, leg) => steps + finder.find(waypoints[leg] ?? to, to).length - 1, 0);
}

export async function hexRoute(): Promise<Row> {
  const maze = await buildMaze();
  const peer = peerRouter(maze);
  const ours = (): number => (findRoute(maze.open, maze.waypoints)?.cells.length ?? 0) - 1;
  deepStrictEqual(ours(), peer());
  const times = race(ours, peer);
  return {
    name: 'hex-route',
    ...times,
    unit: 'ms',
    peerName: 'ngraph.path NBA*',
    goal: '8 × faster',
    met: times.ratio >= 8,
  };
}

/** The best that a search for each hex can do: one flood on typed arrays, which stops at the last waypoint. */
function searchForEachHex({ open, cells, waypoints }: Maze): () => Set<Cell> {
  const offsets = Int32Array.from(NEIGHBOURS);
  const queue = new Int32Array(CELL_COUNT);
  const seenIn = new Int32Array(CELL_COUNT);
  const isWaypoint = new Uint8Array(CELL_COUNT);
  for (const cell of waypoints) isWaypoint[cell] = 1;
  let search = 0;
  const cuts = (blocked: Cell): boolean => {
    seenIn[blocked] = seenIn[(queue[0] = waypoints[0] ?? 0)] = ++search;
    let missing = waypoints.length - 1;
    for (let head = 0, tail = 1; head < tail && missing > 0; head++) {
      for (let side = 0; side < offsets.length; side++) {
        const next = (queue[head] ?? 0) + (offsets[side] ?? 0);
        if (!open[next] || seenIn[next] === search) continue;
        seenIn[next] = search;
        queue[tail++] = next;
        missing -= isWaypoint[next] ?? 0;
      }
    }
    return missing > 0;
  };
  return () => new Set(cells.filter((cell) => !isWaypoint[cell] && cuts(cell)));
}

export async function hexBlocking(): Promise<Row> {
  const maze = await buildMaze();
  const ours = (): Set<Cell> => findBlockingCells(maze.open, maze.waypoints);
  const peer = searchForEachHex(maze);
  deepStrictEqual(ours(), peer());
  const times = race(ours, peer);
  return {
    name: 'hex-blocking',
    ...times,
    unit: 'ms',
    peerName: 'a flood fill for each hex',
    goal: '200 × faster',
    met: times.ratio >= 200,
  };
}
