import type { MapPicture, Setup } from '../../sim/game.ts';
import { Board } from './rules/board.ts';
import type { HexContent } from './rules/content.ts';
import { stepsBetween, xOf, yOf } from './rules/grid.ts';
import type { Cell } from './rules/grid.ts';
import { layoutOf } from './rules/layout.ts';
import { newWall } from './rules/plan.ts';
import type { Layout } from './rules/survey.ts';

const INK = {
  sea: '#141c24',
  rock: '#2b2f33',
  wall: '#b9b2a4',
  route: '#f2e3b8',
  entry: '#7f6bd6',
  exit: '#e2533f',
  checkpoint: '#1d2b36',
};
const HEXAGON = 'm0-.62l.537.31v.62l-.537.31l-.537-.31v-.62z';

function at(cell: Cell): string {
  return `${xOf(cell)} ${yOf(cell).toFixed(2)}`;
}

function draw({ layout, route }: Board): string {
  const { heights, rocks, walls, veins, veinAt, waypoints } = layout;
  const extent =
    Math.max(...[...heights.keys()].flatMap((cell) => [Math.abs(xOf(cell)), Math.abs(yOf(cell))])) + 1;
  const fill = (cell: Cell, height: number): string => {
    if (rocks.has(cell)) return INK.rock;
    if (walls.includes(cell)) return INK.wall;
    return veins[veinAt.get(cell) ?? -1]?.color ?? `hsl(85,12%,${Math.min(70, 26 + 6 * height)}%)`;
  };
  const stop = (cell: Cell, index: number): string => {
    const isPortal = index === 0 || index === waypoints.length - 1;
    const ink = isPortal ? (index === 0 ? INK.entry : INK.exit) : INK.checkpoint;
    const label = isPortal ? '' : `<text y=".3" fill="${INK.route}">${index}</text>`;
    return `<g transform="translate(${at(cell)})"><circle r=".7" fill="${ink}" stroke="${INK.route}" stroke-width=".1"/>${label}</g>`;
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-extent} ${-extent} ${2 * extent} ${2 * extent}" font-family="sans-serif" font-size=".9" text-anchor="middle">`,
    `<rect x="${-extent}" y="${-extent}" width="100%" height="100%" fill="${INK.sea}"/>`,
    ...[...heights].map(
      ([cell, height]) => `<path d="M${at(cell)}${HEXAGON}" fill="${fill(cell, height)}"/>`,
    ),
    `<path d="M${route.cells.map(at).join(' ')}" fill="none" stroke="${INK.route}" stroke-width=".22" stroke-linejoin="round"/>`,
    ...waypoints.map(stop),
    '</svg>\n',
  ].join('\n');
}

export function totalOre({ veins }: Layout): number {
  return veins.reduce((sum, { ore }) => sum + ore, 0);
}

/** The fewest steps from any hex of the route to any hex of ore. */
export function distanceToOre({ veinAt }: Layout, route: readonly Cell[]): number {
  return Math.min(
    ...[...veinAt.keys()].map((ore) => Math.min(...route.map((cell) => stepsBetween(ore, cell)))),
  );
}

export function describeMap(content: HexContent, setup: Setup): MapPicture {
  const layout = layoutOf(content, setup);
  const board = new Board(
    content,
    layout,
    layout.walls.map((cell) => newWall(content, cell)),
  );
  return {
    metrics: {
      routeLength: board.route.cells.length - 1,
      land: layout.heights.size,
      rocks: layout.rocks.size,
      ore: totalOre(layout),
      ...(layout.veinAt.size > 0 && { distanceToOre: distanceToOre(layout, board.route.cells) }),
    },
    // Drawn on demand: a search over thousands of seeds wants only the figures.
    get svg() {
      return draw(board);
    },
  };
}
