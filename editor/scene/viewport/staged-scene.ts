import { Box3, Matrix4, Vector3 } from 'three';
import type { Ray } from 'three';
import type { Catalog } from '../../../runtime/content/catalog.ts';
import { sceneDocument } from '../../../runtime/content/resolve-scene.ts';
import type { SceneNode } from '../../../runtime/content/resolve-scene.ts';
import type { Joint } from '../../../runtime/scene/joint.ts';
import { Layer } from '../../../runtime/scene/layer.ts';
import type { Model } from '../../../runtime/scene/model.ts';
import type { ModelLibrary } from '../../../runtime/scene/model-library.ts';
import { pickLayers } from '../../../runtime/scene/picking.ts';
import type { Hit } from '../../../runtime/scene/picking.ts';
import type { Placement } from '../../../runtime/scene/placement.ts';
import type { Viewing } from '../open-scene.ts';
import type { SceneTools } from '../scene-tools.ts';
import { TRANSFORM_FIELDS } from './transforms.ts';
import type { Changes } from './transforms.ts';

/** The id of the scene's own placement, which no node can have. */
const WHOLE = '/';
/** A letter is about this wide for its height. */
const LETTER_WIDTH = 0.9;
const WORLD = new Matrix4();
const [matrix, box] = [new Matrix4(), new Box3()];

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Roughly what a text or an image covers, in its own space. */
function printBounds(node: SceneNode): Box3 | undefined {
  if (node.type === 'image') return new Box3(new Vector3(-0.5, -0.5, 0), new Vector3(0.5, 0.5, 0));
  if (node.type !== 'text') return undefined;
  const width = Math.min(node.maxWidth ?? Infinity, node.text.length * node.height * LETTER_WIDTH);
  const left = -width * { left: 0, center: 0.5, right: 1 }[node.align];
  return new Box3(new Vector3(left, -node.height / 2, 0), new Vector3(left + width, node.height / 2, 0));
}

/** The catalog as it would be with these changes, without a turn of the pipeline. */
function catalogWith(catalog: Catalog, name: string, changes: Changes): Catalog {
  const scene = sceneDocument(catalog, name);
  const overrides = new Map<string, { node: string }[]>();
  for (const [id, fields] of changes) {
    const [outer = '', ...inner] = id.split('/');
    if (inner.length > 0) append(overrides, outer, { node: inner.join('/'), ...fields });
  }
  const nodes = scene.nodes.map((node) => {
    const inside =
      node.type === 'instance' && overrides.has(node.id)
        ? { overrides: [...node.overrides, ...(overrides.get(node.id) ?? [])] }
        : undefined;
    return inside || changes.has(node.id) ? { ...node, ...changes.get(node.id), ...inside } : node;
  });
  return catalog.with({ [name]: Object.assign({}, scene, { nodes }) });
}

/** One version of a scene, compiled and placed, with what the viewport asks about its nodes. It needs no GPU. */
export class StagedScene {
  /** The scene's common nodes, and what its game draws. */
  readonly layers: [own: Layer, game: Layer] = [new Layer(), new Layer()];
  readonly model: Model;
  /** Rises whenever anything in it moves. */
  version = 0;
  readonly #children = new Map<Joint | undefined, Joint[]>();
  readonly #byType = new Map<string, Joint[]>();
  readonly #drawn = new Map<string | undefined, Placement[]>();
  #isPreviewed = false;

  /** Throws if anything in it cannot be drawn. */
  constructor(
    readonly catalog: Catalog,
    readonly name: string,
    readonly library: ModelLibrary,
    private readonly tools: SceneTools | undefined,
  ) {
    const model = library.model(name);
    if (!model) throw new Error(`${name} is not a scene.`);
    this.model = model;
    for (const joint of model.joints) {
      append(this.#children, joint.parent, joint);
      append(this.#byType, joint.node.type, joint);
    }
    this.#drawGame(catalog);
    this.pose(undefined);
  }

  /** Holds a clip's moment, and over it the changes of a drag that is still going on. */
  pose(pose: Viewing['pose'], changes?: Changes): void {
    const [own, game] = this.layers;
    own.clear();
    const placement = own.place(this.name, WHOLE);
    if (pose) placement.play(pose.clip, pose.seconds);
    for (const [id, fields] of changes ?? []) {
      for (const field of TRANSFORM_FIELDS)
        if (fields[field]) placement.override(id, field, ...fields[field]);
    }
    this.model.pose(placement);
    if (changes ? game.placements.length > 0 : this.#isPreviewed)
      this.#drawGame(changes ? catalogWith(this.catalog, this.name, changes) : this.catalog);
    this.#isPreviewed = changes !== undefined;
    this.version++;
  }

  shown(type: SceneNode['type']): Joint[] {
    return this.#byType.get(type)?.filter(({ shown }) => shown) ?? [];
  }

  /** The nearest part of what the game drew. */
  hitOnGame(ray: Ray): Hit | undefined {
    return pickLayers(ray, [this.layers[1]], this.library);
  }

  /** The nearest node on a ray, of those that are accepted. */
  pick(
    ray: Ray,
    accepts: (joint: Joint) => boolean = () => true,
  ): { joint: Joint; distance: number } | undefined {
    const jointOf = (hit: Hit): Joint | undefined => this.model.joint(this.#nodeOf(hit) ?? '');
    const hit = pickLayers(ray, this.layers, this.library, (candidate) => {
      const joint = jointOf(candidate);
      return joint !== undefined && joint.shown && accepts(joint);
    });
    const joint = hit && jointOf(hit);
    let nearest = joint && { joint, distance: hit.distance };
    // A player's clicks pass through texts and images. A designer's must not.
    for (const print of [...this.shown('text'), ...this.shown('image')].filter(accepts)) {
      const local = ray.clone().applyMatrix4(matrix.copy(print.world).invert());
      const point = local.intersectBox(printBounds(print.node) ?? new Box3(), new Vector3());
      const distance = point?.applyMatrix4(print.world).distanceTo(ray.origin) ?? Infinity;
      if (distance < (nearest?.distance ?? Infinity) + 1e-6) nearest = { joint: print, distance };
    }
    return nearest;
  }

  /** Where a node stands. */
  pointOf({ node, world }: Joint): Vector3 {
    const point = this.tools?.handleOf?.(node.id)?.point;
    return point ? new Vector3().copy(point) : new Vector3().setFromMatrixPosition(world);
  }

  /** Widens a box by what a node draws itself, as seen in some space. */
  encloseOwn(joint: Joint, into: Box3, toSpace = WORLD): Box3 {
    const { node, part, world, shown } = joint;
    if (!shown) return into;
    const bounds = part?.shape.bounds ?? printBounds(node);
    if (bounds) into.union(box.copy(bounds).applyMatrix4(matrix.multiplyMatrices(toSpace, world)));
    if (node.type === 'model')
      this.model.actors
        .find((actor) => actor.joint === joint)
        ?.probe()
        ?.enclose(into, toSpace);
    for (const placement of this.#drawn.get(node.id) ?? []) this.#enclosePlacement(placement, into, toSpace);
    return into;
  }

  /** The box around a node and all that it carries. Empty when none of that is drawn. */
  boundsOf(joint: Joint, toSpace = WORLD): Box3 {
    const bounds = new Box3();
    const branch = new Set([joint]);
    for (const member of branch) {
      // A halo is mostly empty, and counts only when it is the node that is asked about.
      if (member === joint || member.part?.surface !== 'halo') this.encloseOwn(member, bounds, toSpace);
      for (const child of this.#children.get(member) ?? []) branch.add(child);
    }
    return bounds;
  }

  /** The box around what the game drew, which leaves out a level's sea and sky. */
  fieldBounds(): Box3 {
    const bounds = new Box3();
    for (const placement of [...this.#drawn.values()].flat())
      this.#enclosePlacement(placement, bounds, WORLD);
    return bounds;
  }

  #enclosePlacement(placement: Placement, into: Box3, toSpace: Matrix4): void {
    const model = this.library.model(placement.scene);
    model?.pose(placement);
    if (model) into.union(model.bounds(box, toSpace));
  }

  #nodeOf(hit: Hit): string | undefined {
    if (hit.id === WHOLE) return hit.node;
    return this.tools?.nodeOf ? this.tools.nodeOf(hit) : String(hit.id);
  }

  #drawGame(catalog: Catalog): void {
    const [, game] = this.layers;
    game.clear();
    this.#drawn.clear();
    this.tools?.draw(game, catalog);
    for (let index = 0; index < game.placements.length; index++) {
      const placement = game.placements.at(index);
      const { id, scene } = placement;
      // Compiled now, a model that names a missing material fails here and not in the middle of a frame.
      this.library.model(scene);
      append(
        this.#drawn,
        id === undefined ? undefined : this.#nodeOf({ id, node: '', distance: 0 }),
        placement,
      );
    }
  }
}
