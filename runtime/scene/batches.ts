import { Group, Vector3 } from 'three';
import { Batch } from './batch.ts';
import type { Layer } from './layer.ts';
import type { ModelLibrary } from './model-library.ts';
import type { Placement } from './placement.ts';
import type { SharedShape } from './shapes.ts';
import { isSeeThrough } from './surfaces.ts';
import type { Surface, Surfaces } from './surfaces.ts';

const tinted = new Vector3();

/** Sorts the parts of every layer into batches. Layers lie in order in each, so earlier ones can stay put. */
export class Batches {
  readonly group = new Group();
  readonly #all: Batch[] = [];
  readonly #byShape = new Map<SharedShape, Partial<Record<Surface, Batch>>>();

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
    for (const batch of this.#all) batch.commit(this.group);
  }

  dispose(): void {
    for (const batch of this.#all.splice(0)) batch.dispose();
    this.#byShape.clear();
  }

  #add(placement: Placement, library: ModelLibrary): void {
    const model = library.model(placement.scene);
    if (!model || placement.opacity <= 0) return;
    model.pose(placement);
    const { opacity, tintColor, tintShare } = placement;
    for (const { part, shown, world, paint } of model.joints) {
      if (!part || !shown) continue;
      const seeThrough = isSeeThrough(part.surface);
      const color = paint ?? part.color;
      this.#batch(part.shape, opacity < 1 && !seeThrough ? 'veil' : part.surface).add(
        world,
        tintShare > 0 ? tinted.lerpVectors(color, tintColor, tintShare) : color,
        seeThrough ? opacity * part.opacity : opacity,
      );
    }
  }

  #batch(shape: SharedShape, surface: Surface): Batch {
    let bySurface = this.#byShape.get(shape);
    if (!bySurface) this.#byShape.set(shape, (bySurface = {}));
    let batch = bySurface[surface];
    if (!batch)
      this.#all.push((batch = bySurface[surface] = new Batch(shape, surface, this.surfaces[surface])));
    return batch;
  }
}
