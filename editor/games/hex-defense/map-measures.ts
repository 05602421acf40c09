// What a map is like to play, worked out with the functions that the rules and the bots use.
import { exposure, minerReach } from '../../../runtime/games/hex-defense/bots/sites.ts';
import { best } from '../../../runtime/sim/best.ts';
import { distanceToOre, totalOre } from '../../../runtime/games/hex-defense/map-picture.ts';
import type { Board } from '../../../runtime/games/hex-defense/rules/board.ts';
import { legalSites } from '../../../runtime/games/hex-defense/rules/building.ts';
import { cellsWithin } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Cell } from '../../../runtime/games/hex-defense/rules/grid.ts';
import type { Vein } from '../../../runtime/games/hex-defense/rules/survey.ts';
import type { OpenMap } from './open-map.ts';

/** The land that a miner on this vein can power with no relay. */
export function reachOf({ content, layout }: Board, vein: Vein): Set<Cell> {
  const near = vein.cells.flatMap((cell) => cellsWithin(cell, minerReach(content)));
  return new Set(near.filter((cell) => layout.heights.has(cell)));
}

/** Within a vein's reach, the hex from which a middling base tower sees most of the route. */
export function bestSiteOf(board: Board, vein: Vein): { cell: Cell; range: number } | undefined {
  const ranges = [...board.content.towers.values()]
    .flatMap(({ role, range }) => (role === 'base' ? [range] : []))
    .toSorted((a, b) => a - b);
  const range = ranges[ranges.length >> 1] ?? 0;
  const reach = reachOf(board, vein);
  const cell = best(
    legalSites(board).filter((site) => reach.has(site)),
    (site) => exposure(board, site, range),
  );
  return cell === undefined ? undefined : { cell, range };
}

export function figuresOf({ layout, legs, board }: OpenMap): [label: string, value: string][] {
  const steps = legs.reduce((sum, { cells = [] }) => sum + cells.length - 1, 0);
  const route = legs.length === 0 ? 'none' : legs.every(({ cells }) => cells) ? `${steps} steps` : 'cut';
  const figures = {
    Route: route,
    Land: layout.heights.size,
    Buildable: board && legalSites(board).length,
    Ore: totalOre(layout),
    'Route to ore': board && layout.veinAt.size > 0 ? distanceToOre(layout, board.route.cells) : undefined,
  };
  return Object.entries(figures).map(([label, value]) => [label, String(value ?? '–')]);
}
