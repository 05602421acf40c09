import { radians } from '../../../sim/portable-math.ts';
import { nextFloat, pick, shuffled } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { CityDecor, CityGeneratorNode, DecorNode } from '../generated/types.ts';
import { blockCentres, blockLines, numbered, rounded, standing, stretches } from './city-grid.ts';
import { along, directionOf, distance, dot } from './geometry.ts';
import type { Point } from './geometry.ts';

interface Spot extends Point {
  yaw?: number;
  scene?: string | undefined;
  scale?: DecorNode['scale'];
}

const SIDES = [-1, 1];
const CORNERS = SIDES.flatMap((x) => SIDES.map((z) => ({ x, z })));
/** The sizes that a tree may have. Those on a lot stay small, so that they hide no shopfront. */
const TREE_SIZE = { lot: 0.7, edge: 1.05, variety: 0.3 };
/** How far the two trees of a pair on the edge stand from their block's centre line, as a share of the spacing. */
const PAIR_SPREAD = 0.22;
/** No tree on the edge comes nearer than this to the home spot, where it would hide the waiting monster. */
const HOME_CLEARING = 6;

function trees(city: CityGeneratorNode, decor: CityDecor, edge: number, stream: Stream): Spot[] {
  const tree = (spot: Point, least: number): Spot => {
    const size = rounded(least + nextFloat(stream) * TREE_SIZE.variety);
    return { ...spot, scene: pick(stream, decor.trees ?? []), scale: [size, size, size] };
  };
  const onLots = blockCentres(city).flatMap((centre) =>
    shuffled(stream, CORNERS)
      .slice(0, decor.treesPerLot)
      .map((corner) => tree(along(centre, corner, decor.treeOffset), TREE_SIZE.lot)),
  );
  const onEdges = blockLines(city).flatMap((line) =>
    CORNERS.flatMap(({ x: side, z: pair }) => {
      const [across, down] = [side * edge, line + pair * PAIR_SPREAD * city.spacing];
      return [tree({ x: across, z: down }, TREE_SIZE.edge), tree({ x: down, z: across }, TREE_SIZE.edge)];
    }),
  );
  return [...onLots, ...onEdges.filter((spot) => distance(spot, { x: 0, z: city.homeZ }) > HOME_CLEARING)];
}

/** Each stretch inside the ring road has a crossing at the end that is nearer to the middle of the city. */
function zebras(city: CityGeneratorNode, decor: CityDecor): Spot[] {
  const ringRoad = (city.blocks * city.spacing) / 2;
  return stretches(city)
    .filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) < ringRoad - city.spacing / 4)
    .map(({ yaw, ...middle }) => {
      const direction = directionOf(radians(yaw));
      return {
        ...along(middle, direction, dot(middle, direction) > 0 ? -decor.zebraOffset : decor.zebraOffset),
        yaw,
      };
    });
}

/** Everything of a generated city that the rules ignore. It has a stream of its own, so it never moves a building. */
export function cityDecor(city: CityGeneratorNode, stream: Stream): DecorNode[] {
  const { decor } = city;
  if (!decor) return [];
  const all = (kind: string, usual: string | undefined, spots: Spot[]): DecorNode[] =>
    spots.flatMap(({ scene = usual, scale, yaw, ...point }, index) => {
      if (scene === undefined) return [];
      const id = numbered(kind, index, spots.length);
      return { id, type: 'decor', scene, ...standing(city, point, yaw), ...(scale && { scale }) };
    });
  const edge = city.platformSize / 2 - decor.edgeInset;
  const verges = [0, 90, 180, 270].map((yaw): Spot => ({
    ...along({ x: 0, z: 0 }, directionOf(radians(yaw + 90)), edge),
    yaw,
    scale: [1, 1, rounded(2 * edge)],
  }));
  const corners = CORNERS.map(({ x, z }) => ({ x: x * edge, z: z * edge }));
  return [
    ...all('lot', decor.lot, blockCentres(city)),
    ...all('verge', decor.verge, verges),
    ...all('lane', decor.laneMarking, stretches(city)),
    ...all('zebra', decor.zebra, zebras(city, decor)),
    ...all('crossing', decor.centralCrossing, [{ x: 0, z: 0 }]),
    ...all('tree', undefined, trees(city, decor, edge, stream)),
    ...all('lamp', decor.lamp, corners),
  ];
}
