import { best } from '../../../sim/best.ts';
import { boardOf } from '../rules/board.ts';
import type { Board } from '../rules/board.ts';
import { legalSites, siteRefusal } from '../rules/building.ts';
import type { HexContent } from '../rules/content.ts';
import { networkOf } from '../rules/energy-network.ts';
import { cellsWithin, stepsBetween } from '../rules/grid.ts';
import type { Cell } from '../rules/grid.ts';
import { canReach } from '../rules/links.ts';
import type { HexState } from '../rules/state.ts';
import { statsOf } from '../rules/tower-stats.ts';

/** How many steps of the route pass within reach of a hex. */
export function exposure({ route }: Board, cell: Cell, reach: number): number {
  let steps = 0;
  for (const step of route.cells) if (stepsBetween(step, cell) <= reach) steps++;
  return steps;
}

export function minerReach(content: HexContent): number {
  return Math.floor(statsOf(content, { type: content.rules.round.miner, level: 1 }).range);
}

/** The powered hex that sees most of the route. */
export function attackerSite(content: HexContent, state: HexState, whim: () => number): Cell | undefined {
  const board = boardOf(content, state);
  const { relays, feeds } = networkOf(content, state);
  const reach = minerReach(content);
  const powered = new Set(
    relays.filter(({ cell }) => feeds.has(cell)).flatMap(({ cell }) => cellsWithin(cell, reach)),
  );
  const sites = [...powered].filter((cell) => !siteRefusal(board, cell));
  return best(sites.length > 0 ? sites : legalSites(board), (cell) => exposure(board, cell, reach) * whim());
}

/** On the vein that sees most of the route at first; after that, a step towards the nearest untapped one. */
export function minerSite(content: HexContent, state: HexState): Cell | undefined {
  const board = boardOf(content, state);
  const { veinAt } = board.layout;
  const { relays } = networkOf(content, state);
  const sites = legalSites(board);
  const tapped = new Set(relays.map(({ cell }) => veinAt.get(cell)).filter((vein) => vein !== undefined));
  const untapped = sites.filter((cell) => veinAt.has(cell) && !tapped.has(veinAt.get(cell) ?? -1));
  if (tapped.size === 0 || untapped.length === 0) {
    return best(untapped.length > 0 ? untapped : sites, (cell) => exposure(board, cell, minerReach(content)));
  }
  const linked = sites.filter((cell) => relays.some((relay) => canReach(relay, cell)));
  return best(
    linked.length > 0 ? linked : untapped,
    (cell) => -Math.min(...untapped.map((ore) => stepsBetween(ore, cell))),
  );
}
