import { radians } from '../../../sim/portable-math.ts';
import { nextFloat } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { CityGeneratorNode, DecorNode } from '../generated/types.ts';
import { blockCentres, blockLines, numbered, standing, stretches } from './city-grid.ts';
import { along, directionOf } from './geometry.ts';
import type { Point } from './geometry.ts';

/** As shares of the block spacing: from a block's centre to its tree, and from mid-stretch to its zebra crossing. */
const TREE_OFFSET = 0.25;
const ZEBRA_OFFSET = 0.24;
/** From the platform's edge to its trees and lamps. */
const EDGE_INSET = 1.2;

/** Everything of a generated city that the rules ignore. It has a stream of its own, so it never moves a building. */
export function cityDecor(city: CityGeneratorNode, stream: Stream): DecorNode[] {
  const all = (kind: string, scene: string | undefined, spots: (Point & { yaw?: number })[]): DecorNode[] =>
    scene === undefined
      ? []
      : spots.map((spot, index) => ({
          id: numbered(kind, index, spots.length),
          type: 'decor',
          scene,
          ...standing(city, spot, spot.yaw),
        }));
  const edge = city.platformSize / 2 - EDGE_INSET;
  const edges = [-edge, edge];
  const eitherSide = (): number => (nextFloat(stream) < 0.5 ? -1 : 1) * TREE_OFFSET * city.spacing;
  const trees = [
    ...blockCentres(city).map(({ x, z }) => ({ x: x + eitherSide(), z: z + eitherSide() })),
    ...edges.flatMap((side) =>
      blockLines(city).flatMap((line) => [
        { x: side, z: line },
        { x: line, z: side },
      ]),
    ),
  ];
  const zebras = stretches(city).map((stretch) => ({
    ...along(stretch, directionOf(radians(stretch.yaw)), ZEBRA_OFFSET * city.spacing),
    yaw: stretch.yaw,
  }));
  return [
    ...all('lot', city.decor?.lot, blockCentres(city)),
    ...all('lane', city.decor?.laneMarking, stretches(city)),
    ...all('zebra', city.decor?.zebra, zebras),
    ...all('crossing', city.decor?.centralCrossing, [{ x: 0, z: 0 }]),
    ...all('tree', city.decor?.tree, trees),
    ...all(
      'lamp',
      city.decor?.lamp,
      edges.flatMap((x) => edges.map((z) => ({ x, z }))),
    ),
  ];
}
