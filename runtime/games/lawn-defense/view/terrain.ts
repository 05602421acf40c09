import { MathUtils, Plane, Vector3 } from 'three';
import type { Ray } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { chance } from '../../../scene/motion.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { LookDocument } from '../generated/types.ts';
import { COLUMNS, middleOf } from '../rules/field.ts';
import type { Ground, Lawn } from '../rules/lawn.ts';
import type { Area } from '../rules/state.ts';
import type { LawnCell } from './marks.ts';

/** Over this distance from the bank, a wader goes all the way in. */
const WADING_CELLS = 0.4;
/** Each pass of a pick starts from the height that the last one found. */
const PICK_PASSES = 4;

const spot = new Vector3();

/** The shape of a lawn: its slope and its water. */
export class Terrain {
  constructor(
    readonly lawn: Lawn,
    readonly field: LookDocument['field'],
  ) {}

  get laneCount(): number {
    return this.lawn.ground.length;
  }

  /** From 0 on land to 1 in open water. */
  wetness(x: number, z: number): number {
    const cells = this.lawn.ground[Math.floor(z)];
    const column = Math.floor(x);
    if (cells?.[column] !== 'water') return 0;
    const toHouseBank = cells[column - 1] === 'water' ? 1 : x - column;
    const toStreetBank = cells[column + 1] === 'water' ? 1 : column + 1 - x;
    return Math.min(1, Math.min(toHouseBank, toStreetBank) / WADING_CELLS);
  }

  /** The point is used again by the next call. */
  under(x: number, z: number): Vector3 {
    return spot.set(x, this.#slopeAt(x) - this.wetness(x, z) * this.field.waterDepth, z);
  }

  onCell(placement: Placement, { lane, column }: LawnCell): Placement {
    if (column < this.lawn.slopeColumns) placement.rotation.z = Math.atan(this.field.slope);
    return placement.at(this.under(middleOf(column), middleOf(lane)));
  }

  /** Those of an area's cells that are on the lawn. */
  cellsOf({ firstLane, lastLane, firstColumn, lastColumn }: Area): LawnCell[] {
    const cells: LawnCell[] = [];
    for (let lane = Math.max(0, firstLane); lane <= Math.min(lastLane, this.laneCount - 1); lane++)
      for (let column = Math.max(0, firstColumn); column <= Math.min(lastColumn, COLUMNS - 1); column++)
        cells.push({ lane, column });
    return cells;
  }

  pick(ray: Ray): Vector3 | undefined {
    const [level, point] = [new Plane(new Vector3(0, 1, 0)), new Vector3()];
    for (let pass = 0; pass < PICK_PASSES; pass++) {
      if (!ray.intersectPlane(level, point)) return undefined;
      level.constant = -this.under(point.x, point.z).y;
    }
    return point;
  }

  /** Water moves, so a game draws it apart from the rest. */
  drawTiles(layer: Layer, grounds: readonly Ground[], { idleSeconds = 0, flooredColumns = 0 } = {}): void {
    for (const [lane, cells] of this.lawn.ground.entries()) {
      for (const [column, ground] of cells.entries()) {
        if (!grounds.includes(ground)) continue;
        const tile = this.onCell(layer.place(this.field[ground]), { lane, column });
        const variety = chance(lane, column);
        // A water tile is modelled at its own depth.
        tile.position.y = this.#slopeAt(tile.position.x);
        tile
          .play('checker', (lane + column) % 2)
          .play('variety', variety)
          .play('idle', idleSeconds + variety * COLUMNS);
        if (column < flooredColumns) tile.show('growth', false);
      }
    }
  }

  #slopeAt(x: number): number {
    const { slopeColumns } = this.lawn;
    return (MathUtils.clamp(x, 0, slopeColumns) - slopeColumns) * this.field.slope;
  }
}
