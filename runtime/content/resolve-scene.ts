import type { Catalog } from './catalog.ts';
import type { ContentDocument } from './document.ts';
import type { Clip, InstanceNode } from './generated/types.ts';
import { LIMITS } from './limits.ts';
import type { Path } from './pointer.ts';
import { ContentFault } from './problem.ts';
import { didYouMean, quote } from './wording.ts';

export type AnyScene = Extract<ContentDocument, { nodes: unknown }>;
/** A common node or a game's own. */
export type SceneNode = AnyScene['nodes'][number];

/** Expands a generator node into ordinary nodes with repeatable ids. Gives undefined for any other node. */
export type Generate = (node: SceneNode, seed: string) => SceneNode[] | undefined;

export interface ResolvedScene {
  /** Parents come before their children. What an instance, a generator or the stand-in of `a` brought in has the id `a/…`. */
  nodes: SceneNode[];
  /** Instances bring their clips along, so several may share an id. They play together. */
  clips: Clip[];
}

export interface SceneContext {
  seed: string;
  generate?: Generate | undefined;
}

/** By the id of each instance in a scene, the nodes that it brings in. */
type Instances = Map<string | undefined, readonly SceneNode[]>;

type Placed = Partial<Pick<InstanceNode, 'id' | 'position' | 'rotation' | 'scale' | 'visible'>>;

export function sceneDocument(catalog: Catalog, name: string): AnyScene {
  const document = catalog.find(name);
  if (document && 'nodes' in document) return document;
  throw new ContentFault(name, [], `${name}.json is not a scene.`);
}

/** What is written for a node of a resolved scene: itself, or the instance or generator that brought it in. */
export function writtenId(id: string): string {
  return id.split('/')[0] ?? id;
}

/** Where to report a fault of a resolved node. With no such node, it is the scene's list of them. */
export function pathOfNode(catalog: Catalog, scene: string, id: string | undefined): Path {
  const written = id === undefined ? undefined : writtenId(id);
  const index = sceneDocument(catalog, scene).nodes.findIndex((node) => node.id === written);
  return index < 0 ? ['nodes'] : ['nodes', index];
}

/** The indexes of the nodes, in written order but for parents, which are moved before their children. */
function parentsFirst(name: string, nodes: readonly SceneNode[]): number[] {
  const seen = new Set<string>();
  // They are nearly always written in that order.
  if (nodes.every(({ id, parent }) => (parent === undefined || seen.has(parent)) && seen.add(id)))
    return [...nodes.keys()];
  const indexes = new Map(nodes.map((node, index) => [node.id, index]));
  const order = new Set<number>();
  for (const start of nodes.keys()) {
    const chain = new Set<number>();
    for (let index: number | undefined = start; index !== undefined && !order.has(index);) {
      const { id, parent }: Partial<SceneNode> = nodes[index] ?? {};
      const path = ['nodes', index, 'parent'];
      if (chain.has(index))
        throw new ContentFault(name, path, `${id} is its own ancestor. Give it another parent.`);
      chain.add(index);
      index = parent === undefined ? undefined : indexes.get(parent);
      if (parent !== undefined && index === undefined) throw noSuchNode(name, path, parent, indexes.keys());
    }
    for (const index of [...chain].toReversed()) order.add(index);
  }
  return [...order];
}

function noSuchNode(name: string, path: Path, id: string, known: Iterable<string>): ContentFault {
  return new ContentFault(name, path, `There is no node ${quote(id)}.${didYouMean(id, known)}`);
}

function nest(owner: string, node: SceneNode): SceneNode {
  // Several times faster than a spread that adds a key, which shows in a search of seeds.
  return Object.assign({}, node, {
    id: `${owner}/${node.id}`,
    parent: node.parent === undefined ? owner : `${owner}/${node.parent}`,
  });
}

function asGroup(node: SceneNode): SceneNode {
  const { position = [0, 0, 0], rotation = [0, 0, 0], scale = [1, 1, 1], visible = true }: Placed = node;
  const { id, name, parent } = node;
  return {
    id,
    type: 'group',
    name,
    parent,
    position: [...position],
    rotation: [...rotation],
    scale: [...scale],
    visible,
  };
}

function overridden(name: string, index: number, instance: InstanceNode, source: ResolvedScene): SceneNode[] {
  const nodes = new Map(source.nodes.map((node) => [node.id, node]));
  for (const [at, { node: id, ...changes }] of instance.overrides.entries()) {
    const node = nodes.get(id);
    if (!node) throw noSuchNode(name, ['nodes', index, 'overrides', at, 'node'], id, nodes.keys());
    nodes.set(id, { ...node, ...changes });
  }
  return [...nodes.values()];
}

/** An instance's nodes are its bones, so that a hat can ride on the head of a body that many scenes share. */
function attached(name: string, index: number, node: SceneNode, instances: Instances): SceneNode {
  if (node.type !== 'marker' || node.bone === undefined) return node;
  const ids = instances.get(node.parent)?.map(({ id }) => id);
  if (!ids) return node;
  if (!ids.includes(node.bone)) throw noSuchNode(name, ['nodes', index, 'bone'], node.bone, ids);
  return { ...node, parent: `${node.parent}/${node.bone}`, bone: undefined };
}

/** Resolves instances, overrides and generators. Each scene is resolved once, however often it is instanced. */
export class SceneResolver {
  readonly #resolved = new Map<string, ResolvedScene>();

  constructor(
    readonly catalog: Catalog,
    readonly context: SceneContext = { seed: '' },
  ) {}

  resolve(name: string): ResolvedScene {
    return this.#resolve(name, []);
  }

  #resolve(name: string, outer: readonly string[]): ResolvedScene {
    const known = this.#resolved.get(name);
    const scene = known ?? this.resolveVariant(name, sceneDocument(this.catalog, name), outer);
    this.#resolved.set(name, scene);
    return scene;
  }

  /** Resolves `document` as if it were the scene with this name, and does not remember it. */
  resolveVariant(name: string, document: AnyScene, outer: readonly string[] = []): ResolvedScene {
    const scene: ResolvedScene = { nodes: [], clips: [...document.clips] };
    const trail = [...outer, name];
    const instances: Instances = new Map();
    for (const index of parentsFirst(name, document.nodes)) {
      const node = document.nodes[index];
      if (!node) continue;
      const inner = this.#expand(trail, index, node, scene);
      scene.nodes.push(
        inner && node.type !== 'model' ? asGroup(node) : attached(name, index, node, instances),
      );
      if (inner && node.type === 'instance') instances.set(node.id, inner);
      for (const child of inner ?? []) scene.nodes.push(nest(node.id, child));
      if (scene.nodes.length > LIMITS.sceneNodes) {
        const limit = LIMITS.sceneNodes.toLocaleString('en');
        throw new ContentFault(
          name,
          ['nodes', index],
          `With ${node.id}, this scene is past its limit of ${limit} nodes.`,
        );
      }
    }
    return scene;
  }

  /** The nodes that an instance, a model's stand-in or a generator brings in. */
  #expand(trail: string[], index: number, node: SceneNode, into: ResolvedScene): SceneNode[] | undefined {
    if (node.type === 'instance') {
      return overridden(
        trail.at(-1) ?? '',
        index,
        node,
        this.#bringIn(trail, ['nodes', index, 'scene'], node, into),
      );
    }
    if (node.type !== 'model') return this.context.generate?.(node, this.context.seed);
    if (node.standIn === undefined) return undefined;
    return this.#bringIn(trail, ['nodes', index, 'standIn'], { id: node.id, scene: node.standIn }, into)
      .nodes;
  }

  /** Resolves another scene, and adds its clips to this one's. */
  #bringIn(
    trail: string[],
    path: Path,
    node: { id: string; scene: string },
    into: ResolvedScene,
  ): ResolvedScene {
    const name = trail.at(-1) ?? '';
    if (trail.includes(node.scene)) {
      const loop = [name, ...trail.slice(trail.indexOf(node.scene))].join(' → ');
      throw new ContentFault(
        name,
        path,
        `This scene contains itself: ${loop}. Remove one of those instances.`,
      );
    }
    if (trail.length >= LIMITS.nestingDepth) {
      throw new ContentFault(
        name,
        path,
        `Instances are past the limit on nesting, which is ${LIMITS.nestingDepth} deep.`,
      );
    }
    const source = this.#resolve(node.scene, trail);
    for (const clip of source.clips) {
      into.clips.push({
        ...clip,
        tracks: clip.tracks.map((track) => ({ ...track, node: `${node.id}/${track.node}` })),
      });
    }
    return source;
  }
}

/** A copy of a scene in which each generator is replaced with its output for this seed. */
export function bakeScene(
  scene: AnyScene,
  { seed, generate }: SceneContext,
): { nodes: SceneNode[]; clips: Clip[] } {
  const nodes = scene.nodes.flatMap((node) => {
    const made = generate?.(node, seed);
    if (!made) return [node];
    // Written ids cannot hold the slash that resolved ones do.
    const own = made.map((child) => nest(node.id, child));
    return [asGroup(node), ...own].map((child) => ({
      ...child,
      id: child.id.replaceAll('/', '.'),
      parent: child.parent?.replaceAll('/', '.'),
    }));
  });
  return { nodes, clips: scene.clips };
}
