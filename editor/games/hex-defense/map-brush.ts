// What all of a map's brushes do alike: find the hexes under the pointer, show them, and follow a drag.
import type { IconNode } from 'lucide';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Edit } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Brush, Pointing } from '../../scene/scene-tools.ts';
import type { Redraw } from '../../scene/brush-options.ts';
import { INK, sketchBorder, sketchHex } from './hex-sketch.ts';
import { mapOf, whyFixed } from './open-map.ts';
import type { OpenMap } from './open-map.ts';
import { sweptCells } from './painting.ts';
import { pointedCell } from './pointed-cell.ts';

export interface Stroke {
  /** Of its undo step. */
  label: string;
  /** Gets the map as it is now, the hexes swept since the last call, and the one under the pointer. */
  over(map: OpenMap, swept: Cell[], pointed: Cell): { edits: Edit[]; id?: string };
}

/** `reversed` is whether Shift is held, which swaps painting and erasing. */
export interface MapBrush {
  id: string;
  label: string;
  icon: IconNode;
  hint: string;
  size(): number;
  options(redraw: Redraw): unknown;
  ink(reversed: boolean): string;
  wouldChange(map: OpenMap, cell: Cell, reversed: boolean): boolean;
  begin(map: OpenMap, reversed: boolean, pressed: Cell): Stroke;
}

/** Why nothing can be painted in this scene, if there is a reason. */
function obstacleIn(scene: OpenScene): string | undefined {
  const terrain = mapOf(scene)?.terrains[0];
  return terrain ? whyFixed(scene, terrain.id) : 'This map has no ground. Add a Terrain node first.';
}

export function asBrush(scene: OpenScene, brush: MapBrush): Brush {
  const { id, label, icon } = brush;
  return {
    id,
    label,
    icon,
    get hint() {
      return obstacleIn(scene) ?? brush.hint;
    },
    options: (redraw) => (obstacleIn(scene) === undefined ? brush.options(redraw) : undefined),

    hover({ ray, shift }, sketch) {
      const map = mapOf(scene);
      const cell = map && pointedCell(map.ground, ray);
      if (!map || cell === undefined) return;
      const cells = sweptCells(cell, cell, brush.size());
      const changed =
        obstacleIn(scene) === undefined ? cells.filter((each) => brush.wouldChange(map, each, shift)) : [];
      sketchBorder(sketch, map.ground, new Set(cells), changed.length > 0 ? brush.ink(shift) : INK.idle);
      for (const each of changed) sketchHex(sketch, map.ground, each, brush.ink(shift), 0.6);
    },

    press(pointing, gesture) {
      const [before, obstacle] = [mapOf(scene), obstacleIn(scene)];
      if (!before || obstacle !== undefined) throw new Refused(obstacle);
      let stroke: Stroke | undefined;
      let last: Cell | undefined;
      const dragTo = ({ ray }: Pointing): void => {
        // Aimed at the ground as it was, or a hex that rises would take the pointer from the one behind it.
        const [cell, map] = [pointedCell(before.ground, ray), mapOf(scene)];
        if (!map || cell === undefined || cell === last) return;
        stroke ??= brush.begin(before, pointing.shift, cell);
        const { edits, id: node } = stroke.over(map, sweptCells(last ?? cell, cell, brush.size()), cell);
        last = cell;
        scene.project.edit(stroke.label, edits, gesture);
        if (node !== undefined) scene.look({ selected: [node] });
      };
      dragTo(pointing);
      return dragTo;
    },
  };
}
