import { Box3, Line3, Vector3 } from 'three';
import type { Layer } from '../../../scene/layer.ts';
import { cellAt, xOf, yOf } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { statsOf } from '../rules/tower-stats.ts';
import type { Relief } from './drape.ts';
import { varietyOf } from './ground.ts';
import { placeWall } from './island-view.ts';
import type { Sight } from './sight.ts';

const STEPS = [-1, 0, 1];
/** Where the stones of a cut wall's upper course may stand, in pitches from its middle. */
const STONE_GRID = STEPS.flatMap((x) => STEPS.map((z) => new Vector3(x, 0, z)));

const point = new Vector3();

function middleOf(cell: Cell): Vector3 {
  return new Vector3(xOf(cell), 0, yOf(cell));
}

/** The stones that the channels leave standing, or undefined for a wall that none of them cuts. */
function stonesLeft({ look }: Sight, cell: Cell, channels: readonly Line3[]): Vector3[] | undefined {
  const { pitch, clearance } = look.wallCut;
  const middle = middleOf(cell);
  const left = STONE_GRID.map((step) => middle.clone().addScaledVector(step, pitch)).filter((stone) =>
    channels.every(
      (channel) => channel.closestPointToPoint(stone, true, point).distanceTo(stone) > clearance,
    ),
  );
  return left.length < STONE_GRID.length ? left : undefined;
}

/**
 * Draws the walls, and gives the ground with them on it. A channel cuts through a wall's crown and lies on its
 * footing, so that a maze hides no channel and a cut wall still looks closed.
 */
export function drawWalls(layer: Layer, sight: Sight): Relief {
  const { content, state, network, ground, look, drawing } = sight;
  const { wallStone } = look.field;
  const channels = network.links.map(({ ends: [from, to] }) => new Line3(middleOf(from), middleOf(to)));
  const boxes = new Map<Cell, Box3>();
  for (const tower of state.plan.towers) {
    const { role, scene } = statsOf(content, tower);
    if (role !== 'wall') continue;
    const wall = placeWall(layer, ground, scene, tower.cell);
    const stones = wallStone === undefined ? undefined : stonesLeft(sight, tower.cell, channels);
    if (stones) wall.show('crown', false);
    const box = drawing.measure(wall, new Box3());
    boxes.set(tower.cell, box);
    if (wallStone === undefined || !stones) continue;
    for (const [index, stone] of stones.entries())
      layer.place(wallStone, tower.cell).at(stone, box.max.y).play('variety', varietyOf(tower.cell, index));
  }
  return (x, z) => {
    const box = boxes.get(cellAt(x, z));
    return box?.containsPoint(point.set(x, box.max.y, z)) ? box.max.y : ground.heightAt(x, z);
  };
}
