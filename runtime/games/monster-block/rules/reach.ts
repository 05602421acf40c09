import { clamp } from '../../../sim/portable-math.ts';
import type { Body } from './body.ts';
import { along, distanceToBox, fromBoxSpace, inBoxSpace, turned } from './geometry.ts';
import type { Box, Point } from './geometry.ts';
import type { Building, Layout } from './layout.ts';

const FINEST_CELL = 0.4;
const MOST_CELLS_ACROSS = 256;

/** A grid over the platform that knows how far each cell is from the nearest wall or edge. */
export class ClearanceGrid {
  readonly #platform: Box;
  readonly #cell: number;
  readonly #columns: number;
  readonly #rows: number;
  readonly #clearance: Float32Array;

  /** Clearances beyond `widest` are not told apart. */
  constructor(
    readonly layout: Layout,
    widest: number,
  ) {
    const { bounds, width, depth } = layout.platform;
    const cell = Math.max(FINEST_CELL, width / MOST_CELLS_ACROSS, depth / MOST_CELLS_ACROSS);
    const [columns, rows] = [Math.ceil(width / cell) + 1, Math.ceil(depth / cell) + 1];
    const clearance = new Float32Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        clearance[row * columns + column] =
          Math.min(column, columns - 1 - column, row, rows - 1 - row) * cell;
      }
    }
    [this.#platform, this.#cell, this.#columns, this.#rows, this.#clearance] = [
      bounds,
      cell,
      columns,
      rows,
      clearance,
    ];
    for (const { collider } of layout.buildings) {
      this.#someCellNear(collider, widest, (index, gap) => {
        clearance[index] = Math.min(clearance[index] ?? 0, gap);
        return false;
      });
    }
  }

  /** The buildings that a body cannot walk up to from the spawn and claw, while all the others stand. */
  outOfReach(body: Pick<Body, 'width' | 'front'>, clawReach: number): Building[] {
    const walkable = this.#flood(body.width / 2 - this.#doubt);
    const reach = body.front + clawReach + this.#doubt;
    return this.layout.buildings.filter(
      ({ collider }) => !this.#someCellNear(collider, reach, (index) => walkable[index] === 1),
    );
  }

  /** Where the middle of a body can get to from the spawn, as a box for each stretch of a row of cells. */
  walkableStretches({ width }: Pick<Body, 'width'>): Box[] {
    const walkable = this.#flood(width / 2 - this.#doubt);
    const stretches: Box[] = [];
    for (let from = walkable.indexOf(1); from >= 0;) {
      const end = walkable.indexOf(0, from);
      stretches.push({
        ...this.#pointOf((from + end - 1) / 2),
        halfWidth: ((end - from) * this.#cell) / 2,
        halfDepth: this.#cell / 2,
        front: this.#platform.front,
      });
      from = walkable.indexOf(1, end);
    }
    return stretches;
  }

  /** The middle of a gap may fall between two cells, so the grid gives the benefit of that doubt. */
  get #doubt(): number {
    return this.#cell * Math.SQRT1_2;
  }

  #pointOf(index: number): Point {
    return fromBoxSpace(this.#platform, {
      x: (index % this.#columns) * this.#cell - this.#platform.halfWidth,
      z: Math.floor(index / this.#columns) * this.#cell - this.#platform.halfDepth,
    });
  }

  #flood(leastClearance: number): Uint8Array {
    const [clearance, columns] = [this.#clearance, this.#columns];
    const start = inBoxSpace(this.#platform, this.layout.spawn);
    const reached = new Uint8Array(clearance.length);
    const queue = [this.#rowAt(start.z) * columns + this.#columnAt(start.x)];
    const enter = (index: number): void => {
      // The cells of the rim have no clearance at all, which keeps the flood from wrapping round.
      if (reached[index] === 1 || (clearance[index] ?? 0) <= Math.max(0, leastClearance)) return;
      reached[index] = 1;
      queue.push(index);
    };
    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
      enter(index - 1);
      enter(index + 1);
      enter(index - columns);
      enter(index + columns);
    }
    return reached;
  }

  #columnAt(x: number): number {
    return clamp(Math.round((x + this.#platform.halfWidth) / this.#cell), 0, this.#columns - 1);
  }

  #rowAt(z: number): number {
    return clamp(Math.round((z + this.#platform.halfDepth) / this.#cell), 0, this.#rows - 1);
  }

  /** Visits the cells within some range of a box, until one passes the test. */
  #someCellNear(box: Box, range: number, test: (index: number, gap: number) => boolean): boolean {
    const platform = this.#platform;
    const centre = inBoxSpace(platform, box);
    const front = inBoxSpace(platform, along(platform, box.front, 1));
    const local: Box = {
      x: centre.x,
      z: centre.z,
      halfWidth: box.halfWidth,
      halfDepth: box.halfDepth,
      front,
    };
    const extent = turned({ x: box.halfWidth, z: box.halfDepth }, local.front);
    const across = turned({ x: -box.halfWidth, z: box.halfDepth }, local.front);
    const halfX = Math.max(Math.abs(extent.x), Math.abs(across.x)) + range;
    const halfZ = Math.max(Math.abs(extent.z), Math.abs(across.z)) + range;
    const [firstColumn, lastColumn] = [this.#columnAt(centre.x - halfX), this.#columnAt(centre.x + halfX)];
    for (
      let row = this.#rowAt(centre.z - halfZ), lastRow = this.#rowAt(centre.z + halfZ);
      row <= lastRow;
      row++
    ) {
      const z = row * this.#cell - platform.halfDepth;
      for (let column = firstColumn; column <= lastColumn; column++) {
        const gap = distanceToBox(local, { x: column * this.#cell - platform.halfWidth, z });
        if (gap <= range && test(row * this.#columns + column, gap)) return true;
      }
    }
    return false;
  }
}
