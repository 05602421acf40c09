// What a brush does to the ground. It knows nothing of pointers or documents.
import type { TerrainNode } from '../../../runtime/games/hex-defense/generated/types.ts';
import { cellsOnLine, cellsWithin, qOf, rOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Layout } from '../../../runtime/games/hex-defense/rules/survey.ts';
import { marksOf, ROCK, rowsOf, WALL } from '../../../runtime/games/hex-defense/rules/terrain-rows.ts';
import { clamp } from '../../../runtime/sim/portable-math.ts';
import { sumOf } from '../../../runtime/sim/sums.ts';

/** The schema's limits: a terrain's radius, and the digits that a height can be. */
export const LARGEST_RADIUS = 40;
export const HEIGHTS = { least: 0, most: 9 };
/** Of land that has none beside it to go by. */
const FIRST_HEIGHT = 1;

export type Paint =
  | { type: 'land' | 'sea' | 'smooth' }
  | { type: 'raise'; by: number }
  | { type: 'level'; height: number }
  | { type: 'cover' | 'clear'; mark: typeof ROCK | typeof WALL };

export type TerrainFields = Pick<TerrainNode, 'radius' | 'heights' | 'cover'>;

export function extentOf(cell: Cell): number {
  return Math.max(Math.abs(qOf(cell)), Math.abs(rOf(cell)));
}

/** Every hex that a brush passes over between two points, however far apart. Size 1 is one hex wide. */
export function sweptCells(from: Cell, to: Cell, size: number): Cell[] {
  const swept = new Set(cellsOnLine(from, to).flatMap((centre) => cellsWithin(centre, size - 1)));
  return [...swept].filter((cell) => extentOf(cell) <= LARGEST_RADIUS);
}

/** One stroke. It reads the map as it was at the press, so that passing over a hex twice changes it once. */
export class TerrainStroke {
  readonly #radius: number;
  readonly #heights: Map<Cell, string>;
  readonly #cover: Map<Cell, string>;

  constructor(
    terrain: TerrainFields,
    private readonly before: Layout,
    private readonly paint: Paint,
  ) {
    this.#radius = terrain.radius;
    this.#heights = marksOf(terrain.heights, terrain.radius);
    this.#cover = marksOf(terrain.cover, terrain.radius);
  }

  /** The terrain grows to hold land that is painted past its edge. */
  get fields(): TerrainFields {
    const radius = Math.max(this.#radius, ...[...this.#heights.keys()].map(extentOf));
    return {
      radius,
      heights: rowsOf(radius, (cell) => this.#heights.get(cell)),
      cover: rowsOf(radius, (cell) => this.#cover.get(cell)),
    };
  }

  add(cells: Iterable<Cell>): void {
    const { paint, before } = this;
    for (const cell of cells) {
      if (!takesPaint(before, paint, cell)) continue;
      if (paint.type === 'cover') this.#cover.set(cell, paint.mark);
      else if (paint.type === 'clear') this.#cover.delete(cell);
      else if (paint.type === 'sea') this.#heights.delete(cell);
      else this.#heights.set(cell, String(heightUnder(before, paint, cell)));
      if (paint.type === 'sea' || paint.type === 'land') this.#cover.delete(cell);
    }
  }
}

function heightUnder({ heights }: Layout, paint: Paint, cell: Cell): number {
  if (paint.type === 'level') return paint.height;
  if (paint.type === 'raise') return clamp((heights.get(cell) ?? 0) + paint.by, HEIGHTS.least, HEIGHTS.most);
  const near = cellsWithin(cell, 1).flatMap((each) => heights.get(each) ?? []);
  return near.length === 0 ? FIRST_HEIGHT : Math.round(sumOf(near) / near.length);
}

/** No brush buries or drowns a portal, a checkpoint or ore. A wall may stand on ore, as in a run. */
export function takesPaint(layout: Layout, paint: Paint, cell: Cell): boolean {
  if (!layout.heights.has(cell)) return paint.type === 'land';
  const [isStop, isOre] = [layout.waypoints.includes(cell), layout.veinAt.has(cell)];
  switch (paint.type) {
    case 'land':
      return false;
    case 'sea':
      return !isStop && !isOre;
    case 'cover':
      return !isStop && !layout.rocks.has(cell) && (paint.mark === WALL || !isOre);
    case 'clear':
      return paint.mark === ROCK ? layout.rocks.has(cell) : layout.walls.includes(cell);
    default:
      return true;
  }
}
