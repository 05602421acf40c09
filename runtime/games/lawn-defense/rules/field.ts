// The measures of the field, in cells. X runs from the house at 0 to the street; the middle of column c is at c + 0.5.
import type { Area } from './state.ts';

export const COLUMNS = 9;
/** Zombies appear here, and are gone when they flee past it. */
export const STREET_X = 10;
/** Plants see and hit zombies from here on. */
export const SIGHT_X = 9.6;
export const MOWER_X = -0.5;
/** A zombie that gets here has reached the house. */
export const HOUSE_X = -1;
/** Half the depth of a zombie's body. */
export const GIRTH = 0.25;
/** From the middle of a plant to the middle of the zombie that is eating it. */
export const BITE_REACH = 0.6;
/** A zombie this far past the middle of a plant has left it behind. */
export const PASSED = 0.2;

export function middleOf(cell: number): number {
  return cell + 0.5;
}

export function areaAround(lane: number, column: number, lanes: number, columns = lanes): Area {
  return {
    firstLane: lane - lanes,
    lastLane: lane + lanes,
    firstColumn: column - columns,
    lastColumn: column + columns,
  };
}

export function holds(area: Area, { lane, column }: { lane: number; column: number }): boolean {
  return (
    lane >= area.firstLane && lane <= area.lastLane && column >= area.firstColumn && column <= area.lastColumn
  );
}

/** Whether a body at `x` reaches into the area's columns. */
export function spans({ firstColumn, lastColumn }: Area, x: number): boolean {
  return x + GIRTH >= firstColumn && x - GIRTH <= lastColumn + 1;
}
