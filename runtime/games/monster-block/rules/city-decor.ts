import { radians } from '../../../sim/portable-math.ts';
import { nextFloat, pick, shuffled } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { BuildingNode, CityDecor, CityGeneratorNode, DecorNode } from '../generated/types.ts';
import { blockLines, numbered, rounded, standing, stretches, UNMOVED } from './city-grid.ts';
import type { GROUPS } from './city-grid.ts';
import { along, directionOf, distance, dot, turned } from './geometry.ts';
import type { Point } from './geometry.ts';

interface Spot extends Point {
  yaw?: number;
  scene?: string | undefined;
  scale?: DecorNode['scale'];
  /** The building that carries it, in whose space it then is. */
  owner?: string;
}

const SIDES = [-1, 1];
const CORNERS = SIDES.flatMap((x) => SIDES.map((z) => ({ x, z })));

function edgeOf(city: CityGeneratorNode, decor: CityDecor): number {
  return city.platformSize / 2 - decor.edgeInset;
}

function trees(city: CityGeneratorNode, decor: CityDecor, buildings: BuildingNode[], stream: Stream): Spot[] {
  const { lotTreeSize, edgeTreeSize, treeVariety, treePairSpread, homeClearing } = decor;
  const edge = edgeOf(city, decor);
  const tree = (spot: Spot, least: number): Spot => {
    const size = rounded(least + nextFloat(stream) * treeVariety);
    return { ...spot, scene: pick(stream, decor.trees ?? []), scale: [size, size, size] };
  };
  const onLots = buildings.flatMap(({ id, rotation }) =>
    shuffled(stream, CORNERS)
      .slice(0, decor.treesPerLot)
      .map((corner) => turned(corner, directionOf(radians(-rotation[1]))))
      .map(({ x, z }) => tree({ x: x * decor.treeOffset, z: z * decor.treeOffset, owner: id }, lotTreeSize)),
  );
  const onEdges = blockLines(city).flatMap((line) =>
    CORNERS.flatMap(({ x: side, z: pair }) => {
      const [across, down] = [side * edge, line + pair * treePairSpread * city.spacing];
      return [tree({ x: across, z: down }, edgeTreeSize), tree({ x: down, z: across }, edgeTreeSize)];
    }),
  );
  return [...onLots, ...onEdges.filter((spot) => distance(spot, { x: 0, z: city.homeZ }) > homeClearing)];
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
export function cityDecor(city: CityGeneratorNode, buildings: BuildingNode[], stream: Stream): DecorNode[] {
  const { decor } = city;
  if (!decor) return [];
  const all = (
    kind: string,
    group: (typeof GROUPS)[number],
    usual: string | undefined,
    spots: Spot[],
  ): DecorNode[] =>
    spots.flatMap(({ scene = usual, scale, yaw, owner, ...point }, index) => {
      if (scene === undefined) return [];
      const id = numbered(kind, index, spots.length);
      const place: typeof UNMOVED = owner
        ? { ...UNMOVED, position: [rounded(point.x), 0, rounded(point.z)] }
        : standing(city, point, yaw);
      return { id, type: 'decor', parent: owner ?? group, scene, ...place, ...(scale && { scale }) };
    });
  const edge = edgeOf(city, decor);
  const verges = [0, 90, 180, 270].map((yaw): Spot => ({
    ...along({ x: 0, z: 0 }, directionOf(radians(yaw + 90)), edge),
    yaw,
    scale: [1, 1, rounded(2 * edge)],
  }));
  const corners = CORNERS.map(({ x, z }) => ({ x: x * edge, z: z * edge }));
  return [
    ...all(
      'lot',
      'buildings',
      decor.lot,
      buildings.map(({ id }) => ({ x: 0, z: 0, owner: id })),
    ),
    ...all('verge', 'greenery', decor.verge, verges),
    ...all('lane', 'streets', decor.laneMarking, stretches(city)),
    ...all('zebra', 'streets', decor.zebra, zebras(city, decor)),
    ...all('crossing', 'streets', decor.centralCrossing, [{ x: 0, z: 0 }]),
    ...all('tree', 'greenery', undefined, trees(city, decor, buildings, stream)),
    ...all('lamp', 'streets', decor.lamp, corners),
  ];
}
