import { rowOf } from '../../../content/catalog.ts';
import type { Catalog } from '../../../content/catalog.ts';
import { ContentFault } from '../../../content/problem.ts';
import { sceneDocument, SceneResolver } from '../../../content/resolve-scene.ts';
import type { ResolvedScene, SceneNode } from '../../../content/resolve-scene.ts';
import type { Hex, TerrainNode } from '../generated/types.ts';
import type { HexContent } from './content.ts';
import { CELL_COUNT, cellOf } from './grid.ts';
import type { Cell } from './grid.ts';
import { generate } from './island.ts';
import { findRoute } from './routing.ts';
import type { OpenCells } from './routing.ts';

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
  /** The whole map scene, with its lights and backdrop. */
  scene: ResolvedScene;
  /** The height of each hex of land. */
  heights: ReadonlyMap<Cell, number>;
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

function readTerrain({
  radius,
  heights: rows,
  cover,
}: TerrainNode): Pick<Layout, 'heights' | 'rocks' | 'walls' | 'open'> {
  const ground = {
    heights: new Map<Cell, number>(),
    rocks: new Set<Cell>(),
    walls: [] as Cell[],
    open: new Uint8Array(CELL_COUNT),
  };
  for (const [row, marks] of rows.entries()) {
    for (let column = 0; column < marks.length; column++) {
      if (marks[column] === '.') continue;
      const cell = cellOf({ q: column - radius, r: row - radius });
      ground.heights.set(cell, Number(marks[column]));
      if (cover[row]?.[column] === '#') ground.rocks.add(cell);
      else ground.open[cell] = 1;
      if (cover[row]?.[column] === 'W') ground.walls.push(cell);
    }
  }
  return ground;
}

/** Reads a map scene for a seed. Throws a `ContentFault` on the node at fault when it cannot be played. */
export function readLayout(catalog: Catalog, name: string, seed: string): Layout {
  const scene = new SceneResolver(catalog, { seed, generate }).resolve(name);
  const fault = (node: SceneNode | undefined, message: string): ContentFault => {
    const index = sceneDocument(catalog, name).nodes.findIndex(({ id }) => id === node?.id.split('/')[0]);
    return new ContentFault(name, index < 0 ? ['nodes'] : ['nodes', index], message);
  };
  const only = <Node extends SceneNode>(nodes: Node[], what: string): Node => {
    if (nodes[0] && nodes.length === 1) return nodes[0];
    throw fault(nodes[1], `A map needs exactly one ${what}, and this has ${nodes.length}.`);
  };

  const terrain = only(
    scene.nodes.filter((node) => node.type === 'terrain'),
    'terrain',
  );
  const side = 2 * terrain.radius + 1;
  if (
    [terrain.heights, terrain.cover].some(
      (rows) => rows.length !== side || rows.some((row) => row.length !== side),
    )
  ) {
    throw fault(
      terrain,
      `${terrain.id}: with radius ${terrain.radius}, heights and cover each need ${side} rows of ${side} characters.`,
    );
  }
  const ground = readTerrain(terrain);
  const claimed = new Map<Cell, string>();
  const claim = (node: SceneNode, hex: Hex): Cell => {
    const cell = cellOf(hex);
    const blocker =
      claimed.get(cell) ?? (ground.open[cell] ? undefined : ground.rocks.has(cell) ? 'a rock' : 'the sea');
    if (blocker)
      throw fault(node, `${node.id} is at ${hex.q}, ${hex.r}, where ${blocker} is. Move it to free land.`);
    claimed.set(cell, node.id);
    return cell;
  };

  const portals = scene.nodes.filter((node) => node.type === 'portal');
  const stops = [
    only(
      portals.filter(({ role }) => role === 'entry'),
      'entry portal',
    ),
    ...scene.nodes.filter((node) => node.type === 'checkpoint').toSorted((a, b) => a.order - b.order),
    only(
      portals.filter(({ role }) => role === 'exit'),
      'exit portal',
    ),
  ];
  const waypoints = stops.map((node) => claim(node, node.hex));
  const veins = scene.nodes
    .filter((node) => node.type === 'vein')
    .map((node) => ({
      label: node.label,
      color: node.color,
      ore: node.ore,
      cells: node.hexes.map((hex) => claim(node, hex)),
    }));

  const walled = ground.open.slice();
  for (const cell of ground.walls) walled[cell] = 0;
  const unreached = stops.find(
    (_, index) => index > 0 && !findRoute(walled, waypoints.slice(index - 1, index + 1)),
  );
  if (unreached)
    throw fault(
      unreached,
      `Enemies have no route to ${unreached.id}. Open a way through the rocks, walls or sea.`,
    );

  const veinAt = new Map(veins.flatMap(({ cells }, index) => cells.map((cell) => [cell, index] as const)));
  return { scene, ...ground, waypoints, veins, veinAt };
}

const lastRead = new WeakMap<HexContent, { level: string; seed: string; layout: Layout }>();

export function layoutOf(content: HexContent, { level, seed }: { level: string; seed: string }): Layout {
  const last = lastRead.get(content);
  if (last?.level === level && last.seed === seed) return last.layout;
  const layout = readLayout(content.catalog, rowOf(content.levels, level).scene, seed);
  lastRead.set(content, { level, seed, layout });
  return layout;
}
