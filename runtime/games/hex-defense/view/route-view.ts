import { Vector3 } from 'three';
import { oncePer } from '../../../content/memo.ts';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import { CELL_COUNT } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import type { Route } from '../rules/routing.ts';
import { drape } from './drape.ts';
import type { Ground } from './ground.ts';
import type { Sight } from './sight.ts';

/** Whatever follows the route looks this far ahead and behind, which rounds its turns. */
const TURN_REACH = 0.3;

const from = new Vector3();
const to = new Vector3();

/** One number for the step between two hexes, whichever way it is taken. */
function stepKey(a: Cell, b: Cell): number {
  return Math.min(a, b) * CELL_COUNT + Math.max(a, b);
}

const stepsOf = oncePer(
  ({ cells }: Route): ReadonlySet<number> =>
    new Set(cells.slice(1).map((cell, index) => stepKey(cell, cells[index] ?? cell))),
);

export function turnAlong(
  placement: Placement,
  ground: Ground,
  { cells }: Route,
  distance: number,
): Placement {
  ground.along(cells, distance - TURN_REACH, from);
  ground.along(cells, distance + TURN_REACH, to);
  return placement.turn(Math.atan2(to.x - from.x, to.z - from.z));
}

/** The worn path. Legs that share a step share its stretch. */
export function drawTrail(layer: Layer, ground: Ground, route: Route): void {
  const { look } = ground;
  for (const step of stepsOf(route)) {
    ground.top(Math.floor(step / CELL_COUNT), from);
    drape(layer, look.field.trail, ground.heightAt, from, ground.top(step % CELL_COUNT, to));
  }
  for (const cell of new Set(route.cells)) layer.place(look.field.trailBend).at(ground.top(cell, from));
}

export function drawArrows({ board: { route }, ground, look, live, idleSeconds }: Sight): void {
  const first = (idleSeconds * look.arrowSpeed) % look.arrowSpacing;
  for (let distance = first; distance < route.cells.length - 1; distance += look.arrowSpacing) {
    const arrow = live.place(look.field.arrow).at(ground.along(route.cells, distance, from));
    turnAlong(arrow, ground, route, distance);
  }
}

/** Only the steps that the present route lacks, so that the detour stands out. */
export function drawDetour({ board, ground, look, live }: Sight, cells: ArrayLike<Cell>): void {
  const known = stepsOf(board.route);
  for (let index = 1; index < cells.length; index++) {
    const a = cells[index - 1] ?? 0;
    const b = cells[index] ?? 0;
    if (known.has(stepKey(a, b))) continue;
    drape(live, look.marks.newRoute, ground.heightAt, ground.top(a, from), ground.top(b, to));
  }
}
