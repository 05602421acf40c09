import { Memos } from '../../../runtime/content/memo.ts';
import { cellOf, stepsBetween } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Edit, Gesture } from '../../project/project.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Handle } from '../../scene/scene-tools.ts';
import { mapOf } from './open-map.ts';
import type { OpenMap } from './open-map.ts';
import { pointedCell } from './pointed-cell.ts';
import { moveStop } from './stop-edits.ts';
import { shiftVein } from './vein-edits.ts';

/** Which of a vein's hexes each drag holds it by. */
const grips = new Memos<number>();

function cellsOf(map: OpenMap | undefined, node: string): Cell[] {
  const stop = map?.stops.find(({ id }) => id === node);
  return (stop ? [stop.hex] : (map?.veins.find(({ id }) => id === node)?.hexes ?? [])).map(cellOf);
}

function moveEdits(scene: OpenScene, map: OpenMap, node: string, to: Cell, gesture: Gesture): Edit[] {
  const vein = map.veins.find(({ id }) => id === node);
  if (!vein) return moveStop(scene, map, node, to);
  const cells = cellsOf(map, node);
  const gaps = cells.map((cell) => stepsBetween(cell, to));
  const grip = grips.of(scene, [gesture], () => gaps.indexOf(Math.min(...gaps)));
  return shiftVein(scene, map, vein, to - (cells[grip] ?? to));
}

/** A portal, a checkpoint or a vein follows the pointer from one free hex to the next. */
export function handleOf(scene: OpenScene, node: string): Handle | undefined {
  const before = mapOf(scene);
  const [first] = cellsOf(before, node);
  if (!before || first === undefined) return undefined;
  return {
    point: before.ground.top(first),
    moveTo({ ray }, gesture) {
      const [map, cell] = [mapOf(scene), pointedCell(before.ground, ray)];
      if (map && cell !== undefined)
        scene.project.edit(`Move ${node}`, moveEdits(scene, map, node, cell, gesture), gesture);
    },
  };
}
