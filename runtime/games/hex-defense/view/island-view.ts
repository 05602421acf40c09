import { Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import type { Placement } from '../../../scene/placement.ts';
import { sumOf } from '../../../sim/sums.ts';
import { cellsWithin, NEIGHBOURS } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { patchOf, varietyOf } from './ground.ts';
import type { Ground } from './ground.ts';
import type { Scenery, Sight } from './sight.ts';

const SIXTH_TURN = Math.PI / 3;
/** Room above the waypoints, for an arch or a number at the far shore. */
const HEADROOM = 2.6;

const point = new Vector3();

function shoreOf({ layout: { heights } }: Ground): Cell[] {
  const around = [...heights.keys()].flatMap((cell) => NEIGHBOURS.map((step) => cell + step));
  return [...new Set(around.filter((cell) => !heights.has(cell)))];
}

function overheadOf(ground: Ground): Vector3[] {
  return ground.layout.waypoints.map((cell) => ground.top(cell).add({ x: 0, y: HEADROOM, z: 0 }));
}

/** What the camera keeps in view: every hex of land. The cliffs under them may run off the canvas. */
export function outlineOf(ground: Ground): Vector3[] {
  const cliffTops = shoreOf(ground).map((cell) => {
    const highest = Math.max(...NEIGHBOURS.map((step) => ground.heightOf(cell + step)));
    return ground.top(cell).setY(highest);
  });
  return [...cliffTops, ...overheadOf(ground)];
}

/** What it keeps in view on a narrow canvas: the waypoints and the ore, with the hexes next to them. */
export function landmarksOf(ground: Ground): Vector3[] {
  const { waypoints, veinAt } = ground.layout;
  const around = [...waypoints, ...veinAt.keys()].flatMap((cell) =>
    NEIGHBOURS.map((step) => ground.top(cell + step).setY(ground.heightOf(cell))),
  );
  return [...around, ...overheadOf(ground)];
}

function isMisty({ layout: { heights }, look: { hollows } }: Ground, cell: Cell, level: number): boolean {
  if (varietyOf(cell, 3) >= hollows.share) return false;
  const around = cellsWithin(cell, hollows.reach).flatMap((near) => heights.get(near) ?? []);
  return sumOf(around) / around.length - level >= hollows.depth;
}

/** No two neighbours look alike: each is turned and picks its details by its own number. */
function varied(placement: Placement, ground: Ground, cell: Cell): Placement {
  const turn = Math.floor(varietyOf(cell, 1) * 6) * SIXTH_TURN;
  return placement.at(ground.top(cell, point)).turn(turn).play('variety', varietyOf(cell));
}

/** Land, rocks and shore, which never change during a run. */
export function drawLand(layer: Layer, ground: Ground): void {
  const { layout, look, field } = ground;
  for (const [cell, level] of layout.heights) {
    const lowest = Math.min(...NEIGHBOURS.map((step) => ground.heightOf(cell + step)));
    const depth = ground.heightOf(cell) - lowest;
    varied(layer.place(field.ground, cell), ground, cell)
      .play('height', level)
      .play('patch', patchOf(cell, look.patches.size), look.patches.weight)
      .tint(look.tints.ground, varietyOf(cell, 2))
      .show('column', depth > 0)
      .override('column', 'scale', 1, depth, 1);
    if (field.growth !== undefined && !layout.veinAt.has(cell))
      varied(layer.place(field.growth), ground, cell);
    if (field.mist !== undefined && isMisty(ground, cell, level))
      varied(layer.place(field.mist), ground, cell);
  }
  // Clicks pass through rocks, so that a tall one keeps nobody from building behind it.
  for (const cell of layout.rocks) varied(layer.place(field.rock), ground, cell);
  for (const cell of shoreOf(ground)) varied(layer.place(field.shore), ground, cell);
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

export function drawWeather({ live, ground, idleSeconds }: Scenery): void {
  if (ground.field.weather !== undefined) live.place(ground.field.weather).play('idle', idleSeconds);
}

export function placeWall(layer: Layer, ground: Ground, scene: string, cell: Cell): Placement {
  return layer
    .place(scene, cell)
    .at(ground.top(cell, point))
    .turn(((cell % 4) * Math.PI) / 2)
    .play('variety', varietyOf(cell));
}
