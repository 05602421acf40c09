import { cellOf, cellsWithin, ORIGIN } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import { drawLand, placeOre, placeWall } from '../../../runtime/games/hex-defense/view/island-view.ts';
import { drawTrail } from '../../../runtime/games/hex-defense/view/route-view.ts';
import { drawPortal, placeCheckpoint } from '../../../runtime/games/hex-defense/view/waypoint-view.ts';
import type { Layer } from '../../../runtime/scene/layer.ts';
import { drawAs } from '../../scene/draw-as.ts';
import type { OpenMap } from './open-map.ts';

/** A map with no land shows shallows this wide, so that the view frames a place to paint and not all the sea. */
const SHALLOWS_RADIUS = 15;

function faultyCells({ faults, stops, veins, layout }: OpenMap): Cell[] {
  const atFault = ({ id }: { id: string }): boolean => faults.some(({ node }) => node === id);
  const ore = veins.filter(atFault).flatMap(({ hexes }) => hexes.map(cellOf));
  const stranded = ore.filter((cell) => !layout.open[cell]);
  return [...stops.filter(atFault).map(({ hex }) => cellOf(hex)), ...(stranded.length > 0 ? stranded : ore)];
}

/** The map as a run would start on it, with the game's own mark of refusal under what breaks a rule. */
export function drawMap(layer: Layer, map: OpenMap): void {
  const { ground, layout, wall } = map;
  const scenery = { ground, live: layer, idleSeconds: 0 };
  drawAs(layer, map.terrains[0]?.id, () => {
    drawLand(layer, ground);
    if (layout.heights.size === 0)
      for (const cell of cellsWithin(ORIGIN, SHALLOWS_RADIUS))
        layer.place(ground.look.field.shore).at(ground.top(cell));
    if (wall !== undefined) for (const cell of layout.walls) placeWall(layer, ground, wall, cell);
  });
  for (const { cells } of map.legs) if (cells) drawTrail(layer, ground, { cells, stops: [] });
  for (const { id, hexes, color } of map.veins)
    drawAs(layer, id, () => hexes.map((hex) => placeOre(scenery, cellOf(hex), color, 1)));
  for (const stop of map.stops) {
    const cell = cellOf(stop.hex);
    drawAs(layer, stop.id, () =>
      stop.type === 'portal' ? drawPortal(scenery, stop.role, cell) : placeCheckpoint(scenery, cell),
    );
  }
  for (const cell of faultyCells(map)) layer.place(ground.look.marks.refused).at(ground.top(cell));
}
