import { MathUtils, Vector3 } from 'three';
import { isSameList } from '../../../content/memo.ts';
import type { LookDocument } from '../generated/types.ts';
import type { Point } from '../rules/events.ts';
import { CELL_COUNT, cellAt, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Layout } from '../rules/survey.ts';

function sameMap(a: ReadonlyMap<Cell, number>, b: ReadonlyMap<Cell, number>): boolean {
  if (a.size !== b.size) return false;
  for (const [cell, value] of a) if (b.get(cell) !== value) return false;
  return true;
}

/** A number from 0 to 1 that a hex always has, to tell it from its neighbours. */
export function varietyOf(cell: Cell, salt = 0): number {
  const noise = Math.sin(cell * 12.9898 + salt * 78.233) * 43758.5453;
  return noise - Math.floor(noise);
}

/** A number from 0 to 1 that changes little from a hex to its neighbours. */
export function patchOf(cell: Cell, patchHexes: number): number {
  const [x, y] = [xOf(cell) / patchHexes, yOf(cell) / patchHexes];
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = (row: number): number =>
    MathUtils.lerp(varietyOf(left, row), varietyOf(left + 1, row), x - left);
  return MathUtils.lerp(across(top), across(top + 1), y - top);
}

/** The island in three dimensions. The rules' x and y are its x and z, and the sea is at height 0. */
export class Ground {
  readonly #tops = new Float32Array(CELL_COUNT);
  /** The look's scenes, with those of this map's mood in their place. */
  readonly field: LookDocument['field'];
  #confirmed: Layout;

  constructor(
    readonly layout: Layout,
    readonly look: LookDocument,
    readonly mapScene: string,
  ) {
    this.field = { ...look.field, ...look.moods.find(({ map }) => map === mapScene) };
    this.#confirmed = layout;
    for (const [cell, level] of layout.heights) {
      this.#tops[cell] = look.shoreHeight + level * look.levelHeight - this.pitDepth(cell);
    }
  }

  /** Any edit makes the rules read their layout again, and most leave the land as it was. */
  shows(layout: Layout, look: LookDocument, mapScene: string): boolean {
    const own = this.layout;
    const isSame =
      layout === this.#confirmed ||
      (sameMap(layout.heights, own.heights) &&
        isSameList([...layout.rocks], [...own.rocks]) &&
        isSameList(layout.waypoints, own.waypoints) &&
        sameMap(layout.veinAt, own.veinAt));
    if (isSame) this.#confirmed = layout;
    return isSame && look === this.look && mapScene === this.mapScene;
  }

  /** Ore lies one level down. */
  pitDepth(cell: Cell): number {
    return this.layout.veinAt.has(cell) ? this.look.levelHeight : 0;
  }

  heightOf(cell: Cell): number {
    return this.#tops[cell] ?? 0;
  }

  readonly heightAt = (x: number, z: number): number => this.heightOf(cellAt(x, z));

  /** The middle of a hex's top. */
  top(cell: Cell, into = new Vector3()): Vector3 {
    return into.set(xOf(cell), this.heightOf(cell), yOf(cell));
  }

  under({ x, y }: Point, into = new Vector3()): Vector3 {
    return into.set(x, this.heightAt(x, y), y);
  }

  /** Where a walker is at a distance along a chain of hexes. It climbs before an edge and drops after it. */
  along(cells: ArrayLike<Cell>, distance: number, into: Vector3): Vector3 {
    const clamped = Math.max(0, Math.min(distance, cells.length - 1));
    const index = Math.floor(clamped);
    const share = clamped - index;
    const from = cells[index] ?? 0;
    const to = cells[index + 1] ?? from;
    const rise = this.heightOf(to) - this.heightOf(from);
    const climbed = rise > 0 ? Math.min(1, share * 2) : Math.max(0, share * 2 - 1);
    return into.set(
      xOf(from) + (xOf(to) - xOf(from)) * share,
      this.heightOf(from) + rise * climbed,
      yOf(from) + (yOf(to) - yOf(from)) * share,
    );
  }
}
