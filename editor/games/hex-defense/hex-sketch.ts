// Hexes and routes as lines that lie on the ground.
import { Vector3 } from 'three';
import { NEIGHBOURS } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Ground } from '../../../runtime/games/hex-defense/view/ground.ts';
import type { Sketch } from '../../scene/scene-tools.ts';

/** Chosen against the game's dark ground, which is the same in both of the editor's themes. */
export const INK = {
  adds: '#ffffff',
  erases: '#ffb238',
  idle: '#7d8894',
  fault: '#ff5545',
  buildable: '#a8f08c',
  range: '#ffffff',
  legs: ['#ffd84d', '#ff9a4d', '#ff7ac2', '#c19bff', '#6fb4ff', '#4fe6dc', '#a6f26b'],
};

const LIFT = 0.06;
const CORNER_DISTANCE = 1 / Math.sqrt(3);
/** Legs keep to their right, so that two along the same hexes are both seen. */
const LANE = 0.12;
const ARROW = { every: 3, length: 0.3, halfWidth: 0.16 };

export function above(ground: Ground, cell: Cell): Vector3 {
  const point = ground.top(cell);
  return point.setY(point.y + ground.pitDepth(cell) + LIFT);
}

/** Corner n is where the sides towards neighbours n - 1 and n meet. */
function cornerOf(centre: Vector3, corner: number, share = 1): Vector3 {
  const angle = ((corner - 0.5) * Math.PI) / 3;
  return new Vector3(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(CORNER_DISTANCE * share).add(centre);
}

export function sketchHex(sketch: Sketch, ground: Ground, cell: Cell, color: string, share = 0.9): void {
  const centre = above(ground, cell);
  sketch.line(
    [0, 1, 2, 3, 4, 5, 6].map((corner) => cornerOf(centre, corner, share)),
    color,
  );
}

export function sketchCross(sketch: Sketch, ground: Ground, cell: Cell, color: string): void {
  const centre = above(ground, cell);
  for (const corner of [0, 1])
    sketch.line([cornerOf(centre, corner, 0.7), cornerOf(centre, corner + 3, 0.7)], color);
}

/** The edge of an area, and of each hole in it. */
export function sketchBorder(sketch: Sketch, ground: Ground, area: ReadonlySet<Cell>, color: string): void {
  for (const cell of area) {
    const centre = above(ground, cell);
    for (const [side, step] of NEIGHBOURS.entries())
      if (!area.has(cell + step)) sketch.line([cornerOf(centre, side), cornerOf(centre, side + 1)], color);
  }
}

/** A chain of hexes, with arrows for the way that it is walked. */
export function sketchWalk(sketch: Sketch, ground: Ground, cells: readonly Cell[], color: string): void {
  const centres = cells.map((cell) => above(ground, cell));
  const points = centres.map((centre, index) => {
    const ahead = (centres[index + 1] ?? centre)
      .clone()
      .sub(centres[index - 1] ?? centre)
      .setY(0)
      .normalize();
    const right = new Vector3(-ahead.z, 0, ahead.x);
    const point = centre.clone().addScaledVector(right, LANE);
    if (index % ARROW.every === ARROW.every - 1 && index < centres.length - 1) {
      const wing = (side: number): Vector3 =>
        point
          .clone()
          .addScaledVector(ahead, -ARROW.length)
          .addScaledVector(right, side * ARROW.halfWidth);
      sketch.line([wing(-1), point, wing(1)], color);
    }
    return point;
  });
  sketch.line(points, color);
}

export function sketchDashes(sketch: Sketch, from: Vector3, to: Vector3, color: string): void {
  const halves = 2 * Math.ceil(from.distanceTo(to)) + 1;
  const along = (half: number): Vector3 => from.clone().lerp(to, half / halves);
  for (let half = 0; half < halves; half += 2) sketch.line([along(half), along(half + 1)], color);
}
