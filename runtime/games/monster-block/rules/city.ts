import type { Generate, SceneNode } from '../../../content/resolve-scene.ts';
import { radians } from '../../../sim/portable-math.ts';
import { createStream, nextFloat, nextInt, pick, shuffled } from '../../../sim/random.ts';
import type { Stream } from '../../../sim/random.ts';
import type { BuildingNode, CarNode, CityGeneratorNode } from '../generated/types.ts';
import { cityDecor } from './city-decor.ts';
import { blockCentres, GROUPS, numbered, rounded, standing, stretches, UNMOVED } from './city-grid.ts';
import { along, directionOf, turned } from './geometry.ts';
import type { Point } from './geometry.ts';

/** Fronts face +Z or +X, the two sides that the camera sees. */
const FRONTS = [0, 90];

function between(stream: Stream, least: number, most: number): number {
  return rounded(least + nextFloat(stream) * (most - least));
}

/** Deals from shuffled packs, so that no item comes up twice before all have come up once. */
function dealt<Item>(stream: Stream, items: readonly Item[], count: number): Item[] {
  const packs = items.length === 0 ? 0 : Math.ceil(count / items.length);
  return Array.from({ length: packs }, () => shuffled(stream, items))
    .flat()
    .slice(0, count);
}

/** The floors of each block. Low buildings tend to stand at the front, where they hide little and start a combo. */
function skyline(city: CityGeneratorNode, centres: Point[], stream: Stream): number[] {
  const draw = (): number => nextInt(stream, city.floorsMin, city.floorsMax);
  const floors = centres
    .map(() => {
      const [first, second] = [draw(), draw()];
      return nextFloat(stream) < city.tallness ? Math.max(first, second) : first;
    })
    .toSorted((a, b) => a - b);
  const ranks = centres.map(({ x, z }) => {
    const depth = -(x + z) / (2 * city.blocks * city.spacing);
    return city.skyline * depth + (1 - city.skyline) * nextFloat(stream);
  });
  const order = [...ranks.entries()].toSorted(([, a], [, b]) => a - b).map(([block]) => block);
  return centres.map((_, block) => floors[order.indexOf(block)] ?? city.floorsMin);
}

function buildings(city: CityGeneratorNode, seed: string): BuildingNode[] {
  const centres = blockCentres(city);
  const shapes = createStream(seed, 'map', 'buildings');
  const looks = createStream(seed, 'map', 'looks');
  const chosen = (stream: Stream, share: number): number[] =>
    shuffled(stream, [...centres.keys()]).slice(0, Math.round(share * centres.length));
  const floors = skyline(city, centres, createStream(seed, 'map', 'floors'));
  const withAwning = chosen(shapes, city.awningShare);
  const withSign = chosen(looks, city.signShare);
  const signs = dealt(looks, city.signs, withSign.length);
  return dealt(looks, city.colors, centres.length).flatMap((color, index) => {
    const centre = centres[index];
    const sign = signs[withSign.indexOf(index)];
    if (!centre) return [];
    return {
      id: numbered('building', index, centres.length),
      type: 'building',
      parent: 'buildings',
      ...standing(city, centre, pick(shapes, FRONTS)),
      width: between(shapes, city.widthMin, city.widthMax),
      depth: between(shapes, city.depthMin, city.depthMax),
      floors: floors[index] ?? city.floorsMin,
      color,
      roof: nextInt(looks, 0, city.roofs - 1),
      awning: withAwning.includes(index),
      ...(sign !== undefined && { sign }),
    };
  });
}

function cars(city: CityGeneratorNode, seed: string): CarNode[] {
  const stream = createStream(seed, 'map', 'cars');
  const startCar = { x: city.startCarDistance, z: city.startZ + city.laneOffset };
  // The first car has its stretch to itself.
  const free = stretches(city).filter(
    ({ x, z }) => Math.abs(x - startCar.x) > city.spacing / 2 || Math.abs(z - city.startZ) > city.spacing / 4,
  );
  const parked = shuffled(stream, free).slice(0, city.cars);
  const colors = dealt(createStream(seed, 'map', 'car-colors'), city.carColors, parked.length);
  return [
    {
      id: 'start-car',
      type: 'car',
      parent: 'cars',
      ...standing(city, startCar, 90),
      color: city.startCarColor,
    },
    ...parked.map((stretch, index): CarNode => {
      const yaw = stretch.yaw + (nextFloat(stream) < 0.5 ? 0 : 180);
      const inLane = {
        x: -city.laneOffset,
        z: between(stream, -city.carScatter, city.carScatter) * city.spacing,
      };
      return {
        id: numbered('car', index, parked.length),
        type: 'car',
        parent: 'cars',
        ...standing(city, along(stretch, turned(inLane, directionOf(radians(yaw))), 1), yaw),
        color: colors[index] ?? city.startCarColor,
      };
    }),
  ];
}

export const generate: Generate = (city, runSeed) => {
  if (city.type !== 'city-generator') return undefined;
  const seed = city.seed ?? runSeed;
  const built = buildings(city, seed);
  const decor = cityDecor(city, built, createStream(seed, 'map', 'decor'));
  const parts = [...built, ...cars(city, seed), ...decor];
  const childrenOf = (id: string): SceneNode[] =>
    parts
      .filter(({ parent }) => parent === id)
      .flatMap((child) => [child, ...(child.type === 'building' ? childrenOf(child.id) : [])]);
  return [
    { id: 'platform', type: 'platform', ...standing(city, { x: 0, z: 0 }), size: city.platformSize },
    { id: 'start', type: 'spawn', ...standing(city, { x: 0, z: city.startZ }, city.startYaw), role: 'start' },
    { id: 'home', type: 'spawn', ...standing(city, { x: 0, z: city.homeZ }, city.startYaw), role: 'home' },
    ...GROUPS.flatMap((id): SceneNode[] => {
      const children = childrenOf(id);
      return children.length === 0 ? [] : [{ id, type: 'group', ...UNMOVED }, ...children];
    }),
  ];
};
