import { findBlockingCells } from './blocking.ts';
import type { HexContent } from './content.ts';
import { xOf, yOf } from './grid.ts';
import type { Cell } from './grid.ts';
import { layoutOf } from './layout.ts';
import type { Layout } from './survey.ts';
import { findRoute } from './routing.ts';
import type { OpenCells, Route } from './routing.ts';
import type { HexState, PlacedTower } from './state.ts';
import type { Point } from './events.ts';

/** A layout with towers on it. It is a cache: all of it follows from the content and the state. */
export class Board {
  readonly open: OpenCells;
  readonly towerAt: ReadonlyMap<Cell, PlacedTower>;
  #route: Route | undefined;
  #blocking: ReadonlySet<Cell> | undefined;

  constructor(
    readonly content: HexContent,
    readonly layout: Layout,
    towers: readonly PlacedTower[],
  ) {
    this.towerAt = new Map(towers.map((tower) => [tower.cell, tower]));
    this.open = layout.open.slice();
    for (const { cell } of towers) this.open[cell] = 0;
  }

  get route(): Route {
    this.#route ??= findRoute(this.open, this.layout.waypoints);
    if (!this.#route) throw new Error('The route is cut, which no command may do.');
    return this.#route;
  }

  /** Free hexes where a tower would cut the route. */
  get blocking(): ReadonlySet<Cell> {
    return (this.#blocking ??= findBlockingCells(this.open, this.layout.waypoints));
  }

  /** The route as it would be with one more tower. */
  routeWith(cell: Cell): Route | undefined {
    return findRoute(this.open.with(cell, 0), this.layout.waypoints);
  }
}

const boards = new WeakMap<readonly PlacedTower[], Board>();

export function boardOf(content: HexContent, state: HexState): Board {
  const { towers } = state.plan;
  let board = boards.get(towers);
  if (board?.content !== content) {
    board = new Board(content, layoutOf(content, state), towers);
    boards.set(towers, board);
  }
  return board;
}

/** Moves `point` to a distance along the route. */
export function placeOnRoute(point: Point, { cells }: Route, distance: number): void {
  const index = Math.min(Math.floor(distance), cells.length - 1);
  const from = cells[index] ?? 0;
  const to = cells[index + 1] ?? from;
  const share = distance - index;
  point.x = xOf(from) + (xOf(to) - xOf(from)) * share;
  point.y = yOf(from) + (yOf(to) - yOf(from)) * share;
}
