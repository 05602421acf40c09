import { Vector3 } from 'three';
import { rowOf } from '../../../runtime/content/catalog.ts';
import { middleOf, MOWER_X } from '../../../runtime/games/lawn-defense/rules/field.ts';
import { plantKit } from '../../../runtime/games/lawn-defense/rules/kits.ts';
import { placeGrave, placeMower } from '../../../runtime/games/lawn-defense/view/fixture-view.ts';
import { dress } from '../../../runtime/games/lawn-defense/view/plant-view.ts';
import { stand } from '../../../runtime/games/lawn-defense/view/sight.ts';
import type { Layer } from '../../../runtime/scene/layer.ts';
import { ModelLibrary } from '../../../runtime/scene/model-library.ts';
import { drawAs } from '../../scene/draw-as.ts';
import type { OpenLawn } from './open-lawn.ts';

/** The lawn as a run would start on it, with the game's own mark of refusal under what breaks a rule. */
export function drawLawn(layer: Layer, { content, look, lawn, terrain, pieces }: OpenLawn): void {
  const scenery = { live: layer, terrain, look, outlook: look.camera.wide };
  drawAs(layer, lawn.node.id, () => {
    terrain.drawTiles(layer, ['grass', 'water', 'roof']);
    for (const lane of lawn.ground.keys()) placeMower(scenery, MOWER_X, lane);
  });
  const models = new ModelLibrary(content.catalog);
  const seats = new Map<string, number>();
  for (const piece of pieces) {
    drawAs(layer, piece.id, () => {
      if (piece.type === 'grave') return placeGrave(scenery, piece);
      const [kit, cell] = [plantKit(rowOf(content.plants, piece.plant), 1), `${piece.lane} ${piece.column}`];
      const plant = stand(scenery, kit.scene, middleOf(piece.column), piece.lane, seats.get(cell));
      if (kit.does.carry) seats.set(cell, models.locate(plant, 'seat', new Vector3()).y - plant.position.y);
      return dress(scenery, plant, kit);
    });
  }
  for (const { node } of lawn.faults)
    drawAs(layer, node.id, () => terrain.onCell(layer.place(look.marks.refused), node));
}
