import type { MapFigure, MapPicture, Setup } from '../../sim/game.ts';
import { sumOf } from '../../sim/sums.ts';
import type { HexContent } from './rules/content.ts';
import { NEIGHBOURS, stepsBetween, xOf, yOf } from './rules/grid.ts';
import type { Cell } from './rules/grid.ts';
import { layoutOf } from './rules/layout.ts';
import { findRoute } from './rules/routing.ts';
import { openAtStart } from './rules/survey.ts';
import type { Layout } from './rules/survey.ts';

const INK = {
  sea: '#12283a',
  shallows: '#1c4258',
  cliff: '#2c3a2e',
  rock: '#33383d',
  wall: '#d8d1c2',
  route: '#ffefc2',
  entry: '#8b74f0',
  exit: '#f0593f',
  checkpoint: '#16222c',
};
/** A little wider than its place, so that no seam shows between two of one colour. */
const HEXAGON = 'm0-.6l.52.3v.6l-.52.3l-.52-.3v-.6z';
const BOULDER = 'm-.42.3l.12-.5l.36-.24l.34.3l.04.44z';
const CRYSTAL = 'm0-.52l.42.52l-.42.52l-.42-.52z';

export const mapFigures: Record<string, MapFigure> = {
  routeLength: { title: 'Route length', unit: 'steps', singular: 'step' },
  distanceToOre: { title: 'Distance to ore', unit: 'steps', singular: 'step' },
  ore: { title: 'Ore' },
  land: { title: 'Land', unit: 'hexes', singular: 'hex' },
  rocks: { title: 'Rocks', unit: 'hexes', singular: 'hex' },
};

function at(cell: Cell): string {
  return `${xOf(cell)} ${yOf(cell).toFixed(2)}`;
}

/** One path for all the hexes of a kind keeps a gallery of these light. */
function stamp(cells: Iterable<Cell>, shape: string, fill: string, more = ''): string {
  return `<path d="${[...cells].map((cell) => `M${at(cell)}${shape}`).join('')}" fill="${fill}" ${more}/>`;
}

function drawGround({ heights, rocks, walls, veins }: Layout): string[] {
  const land = [...heights.keys()];
  const coast = land.filter((cell) => NEIGHBOURS.some((offset) => !heights.has(cell + offset)));
  const terrace = (height: number): string[] => {
    const cells = land.filter((cell) => heights.get(cell) === height);
    const green = `hsl(${124 - 10 * height},${13 + height}%,${Math.min(60, 21 + 5 * height)}%)`;
    return [
      stamp(cells, HEXAGON, INK.cliff, 'opacity=".55" transform="translate(.08 .22)"'),
      stamp(cells, HEXAGON, green),
    ];
  };
  return [
    stamp(
      coast,
      HEXAGON,
      INK.shallows,
      `stroke="${INK.shallows}" stroke-width="1.5" stroke-linejoin="round"`,
    ),
    ...[...new Set(heights.values())].toSorted((a, b) => a - b).flatMap(terrace),
    stamp(rocks, BOULDER, INK.rock),
    ...veins.map(({ cells, color }) =>
      stamp(
        cells,
        CRYSTAL,
        color,
        `stroke="${color}" stroke-opacity=".35" stroke-width=".6" stroke-linejoin="round"`,
      ),
    ),
    stamp(walls, HEXAGON, INK.wall),
  ];
}

function draw(layout: Layout, route: readonly Cell[]): string {
  const { heights, waypoints } = layout;
  const extent =
    Math.max(...[...heights.keys()].flatMap((cell) => [Math.abs(xOf(cell)), Math.abs(yOf(cell))])) + 1.5;
  const trail = (ink: string, width: number): string =>
    `<path d="M${route.map(at).join(' ')}" fill="none" stroke="${ink}" stroke-width="${width}" stroke-linejoin="round"/>`;
  const stop = (cell: Cell, index: number): string => {
    const isPortal = index === 0 || index === waypoints.length - 1;
    const ink = isPortal ? (index === 0 ? INK.entry : INK.exit) : INK.checkpoint;
    const label = isPortal ? '' : `<text y=".47" fill="${INK.route}">${index}</text>`;
    return `<g transform="translate(${at(cell)})"><circle r=".95" fill="${ink}" stroke="${INK.route}" stroke-width=".14"/>${label}</g>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-extent} ${-extent} ${2 * extent} ${2 * extent}" font-family="sans-serif" font-size="1.3" font-weight="bold" text-anchor="middle">`,
    `<rect x="${-extent}" y="${-extent}" width="100%" height="100%" fill="${INK.sea}"/>`,
    ...drawGround(layout),
    trail(`${INK.checkpoint}80`, 0.55),
    trail(INK.route, 0.26),
    ...waypoints.map(stop),
    '</svg>\n',
  ].join('\n');
}

export function totalOre({ veins }: Layout): number {
  return sumOf(veins, ({ ore }) => ore);
}

/** The fewest steps from any hex of the route to any hex of ore. */
export function distanceToOre({ veinAt }: Layout, route: readonly Cell[]): number {
  if (route.some((cell) => veinAt.has(cell))) return 0;
  let fewest = Infinity;
  for (const ore of veinAt.keys())
    for (const cell of route) fewest = Math.min(fewest, stepsBetween(ore, cell));
  return fewest;
}

export function describeMap(content: HexContent, setup: Setup): MapPicture {
  const layout = layoutOf(content, setup);
  // A layout whose route is cut has been refused.
  const route = findRoute(openAtStart(layout), layout.waypoints)?.cells ?? [];
  return {
    metrics: {
      routeLength: route.length - 1,
      land: layout.area,
      rocks: layout.rocks.size,
      ore: totalOre(layout),
      ...(layout.veinAt.size > 0 && { distanceToOre: distanceToOre(layout, route) }),
    },
    // Drawn on demand: a search over thousands of seeds wants only the figures.
    get svg() {
      return draw(layout, route);
    },
  };
}
