import type { MapFigure, MapPicture, Setup } from '../../sim/game.ts';
import { sumOf } from '../../sim/sums.ts';
import { rounded } from './rules/city-grid.ts';
import type { MonsterContent } from './rules/content.ts';
import { cornersOf, distance } from './rules/geometry.ts';
import { layoutOf } from './rules/layout.ts';
import type { Building, Layout, Pieces } from './rules/layout.ts';
import type { Place } from './rules/placement.ts';
import { destructionPoints } from './rules/scoring.ts';

/** The inks of a diagram for designers. Players never see it. */
const INK = {
  table: '#12283a',
  rim: '#f6eedd',
  road: '#46564f',
  collider: '#2f3b36',
  text: '#1f3a32',
  spawn: '#e8662a',
};
const CAR = 'M-.45-.9h.9v1.8h-.9z';
const ARROW = 'M0 1.7L1.3-1.2L0-.5L-1.3-1.2z';
const MARGIN = 2;
/** Each floor is drawn this far up the page from the one below, so that height shows at a glance. */
const FLOOR_RISE = 0.6;

export const mapFigures: Record<string, MapFigure> = {
  floors: { title: 'Total floors' },
  basePoints: { title: 'Base points' },
  health: { title: 'Total health' },
  distanceToCar: { title: 'Distance to a car', unit: 'units', singular: 'unit' },
  buildings: { title: 'Buildings' },
  cars: { title: 'Cars' },
};

/** Seen from above, with X to the right and Z down the page. */
function at({ x, z, yaw }: Place): string {
  return `transform="translate(${rounded(x)} ${rounded(z)}) rotate(${rounded((-yaw * 180) / Math.PI)})"`;
}

function rectangle(place: Place & { width: number; depth: number }, fill: string): string {
  const [width, depth] = [rounded(place.width), rounded(place.depth)];
  return `<rect ${at(place)} x="${-width / 2}" y="${-depth / 2}" width="${width}" height="${depth}" fill="${fill}"/>`;
}

function drawBuilding(building: Building): string {
  const outline = cornersOf(building.collider).map(({ x, z }) => `${rounded(x)},${rounded(z)}`);
  const floor = (level: number): string => {
    const place = { ...building, z: building.z - level * FLOOR_RISE };
    const shade = level < building.floors ? rectangle(place, '#00000050') : '';
    return rectangle(place, building.node.color) + shade;
  };
  const floors = Array.from({ length: building.floors + 1 }, (_, level) => floor(level));
  const roof = rounded(building.z - building.floors * FLOOR_RISE);
  return [
    `<polygon points="${outline.join(' ')}" fill="${INK.collider}"/>`,
    `<g stroke="${INK.text}" stroke-width=".12">${floors.join('')}</g>`,
    `<text x="${rounded(building.x)}" y="${roof}" dy=".35em" fill="${INK.text}">${building.floors}</text>`,
  ].join('');
}

function draw({ platform, buildings, cars, spawn }: Layout): string {
  const corners = cornersOf(platform.bounds);
  const half = MARGIN + Math.max(...corners.flatMap(({ x, z }) => [x - platform.x, z - platform.z]));
  const [left, top, side] = [platform.x - half, platform.z - half, 2 * half].map(rounded);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${side} ${side}" font-family="sans-serif" font-size="2.4" font-weight="bold" text-anchor="middle">`,
    `<rect x="${left}" y="${top}" width="100%" height="100%" fill="${INK.table}"/>`,
    `<g stroke="${INK.rim}" stroke-width=".5" stroke-linejoin="round">${rectangle(platform, INK.road)}</g>`,
    ...cars.map(
      (car) =>
        `<path ${at(car)} d="${CAR}" fill="${car.node.color}" stroke="${INK.text}" stroke-width=".1"/>`,
    ),
    ...buildings.toSorted((a, b) => a.z - b.z).map(drawBuilding),
    `<path ${at(spawn)} d="${ARROW}" fill="${INK.spawn}" stroke="${INK.rim}" stroke-width=".15"/>`,
    '</svg>\n',
  ].join('\n');
}

export function totalsOf(
  { rules }: MonsterContent,
  { buildings, cars }: Pieces,
): Record<'buildings' | 'floors' | 'health' | 'basePoints' | 'cars', number> {
  return {
    buildings: buildings.length,
    floors: sumOf(buildings, ({ floors }) => floors),
    health: sumOf(buildings, ({ health }) => health),
    basePoints: sumOf(buildings, (building) => destructionPoints(rules, building)),
    cars: cars.length,
  };
}

export function describeMap(content: MonsterContent, setup: Setup): MapPicture {
  const layout = layoutOf(content, setup);
  const { cars, spawn } = layout;
  return {
    metrics: {
      ...totalsOf(content, layout),
      ...(cars.length > 0 && {
        distanceToCar: rounded(Math.min(...cars.map((car) => distance(car, spawn)))),
      }),
    },
    // Drawn on demand: a search over thousands of seeds wants only the figures.
    get svg() {
      return draw(layout);
    },
  };
}
