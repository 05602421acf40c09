import { isSameList } from '../content/memo.ts';
import { Placement } from './placement.ts';
import type { EntityId } from './placement.ts';
import { Pool } from './pool.ts';

/** What stands where. It stays as it is, at no cost a frame, until it is cleared and filled again. */
export class Layer {
  readonly placements = new Pool(() => new Placement());
  /** Whether it has changed since it was last written to the batches. */
  changed = true;
  #sources: readonly unknown[] | undefined;

  clear(): void {
    this.placements.length = 0;
    this.changed = true;
    this.#sources = undefined;
  }

  /** Clears it and answers true if it was last filled from other values than these. */
  renew(...sources: unknown[]): boolean {
    const before = this.#sources;
    if (isSameList(before, sources)) return false;
    this.clear();
    this.#sources = sources;
    return true;
  }

  /** The placement is the layer's, and is used again after the next clearing. */
  place(scene: string, id?: EntityId): Placement {
    this.changed = true;
    return this.placements.add().reset(scene, id);
  }
}
