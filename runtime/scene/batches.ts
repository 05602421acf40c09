import { Group, PlaneGeometry, Vector3 } from 'three';
import type { Matrix4 } from 'three';
import { Batch } from './batch.ts';
import { FigurePool } from './figure-pool.ts';
import type { Part } from './joint.ts';
import type { Layer } from './layer.ts';
import type { Layered } from './layered.ts';
import type { Look } from './look.ts';
import type { ModelFile } from './model-file.ts';
import type { ModelLibrary } from './model-library.ts';
import type { Placement } from './placement.ts';
import type { SharedShape } from './shapes.ts';
import { isSeeThrough } from './surfaces.ts';
import type { Surface, Surfaces } from './surfaces.ts';

const QUAD = { key: 'quad', geometry: new PlaneGeometry() };
const tinted = new Vector3();

/** What was made for the solid placements of something, and for its ghosts. */
interface Pair<Value> {
  solid: Value;
  ghost: Value;
}

/** Sorts all that the layers place into batches of parts, batches of prints and pools of figures. */
export class Batches {
  readonly group = new Group();
  readonly #all: Layered[] = [];
  readonly #parts = new Map<SharedShape, Pair<Partial<Record<Surface, Batch>>>>();
  readonly #prints = new Map<Look, Batch>();
  readonly #figures = new Map<ModelFile, Pair<FigurePool>>();

  constructor(readonly surfaces: Surfaces) {}

  /** Writes the first layer that has changed and every one after it. */
  write(layers: readonly Layer[], library: ModelLibrary): void {
    const first = layers.findIndex((layer) => layer.changed);
    if (first < 0) return;
    for (const batch of this.#all) batch.rewind(first);
    for (const [index, layer] of layers.entries()) {
      if (index < first) continue;
      for (let at = 0; at < layer.placements.length; at++) this.#add(layer.placements.at(at), library);
      for (const batch of this.#all) batch.endLayer(index);
      layer.changed = false;
    }
    for (const batch of this.#all) batch.commit();
  }

  dispose(): void {
    for (const batch of this.#all.splice(0)) batch.dispose();
    for (const index of [this.#parts, this.#prints, this.#figures]) index.clear();
  }

  #add(placement: Placement, library: ModelLibrary): void {
    const model = library.model(placement.scene);
    if (!model || placement.opacity <= 0) return;
    model.pose(placement);
    const { opacity } = placement;
    for (const { part, shown, world, paint } of model.meshes)
      if (part && shown) this.#addPart(placement, part, world, paint ?? part.color, 1);
    for (const emitter of model.emitters)
      emitter.emit(placement, (part, world, color, presence) =>
        this.#addPart(placement, part, world, color, presence),
      );
    for (const print of model.prints) if (print.joint.shown) print.write(placement, this.#printBatch);
    for (const { joint, node, file } of model.actors) {
      if (!file || !joint.shown) continue;
      const pools = this.#figurePools(file);
      (opacity < 1 ? pools.ghost : pools.solid).add().pose(node, placement, joint.world);
    }
  }

  #addPart(placement: Placement, part: Part, world: Matrix4, color: Vector3, presence: number): void {
    const { opacity } = placement;
    const seeThrough = isSeeThrough(part.surface);
    this.#partBatch(part, opacity < 1 && !seeThrough).add(
      world,
      placement.tinted(part.dye?.(color) ?? color, tinted),
      seeThrough ? opacity * part.opacity * presence : opacity,
      part.detail,
      part.coat,
    );
  }

  #kept<Kind extends Layered>(batch: Kind): Kind {
    this.#all.push(batch);
    return batch;
  }

  #partBatch({ shape, surface, isRounded, isGrained, coat }: Part, isGhost: boolean): Batch {
    let pair = this.#parts.get(shape);
    if (!pair) this.#parts.set(shape, (pair = { solid: {}, ghost: {} }));
    return ((isGhost ? pair.ghost : pair.solid)[surface] ??= this.#kept(
      new Batch(
        this.group,
        shape,
        this.surfaces(surface, { isRounded, isGrained, isGhost, isCoated: coat !== undefined }),
      ),
    ));
  }

  readonly #printBatch = (look: Look): Batch => {
    let batch = this.#prints.get(look);
    if (!batch) this.#prints.set(look, (batch = this.#kept(new Batch(this.group, QUAD, look))));
    return batch;
  };

  #figurePools(file: ModelFile): Pair<FigurePool> {
    let pair = this.#figures.get(file);
    if (!pair) {
      const [solid, ghost] = [
        new FigurePool(this.group, file, false),
        new FigurePool(this.group, file, true),
      ];
      this.#figures.set(file, (pair = { solid: this.#kept(solid), ghost: this.#kept(ghost) }));
    }
    return pair;
  }
}
