import type { MapPicture, Setup } from '../../sim/game.ts';
import type { Content } from './rules/content.ts';
import { spotOf } from './rules/planting.ts';

export function describeMap({ trees }: Content, { seed }: Setup): MapPicture {
  const spots = [...trees.values()].map((tree) => spotOf(seed, tree));
  const farthest = Math.max(0, ...spots.map(({ x, z }) => Math.sqrt(x * x + z * z)));
  return {
    metrics: { farthestTree: Math.round(10 * farthest) / 10 },
    // A search never reads the picture, so it is drawn on demand.
    get svg() {
      const crowns = spots.map(({ x, z }) => `<circle cx="${x}" cy="${z}" r="0.5" fill="#5aa04a"/>`);
      return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 -2 6 4">${crowns.join('')}</svg>`;
    },
  };
}
