import { rowOf } from '../../../content/catalog.ts';
import { ContentFault } from '../../../content/problem.ts';
import { pathOfNode, SceneResolver } from '../../../content/resolve-scene.ts';
import type { ResolvedScene, SceneNode } from '../../../content/resolve-scene.ts';
import type {
  BuildingNode,
  CarNode,
  DecorNode,
  PlatformNode,
  RulesDocument,
  SpawnNode,
} from '../generated/types.ts';
import { generate } from './city.ts';
import type { MonsterContent } from './content.ts';
import { along, directionOf } from './geometry.ts';
import type { Box } from './geometry.ts';
import { frameOf, placeOf } from './placement.ts';
import type { Frame, Place } from './placement.ts';

/** A node of the resolved scene, at its place in the world. */
export interface Placed<Node> extends Place {
  id: string;
  node: Node;
}

/** Its place is the centre of its top. */
export interface Platform extends Placed<PlatformNode> {
  width: number;
  depth: number;
  bounds: Box;
}

/** Its sizes are those of its walls, with its scale counted in. Its `node` has the colour, roof, awning and sign. */
export interface Building extends Placed<BuildingNode> {
  width: number;
  depth: number;
  height: number;
  floors: number;
  /** What it starts with. */
  health: number;
  collider: Box;
}

/** What a scene holds of a city, whether or not that can be played. Hidden nodes are left out. */
export interface Pieces {
  /** The whole scene, with its lights and backdrop. */
  scene: ResolvedScene;
  platforms: Platform[];
  spawns: Placed<SpawnNode>[];
  /** In order of id. State and events name a building by its index here. */
  buildings: Building[];
  /** State and events name a car by its index here. */
  cars: Placed<CarNode>[];
  decor: Placed<DecorNode>[];
}

/** A city as the rules read it. It never changes during a run. */
export interface Layout extends Pieces {
  platform: Platform;
  spawn: Placed<SpawnNode>;
  /** Where the monster waits on the home page. */
  home: Placed<SpawnNode>;
}

type BuildingRules = RulesDocument['building'];

/** How far a collider reaches beyond a building's walls: at the front, and on the other three sides. */
function marginsOf(
  rules: BuildingRules,
  hasAwning: boolean,
  [xScale, , zScale]: Place['scale'],
): { side: number; back: number; front: number } {
  const trim = Math.max(rules.base, rules.parapet);
  return {
    side: trim * xScale + rules.gap,
    back: trim * zScale + rules.gap,
    front: Math.max(trim, hasAwning ? rules.awning : 0) * zScale + rules.gap,
  };
}

function buildingAt(rules: BuildingRules, placed: Placed<BuildingNode>): Building {
  const { node, scale } = placed;
  const [width, depth] = [node.width * scale[0], node.depth * scale[2]];
  const margins = marginsOf(rules, node.awning, scale);
  const front = directionOf(placed.yaw);
  const { x, z } = along(placed, front, (margins.front - margins.back) / 2);
  return {
    ...placed,
    width,
    depth,
    height: node.floors * rules.floorHeight * scale[1],
    floors: node.floors,
    health: node.floors + rules.extraHealth,
    collider: {
      x,
      z,
      halfWidth: width / 2 + margins.side,
      halfDepth: (depth + margins.front + margins.back) / 2,
      front,
    },
  };
}

function platformAt(placed: Placed<PlatformNode>): Platform {
  const { x, z, yaw, node, scale } = placed;
  const [width, depth] = [node.size * scale[0], node.size * scale[2]];
  return {
    ...placed,
    width,
    depth,
    bounds: { x, z, halfWidth: width / 2, halfDepth: depth / 2, front: directionOf(yaw) },
  };
}

/** The space of each node, by id. */
export function framesOf({ nodes }: ResolvedScene): Map<string | undefined, Frame> {
  const frames = new Map<string | undefined, Frame>();
  for (const node of nodes) frames.set(node.id, frameOf(node, frames.get(node.parent)));
  return frames;
}

export function readPieces(
  { catalog, rules }: MonsterContent,
  name: string,
  seed: string,
  expand = generate,
): Pieces {
  const scene = new SceneResolver(catalog, { seed, generate: expand }).resolve(name);
  const frames = framesOf(scene);
  const place = <Node extends SceneNode>(nodes: Node[]): Placed<Node>[] =>
    nodes.flatMap((node) => {
      const frame = frames.get(node.id);
      return frame?.visible ? [{ id: node.id, node, ...placeOf(frame) }] : [];
    });
  return {
    scene,
    platforms: place(scene.nodes.filter((node) => node.type === 'platform')).map(platformAt),
    spawns: place(scene.nodes.filter((node) => node.type === 'spawn')),
    buildings: place(scene.nodes.filter((node) => node.type === 'building'))
      .map((placed) => buildingAt(rules.building, placed))
      .toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    cars: place(scene.nodes.filter((node) => node.type === 'car')),
    decor: place(scene.nodes.filter((node) => node.type === 'decor')),
  };
}

export function startsOf({ spawns }: Pieces): Placed<SpawnNode>[] {
  return spawns.filter(({ node }) => node.role === 'start');
}

export function homeOf(pieces: Pieces): Placed<SpawnNode> | undefined {
  return pieces.spawns.find(({ node }) => node.role === 'home') ?? startsOf(pieces)[0];
}

/** The layout that some pieces make with their first platform and their first start, if they have both. */
export function asLayout(pieces: Pieces): Layout | undefined {
  const [[platform], [spawn]] = [pieces.platforms, startsOf(pieces)];
  return platform && spawn && { ...pieces, platform, spawn, home: homeOf(pieces) ?? spawn };
}

/** Reads a layout scene for a seed. Throws a `ContentFault` when it lacks its one platform or its one start. */
export function readLayout(content: MonsterContent, name: string, seed: string, expand = generate): Layout {
  const pieces = readPieces(content, name, seed, expand);
  const [layout, starts] = [asLayout(pieces), startsOf(pieces)];
  if (layout && pieces.platforms.length === 1 && starts.length === 1) return layout;
  const [what, found] =
    pieces.platforms.length === 1 ? ['spawn with the role "start"', starts] : ['platform', pieces.platforms];
  const message = `A layout needs exactly one ${what}, and this has ${found.length}.`;
  throw new ContentFault(name, pathOfNode(content.catalog, name, found[1]?.id), message);
}

/** Nothing but a generator without a seed of its own draws on the run's. */
export function ignoresSeed({ catalog, levels }: MonsterContent, level: string): boolean {
  const { nodes } = new SceneResolver(catalog).resolve(rowOf(levels, level).scene);
  return nodes.every((node) => node.type !== 'city-generator' || node.seed !== undefined);
}

const lastRead = new WeakMap<MonsterContent, { level: string; seed: string; layout: Layout }>();

/** The layout of a state or a setup. It is the same object for as long as the content is. */
export function layoutOf(content: MonsterContent, { level, seed }: { level: string; seed: string }): Layout {
  const last = lastRead.get(content);
  if (last?.level === level && last.seed === seed) return last.layout;
  const layout = readLayout(content, rowOf(content.levels, level).scene, seed);
  lastRead.set(content, { level, seed, layout });
  return layout;
}
