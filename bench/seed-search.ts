import { deepStrictEqual } from 'node:assert';
import { describeMap } from '../runtime/games/hex-defense/map-picture.ts';
import { loadContent } from '../runtime/games/hex-defense/rules/content.ts';
import { layoutOf } from '../runtime/games/hex-defense/rules/layout.ts';
import { peerRouter } from './hex-routing.ts';
import { race } from './race.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';

const SEEDS = 20;

/** Ours starts from the seed's text each time. The peer is handed each map as a finished graph. */
export async function seedSearch(): Promise<Row> {
  const content = loadContent((await shipped('hex-defense')).catalog);
  const setups = Array.from({ length: SEEDS }, (_, index) => ({
    level: 'island',
    seed: String(index + 1),
    options: {},
  }));
  const routers = setups.map((setup) => {
    const { open, heights, waypoints } = layoutOf(content, setup);
    return peerRouter({ open, waypoints, cells: [...heights.keys()].filter((cell) => open[cell]) });
  });
  const ours = (): unknown => setups.map((setup) => describeMap(content, setup).metrics.routeLength);
  const peer = (): unknown => routers.map((route) => route());
  deepStrictEqual(ours(), peer());
  const times = race(ours, peer);
  return {
    name: 'seed-search',
    ours: times.ours / SEEDS,
    peer: times.peer / SEEDS,
    ratio: times.ratio,
    unit: 'ms',
    peerName: 'ngraph.path NBA*, the route alone',
    goal: 'no slower',
    met: times.ratio >= 1,
  };
}
