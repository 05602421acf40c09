import type { Vector3 } from 'three';
import { areaAround, COLUMNS, middleOf } from '../../../runtime/games/lawn-defense/rules/field.ts';
import { isWaterLane } from '../../../runtime/games/lawn-defense/rules/lawn.ts';
import type { Area } from '../../../runtime/games/lawn-defense/rules/state.ts';
import type { LawnCell } from '../../../runtime/games/lawn-defense/view/marks.ts';
import type { Overlay, Sketch } from '../../scene/scene-tools.ts';
import type { OpenLawn } from './open-lawn.ts';

/** Chosen against the game's own ground, which is the same in both of the editor's themes. */
export const INK = {
  adds: '#ffffff',
  erases: '#ffb238',
  idle: '#56616c',
  fog: '#dfe8ff',
  slope: '#ffd84d',
  land: '#a8f08c',
  water: '#7fd6ff',
};

const LIFT = 0.03;
/** Added to an ink, so that plants keep their colours under a tint. */
const HALF_OPAQUE = '80';

function above({ terrain }: OpenLawn, x: number, z: number): Vector3 {
  const point = terrain.under(x, z).clone();
  return point.setY(point.y + LIFT);
}

/** Round an area, and back to the start. It bends where the slope ends. */
function borderOf(open: OpenLawn, { firstLane, lastLane, firstColumn, lastColumn }: Area): Vector3[] {
  const xs = Array.from({ length: lastColumn - firstColumn + 2 }, (_, index) => firstColumn + index);
  return [
    ...xs.map((x) => above(open, x, firstLane)),
    ...xs.toReversed().map((x) => above(open, x, lastLane + 1)),
    above(open, firstColumn, firstLane),
  ];
}

export function sketchCell(sketch: Sketch, open: OpenLawn, { lane, column }: LawnCell, color: string): void {
  sketch.line(borderOf(open, areaAround(lane, column, 0)), color);
}

function band(
  sketch: Sketch,
  open: OpenLawn,
  first: number,
  count: number,
  text: string,
  color: string,
): void {
  if (count === 0) return;
  const lastLane = open.terrain.laneCount - 1;
  const border = borderOf(open, {
    firstLane: 0,
    lastLane,
    firstColumn: first,
    lastColumn: first + count - 1,
  });
  sketch.wash([border], color + HALF_OPAQUE);
  sketch.line(border, color);
  sketch.label(above(open, first + count / 2, 0), text, color);
}

function numbers(sketch: Sketch, open: OpenLawn): void {
  const { lawn } = open;
  for (const lane of lawn.ground.keys()) {
    const kind = isWaterLane(lawn, lane) ? 'water' : 'land';
    sketch.label(above(open, middleOf(COLUMNS - 1), middleOf(lane)), `${lane} ${kind}`, INK[kind]);
  }
  for (let column = 0; column < COLUMNS; column++)
    sketch.label(above(open, middleOf(column), lawn.ground.length + 0.5), String(column), INK.adds);
}

export function overlaysOf(open: OpenLawn): Overlay[] {
  const { fogColumns, slopeColumns } = open.lawn;
  return [
    {
      id: 'lawn-fog',
      label: 'Columns that fog hides',
      shownAtFirst: true,
      draw: (sketch) => band(sketch, open, COLUMNS - fogColumns, fogColumns, 'Fog', INK.fog),
    },
    {
      id: 'slope',
      label: 'Columns whose straight shots hit the slope',
      shownAtFirst: true,
      draw: (sketch) => band(sketch, open, 0, slopeColumns, 'Slope', INK.slope),
    },
    { id: 'numbers', label: 'Numbers of lanes and columns', draw: (sketch) => numbers(sketch, open) },
  ];
}
