import { rowOf } from '../../../content/catalog.ts';
import type { Catalog } from '../../../content/catalog.ts';
import type { Path } from '../../../content/pointer.ts';
import { ContentFault } from '../../../content/problem.ts';
import { sceneDocument, SceneResolver } from '../../../content/resolve-scene.ts';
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

/** A city as the rules read it. It never changes during a run, and holds no hidden node. */
export interface Layout {
  /** The whole scene, with its lights and backdrop. */
  scene: ResolvedScene;
  platform: Platform;
  /** In order of id. State and events name a building by its index here. */
  buildings: Building[];
  /** State and events name a car by its index here. */
  cars: Placed<CarNode>[];
  decor: Placed<DecorNode>[];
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

/** Where a node of a resolved scene is written: itself, or the instance or generator that brought it in. */
export function pathOfNode(catalog: Catalog, scene: string, id: string | undefined): Path {
  const index = sceneDocument(catalog, scene).nodes.findIndex((node) => node.id === id?.split('/')[0]);
  return index < 0 ? ['nodes'] : ['nodes', index];
}

/** Reads a layout scene for a seed. Throws a `ContentFault` when it lacks its one platform or its one start. */
export function readLayout(
  { catalog, rules }: MonsterContent,
  name: string,
  seed: string,
  expand = generate,
): Layout {
  const scene = new SceneResolver(catalog, { seed, generate: expand }).resolve(name);
  const frames = new Map<string | undefined, Frame>();
  for (const node of scene.nodes) frames.set(node.id, frameOf(node, frames.get(node.parent)));
  const place = <Node extends SceneNode>(nodes: Node[]): Placed<Node>[] =>
    nodes.flatMap((node) => {
      const frame = frames.get(node.id);
      return frame?.visible ? [{ id: node.id, node, ...placeOf(frame) }] : [];
    });
  const only = <One extends { id: string }>(found: One[], what: string): One => {
    if (found[0] && found.length === 1) return found[0];
    const message = `A layout needs exactly one ${what}, and this has ${found.length}.`;
    throw new ContentFault(name, pathOfNode(catalog, name, found[1]?.id), message);
  };

  const platform = only(place(scene.nodes.filter((node) => node.type === 'platform')), 'platform');
  const spawns = place(scene.nodes.filter((node) => node.type === 'spawn'));
  const spawn = only(
    spawns.filter(({ node }) => node.role === 'start'),
    'spawn with the role "start"',
  );
  return {
    scene,
    platform: platformAt(platform),
    buildings: place(scene.nodes.filter((node) => node.type === 'building'))
      .map((placed) => buildingAt(rules.building, placed))
      .toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    cars: place(scene.nodes.filter((node) => node.type === 'car')),
    decor: place(scene.nodes.filter((node) => node.type === 'decor')),
    spawn,
    home: spawns.find(({ node }) => node.role === 'home') ?? spawn,
  };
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
