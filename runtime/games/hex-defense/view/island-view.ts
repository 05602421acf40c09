import { MathUtils, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import type { PortalNode } from '../generated/types.ts';
import { NEIGHBOURS, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { varietyOf } from './ground.ts';
import type { Ground } from './ground.ts';
import type { Scenery, Sight } from './sight.ts';

const SIXTH_TURN = Math.PI / 3;
/** An arch that is turned further than this from the player shows only its side. */
const MOST_PORTAL_TURN = MathUtils.degToRad(40);
/** Room above the waypoints, for an arch or a number at the far shore. */
const HEADROOM = 2.4;
const DIGIT_WIDTH = 0.32;

const point = new Vector3();

function shoreOf({ layout: { heights } }: Ground): Cell[] {
  const around = [...heights.keys()].flatMap((cell) => NEIGHBOURS.map((step) => cell + step));
  return [...new Set(around.filter((cell) => !heights.has(cell)))];
}

/** What the camera must keep in view. */
export function outlineOf(ground: Ground): Vector3[] {
  const shore = shoreOf(ground).map((cell) => ground.top(cell));
  const cliffTops = shoreOf(ground).map((cell) => {
    const highest = Math.max(...NEIGHBOURS.map((step) => ground.heightOf(cell + step)));
    return ground.top(cell).setY(Math.max(ground.look.shoreHeight + 1, highest));
  });
  const landmarks = ground.layout.waypoints.map((cell) => ground.top(cell).add({ x: 0, y: HEADROOM, z: 0 }));
  return [...shore, ...cliffTops, ...landmarks];
}

/** No two neighbours look alike: each is turned and picks its details by its own number. */
function varied(placement: Placement, ground: Ground, cell: Cell): Placement {
  const turn = Math.floor(varietyOf(cell, 1) * 6) * SIXTH_TURN;
  return placement.at(ground.top(cell, point)).turn(turn).play('variety', varietyOf(cell));
}

/** Land, rocks and shore, which never change during a run. */
export function drawLand(layer: Layer, ground: Ground): void {
  const { layout, look } = ground;
  for (const [cell, level] of layout.heights) {
    const lowest = Math.min(...NEIGHBOURS.map((step) => ground.heightOf(cell + step)));
    const depth = ground.heightOf(cell) - lowest;
    varied(layer.place(look.field.ground, cell), ground, cell)
      .play('height', level)
      .tint(look.tints.ground, varietyOf(cell, 2))
      .show('column', depth > 0)
      .override('column', 'scale', 1, depth, 1);
  }
  // Clicks pass through rocks, so that a tall one keeps nobody from building behind it.
  for (const cell of layout.rocks) varied(layer.place(look.field.rock), ground, cell);
  for (const cell of shoreOf(ground)) varied(layer.place(look.field.shore), ground, cell);
}

export function placeOre(
  { live, ground, idleSeconds }: Scenery,
  cell: Cell,
  color: string,
  fullness: number,
): Placement {
  const { field, tints } = ground.look;
  return varied(live.place(field.ore, cell), ground, cell)
    .play('fullness', fullness)
    .play('idle', idleSeconds + varietyOf(cell))
    .paint('ore', color)
    .tint(tints.emptyOre, 1 - fullness);
}

export function drawOre(sight: Sight): void {
  const { board, state } = sight;
  for (const [index, vein] of board.layout.veins.entries()) {
    const fullness = vein.ore > 0 ? Math.min(1, (state.ore[index] ?? 0) / vein.ore) : 0;
    for (const cell of vein.cells) {
      const ore = placeOre(sight, cell, vein.color, fullness);
      if (board.towerAt.has(cell)) ore.show('crystals', false);
    }
  }
}

export function drawPortal(
  { live, ground, idleSeconds }: Scenery,
  role: PortalNode['role'],
  cell: Cell,
): void {
  // An arch looks the same from both sides, so only the line towards the centre counts.
  const turn = MathUtils.clamp(Math.atan(xOf(cell) / yOf(cell)) || 0, -MOST_PORTAL_TURN, MOST_PORTAL_TURN);
  live.place(ground.look.field[role]).at(ground.top(cell, point)).turn(turn).play('idle', idleSeconds);
}

function drawNumber({ live, look, facing }: Sight, value: number, at: Vector3): void {
  const digits = String(value);
  live.place(look.field.badge).at(at).orient(facing);
  for (let index = 0; index < digits.length; index++) {
    const digit = live.place(look.field.digit).at(at).orient(facing).play('value', Number(digits[index]));
    digit.size(1 / Math.sqrt(digits.length));
    const shift = (index - (digits.length - 1) / 2) * DIGIT_WIDTH * digit.scale.x;
    digit.position.x += shift * Math.cos(digit.rotation.y);
    digit.position.z -= shift * Math.sin(digit.rotation.y);
  }
}

export function placeCheckpoint({ live, ground, idleSeconds }: Scenery, cell: Cell): Placement {
  return live.place(ground.look.field.checkpoint).at(ground.top(cell, point)).play('idle', idleSeconds);
}

/** `reachedSeconds` holds when an enemy last arrived at each checkpoint. */
export function drawWaypoints(sight: Sight, reachedSeconds: ReadonlyMap<Cell, number>): void {
  const { waypoints } = sight.ground.layout;
  for (const [index, cell] of waypoints.entries()) {
    if (index === 0) drawPortal(sight, 'entry', cell);
    else if (index === waypoints.length - 1) drawPortal(sight, 'exit', cell);
    else {
      const checkpoint = placeCheckpoint(sight, cell);
      checkpoint.play('flare', sight.seconds - (reachedSeconds.get(cell) ?? -Infinity));
      drawNumber(sight, index, sight.drawing.locate(checkpoint, 'label', point));
    }
  }
}

export function placeWall(layer: Layer, ground: Ground, scene: string, cell: Cell): Placement {
  return layer
    .place(scene, cell)
    .at(ground.top(cell, point))
    .turn(((cell % 4) * Math.PI) / 2);
}
