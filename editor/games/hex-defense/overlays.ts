import { legalSites } from '../../../runtime/games/hex-defense/rules/building.ts';
import { cellOf } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Overlay, Sketch } from '../../scene/scene-tools.ts';
import { above, INK, sketchBorder, sketchCross, sketchDashes, sketchHex, sketchWalk } from './hex-sketch.ts';
import { bestSiteOf, reachOf } from './map-measures.ts';
import { mapOf } from './open-map.ts';
import type { OpenMap } from './open-map.ts';

/** Clear of the stone that it names. */
const TAG_OFFSET = { x: 0, y: 1.2, z: 0 };

function inkOfLeg(index: number): string {
  return INK.legs[index % INK.legs.length] ?? INK.adds;
}

function route(sketch: Sketch, { ground, legs }: OpenMap): void {
  for (const [index, { from, to, cells }] of legs.entries()) {
    if (cells) sketchWalk(sketch, ground, cells, inkOfLeg(index));
    else sketchDashes(sketch, above(ground, cellOf(from.hex)), above(ground, cellOf(to.hex)), INK.fault);
  }
  // Each stop is in the colour of the leg that leads to it.
  for (const [index, { to, cells }] of legs.entries()) {
    const name = to.type === 'checkpoint' ? String(index + 1) : 'Exit';
    sketch.label(above(ground, cellOf(to.hex)).add(TAG_OFFSET), name, cells ? inkOfLeg(index) : INK.fault);
  }
}

function chokepoints(sketch: Sketch, { ground, board }: OpenMap): void {
  for (const cell of board?.blocking ?? []) {
    sketchHex(sketch, ground, cell, INK.fault);
    sketchCross(sketch, ground, cell, INK.fault);
  }
}

function buildable(sketch: Sketch, { ground, board }: OpenMap): void {
  for (const cell of board ? legalSites(board) : []) sketchHex(sketch, ground, cell, INK.buildable, 0.4);
}

function energy(sketch: Sketch, { ground, layout, board }: OpenMap): void {
  if (board) for (const vein of layout.veins) sketchBorder(sketch, ground, reachOf(board, vein), vein.color);
}

function ranges(sketch: Sketch, { ground, layout, board }: OpenMap): void {
  for (const vein of layout.veins) {
    const site = board && bestSiteOf(board, vein);
    if (!site) continue;
    sketchHex(sketch, ground, site.cell, INK.range);
    sketch.circle(above(ground, site.cell), site.range, INK.range);
  }
}

const OVERLAYS = [
  { id: 'route', label: 'Route, leg by leg', shownAtFirst: true, draw: route },
  { id: 'chokepoints', label: 'Where a tower would cut the route', shownAtFirst: true, draw: chokepoints },
  { id: 'buildable', label: 'Buildable ground', draw: buildable },
  { id: 'energy', label: 'Energy reach of each vein', draw: energy },
  { id: 'ranges', label: 'Range from each vein’s best site', draw: ranges },
];

export function overlaysOf(scene: OpenScene): Overlay[] {
  return OVERLAYS.map(({ draw, ...overlay }) => ({
    ...overlay,
    draw(sketch) {
      const map = mapOf(scene);
      if (map) draw(sketch, map);
    },
  }));
}
