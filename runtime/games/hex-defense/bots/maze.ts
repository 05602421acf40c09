import { best } from '../../../sim/best.ts';
import { clamp } from '../../../sim/portable-math.ts';
import { pick } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { Board } from '../rules/board.ts';
import { siteRefusal } from '../rules/building.ts';
import { NEIGHBOURS, stepsBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { findRoute } from '../rules/routing.ts';

/** A step of the route counts in full this near the hub, where the guns will stand, and hardly at all this far. */
const [NEAR_STEPS, FAR_STEPS] = [2, 6];
const FAR_WORTH = 0.02;
/** How far a line of walls may run to each side of the route. It stops sooner where it meets something. */
const ARMS = [0, 0, 1, 2, 3, Infinity, Infinity];
const LINES_TRIED = 120;
/** Counted on top of a line's walls, so that a long line that pays well is preferred to a nibble. */
const LINE_OVERHEAD = 1;

/** Draws straight walls across the route, each time the one that adds most steps near the hub for its length. */
export class Maze {
  #line: Cell[] = [];

  constructor(
    readonly hub: Cell,
    readonly stream: Stream,
  ) {}

  /** Undefined when it finds no wall that helps. Walls that were undone are offered again. */
  nextWall(board: Board): Cell | undefined {
    const isDue = (cell: Cell): boolean => board.open[cell] === 1 && !siteRefusal(board, cell);
    if (!this.#line.some(isDue)) this.#line = [...this.#line, ...this.#bestLine(board)];
    return this.#line.find(isDue);
  }

  #worth(cells: readonly Cell[]): number {
    let sum = 0;
    for (const cell of cells)
      sum += clamp((FAR_STEPS - stepsBetween(cell, this.hub)) / (FAR_STEPS - NEAR_STEPS), FAR_WORTH, 1);
    return sum;
  }

  #anyLine({ open, route, layout }: Board): Cell[] {
    const isFree = (cell: Cell): boolean => open[cell] === 1 && !layout.waypoints.includes(cell);
    const start = pick(this.stream, route.cells) ?? 0;
    const step = pick(this.stream, NEIGHBOURS) ?? 1;
    const arm = (way: number): Cell[] => {
      const cells: Cell[] = [];
      const most = pick(this.stream, ARMS) ?? 0;
      for (let cell = start + way; cells.length < most && isFree(cell); cell += way) cells.push(cell);
      return cells;
    };
    return isFree(start) ? [start, ...arm(step), ...arm(-step)] : [];
  }

  #bestLine(board: Board): Cell[] {
    const { cells, stops } = board.route;
    const legs = stops.slice(1).map((stop, leg) => {
      const steps = cells.slice(stops[leg], stop + 1);
      const ends = board.layout.waypoints.slice(leg, leg + 2);
      return { ends, steps: new Set(steps), worth: this.#worth(steps) };
    });
    const open = board.open.slice();
    const gain = (line: Cell[]): number => {
      if (line.length === 0) return 0;
      for (const cell of line) open[cell] = 0;
      let added = 0;
      // A leg that the line does not cross is still a shortest way.
      for (const { ends, steps, worth } of legs) {
        if (added === -Infinity || !line.some((cell) => steps.has(cell))) continue;
        const detour = findRoute(open, ends);
        added += detour ? this.#worth(detour.cells) - worth : -Infinity;
      }
      for (const cell of line) open[cell] = 1;
      return added / (line.length + LINE_OVERHEAD);
    };
    const lines = Array.from({ length: LINES_TRIED }, () => this.#anyLine(board));
    return best([[], ...lines], gain) ?? [];
  }
}
