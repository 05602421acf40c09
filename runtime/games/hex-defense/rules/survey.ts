// Reads a map whatever is wrong with it, so that the editor can draw one that needs mending.
import type { ResolvedScene } from '../../../content/resolve-scene.ts';
import type { CheckpointNode, PortalNode, TerrainNode, VeinNode } from '../generated/types.ts';
import { CELL_COUNT, cellOf } from './grid.ts';
import type { Cell } from './grid.ts';
import { findRoute } from './routing.ts';
import type { OpenCells } from './routing.ts';
import { eachMark, ROCK, WALL } from './terrain-rows.ts';

export interface Vein {
  /** The id of a string. */
  label: string;
  color: string;
  /** What it holds at the start, and the most that it regrows to. */
  ore: number;
  cells: Cell[];
}

/** A map as the rules read it. It never changes during a run. */
export interface Layout {
  /** The height of each hex of land. */
  readonly heights: ReadonlyMap<Cell, number>;
  /** How many hexes of land there are. */
  area: number;
  rocks: ReadonlySet<Cell>;
  /** Walls that stand when a run starts. */
  walls: Cell[];
  /** The entry, each checkpoint in turn, and the exit. */
  waypoints: Cell[];
  veins: Vein[];
  /** The index of the vein under a hex. */
  veinAt: ReadonlyMap<Cell, number>;
  /** Land that is not rock. */
  open: OpenCells;
}

export type StopNode = PortalNode | CheckpointNode;

/** A layout, and the nodes that it was read from. */
export interface Survey {
  layout: Layout;
  /** Only the first is read. */
  terrains: TerrainNode[];
  /** In the order of the layout's waypoints. */
  stops: StopNode[];
  /** In the order of the layout's veins. */
  veins: VeinNode[];
}

export interface Leg {
  from: StopNode;
  to: StopNode;
  /** Undefined where the leg is cut. */
  cells: Cell[] | undefined;
}

type Terrain = Pick<TerrainNode, 'radius' | 'heights' | 'cover'>;

const ALL_SEA: Terrain = { radius: 0, heights: [], cover: [] };

function readHeights({ heights, radius }: Terrain): Map<Cell, number> {
  const read = new Map<Cell, number>();
  eachMark(heights, radius, (cell, height) => read.set(cell, Number(height)));
  return read;
}

function readTerrain({ heights, cover, radius }: Terrain): Pick<Layout, 'area' | 'rocks' | 'walls' | 'open'> {
  const ground = { area: 0, rocks: new Set<Cell>(), walls: [] as Cell[], open: new Uint8Array(CELL_COUNT) };
  eachMark(heights, radius, (cell) => {
    ground.area++;
    ground.open[cell] = 1;
  });
  eachMark(cover, radius, (cell, mark) => {
    if (!ground.open[cell]) return;
    if (mark === WALL) ground.walls.push(cell);
    if (mark !== ROCK) return;
    ground.rocks.add(cell);
    ground.open[cell] = 0;
  });
  return ground;
}

export function surveyMap({ nodes }: ResolvedScene): Survey {
  const terrains = nodes.filter((node) => node.type === 'terrain');
  const portals = nodes.filter((node) => node.type === 'portal');
  const stops = [
    ...portals.filter(({ role }) => role === 'entry'),
    ...nodes.filter((node) => node.type === 'checkpoint').toSorted((a, b) => a.order - b.order),
    ...portals.filter(({ role }) => role === 'exit'),
  ];
  const veinNodes = nodes.filter((node) => node.type === 'vein');
  const veins = veinNodes.map(({ label, color, ore, hexes }) => ({
    label,
    color,
    ore,
    cells: hexes.map(cellOf),
  }));
  const veinAt = new Map<Cell, number>();
  for (const [index, { cells }] of veins.entries()) for (const cell of cells) veinAt.set(cell, index);
  const terrain = terrains[0] ?? ALL_SEA;
  const { area, rocks, walls, open } = readTerrain(terrain);
  let heights: Layout['heights'] | undefined;
  const layout = {
    // Read on demand: a search over thousands of seeds never asks.
    get heights() {
      return (heights ??= readHeights(terrain));
    },
    area,
    rocks,
    walls,
    open,
    waypoints: stops.map(({ hex }) => cellOf(hex)),
    veins,
    veinAt,
  };
  return { layout, terrains, stops, veins: veinNodes };
}

/** Where enemies can walk before the player has built anything. It is only to be read. */
export function openAtStart({ open, walls }: Layout): OpenCells {
  if (walls.length === 0) return open;
  const walled = open.slice();
  for (const cell of walls) walled[cell] = 0;
  return walled;
}

export function legsOf({ layout, stops }: Survey): Leg[] {
  const open = openAtStart(layout);
  return stops.flatMap((from, index) => {
    const to = stops[index + 1];
    return to ? [{ from, to, cells: findRoute(open, [cellOf(from.hex), cellOf(to.hex)])?.cells }] : [];
  });
}
