import type { BuildingNode, CityGeneratorNode } from '../generated/types.ts';
import type { Point } from './geometry.ts';

/** A stretch of avenue from one crossing to the next, by its middle. */
export interface Stretch extends Point {
  /** In degrees: 0 runs along Z, and 90 along X. */
  yaw: number;
}

/** Generated numbers are kept short, because a baked scene is for people to read. */
export function rounded(value: number): number {
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return Math.round(value * 100) / 100 + 0;
}

function evenlySpaced(count: number, spacing: number): number[] {
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * spacing);
}

/** The centres of the blocks along either axis. */
export function blockLines({ blocks, spacing }: CityGeneratorNode): number[] {
  return evenlySpaced(blocks, spacing);
}

/** The middles of the avenues along either axis. */
function avenueLines({ blocks, spacing }: CityGeneratorNode): number[] {
  return evenlySpaced(blocks + 1, spacing);
}

/** Row by row, from -Z. */
export function blockCentres(city: CityGeneratorNode): Point[] {
  return blockLines(city).flatMap((z) => blockLines(city).map((x) => ({ x, z })));
}

export function stretches(city: CityGeneratorNode): Stretch[] {
  return avenueLines(city).flatMap((avenue) =>
    blockLines(city).flatMap((block) => [
      { x: avenue, z: block, yaw: 0 },
      { x: block, z: avenue, yaw: 90 },
    ]),
  );
}

/** Such as `building-07`. The zeros keep the order of ids that of the numbers. */
export function numbered(kind: string, index: number, count: number): string {
  return `${kind}-${String(index + 1).padStart(String(count).length, '0')}`;
}

/** The groups that a city is sorted into, so that a baked one reads well. */
export const GROUPS = ['buildings', 'cars', 'streets', 'greenery'] as const;

export const UNMOVED: Pick<BuildingNode, 'position' | 'rotation' | 'scale' | 'visible'> = {
  position: [0, 0, 0],
  rotation: [0, 0, 0],
  scale: [1, 1, 1],
  visible: true,
};

/** The common fields of a node that stands on the city's ground, turned by `yaw` degrees. */
export function standing(city: CityGeneratorNode, { x, z }: Point, yaw = 0): typeof UNMOVED {
  return { ...UNMOVED, position: [rounded(x), city.groundHeight, rounded(z)], rotation: [0, yaw, 0] };
}
