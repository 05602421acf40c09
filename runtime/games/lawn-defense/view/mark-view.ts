import { areaAround, COLUMNS, middleOf } from '../rules/field.ts';
import type { LawnCell, Marks } from './marks.ts';
import { dress } from './plant-view.ts';
import type { PlantView } from './plant-view.ts';
import { lay, stand } from './sight.ts';
import type { Sight } from './sight.ts';

function drawCursor(
  sight: Sight,
  cell: LawnCell,
  { ghost, allowed, digging }: Marks,
  plants: PlantView,
): void {
  const { look, terrain, battle } = sight;
  const { lane, column } = cell;
  lay(sight, allowed ? look.marks.cursor : look.marks.refused, cell);
  if (digging) stand(sight, look.marks.shovel, middleOf(column), lane).play('idle', sight.idleSeconds);
  const kit = ghost === undefined ? undefined : battle.plantKits.get(ghost);
  if (!kit || !allowed) return;
  // A finger covers the cell itself, but not its lane and its column.
  for (const area of [areaAround(lane, column, 0, COLUMNS), areaAround(lane, column, terrain.laneCount, 0)])
    for (const other of terrain.cellsOf(area)) lay(sight, look.marks.guide, other);
  dress(sight, stand(sight, kit.scene, middleOf(column), lane, plants.seatOn(cell)), kit).ghost(
    look.plants.ghostOpacity,
  );
}

/** Shows what the interface asks for. */
export function drawMarks(sight: Sight, marks: Marks, plants: PlantView): void {
  const { look, live, terrain, state, battle } = sight;
  const { cell, hint, pointer } = marks;
  const radius = battle.player.magnetRadius;
  if (hint) lay(sight, look.marks.hint, hint);
  if (cell) drawCursor(sight, cell, marks, plants);
  // The ring shows while there is something to collect, unless the magnet reaches everywhere.
  else if (pointer && state.drops.length > 0 && radius < COLUMNS) {
    const ring = live.place(look.marks.magnet).at(terrain.under(pointer.x, pointer.y));
    ring.size(radius, 1, radius).play('idle', sight.idleSeconds);
  }
}
