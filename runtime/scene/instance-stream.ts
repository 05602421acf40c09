import { DynamicDrawUsage, InstancedBufferAttribute } from 'three';

const FIRST_CAPACITY = 64;
/** Past the end of any stream, and still a small integer, which engines keep faster than Infinity. */
const NOWHERE = 2 ** 29;

/** Some numbers for each instance of a batch. Only the stretch in which they have changed is uploaded. */
export class InstanceStream {
  attribute: InstancedBufferAttribute;
  #values: Float32Array;
  #changedFrom = NOWHERE;
  #changedUntil = 0;

  constructor(readonly size: number) {
    this.#values = new Float32Array(FIRST_CAPACITY * size);
    this.attribute = this.#createAttribute();
  }

  /** Doubles its room. That takes a new attribute, because a buffer's size is fixed once it is on the GPU. */
  grow(): void {
    const larger = new Float32Array(this.#values.length * 2);
    larger.set(this.#values);
    this.#values = larger;
    this.attribute = this.#createAttribute();
  }

  /** Most instances are written again each frame with the numbers that they had. */
  setFour(instance: number, x: number, y: number, z: number, w: number, offset = 0): void {
    const { fround } = Math;
    const values = this.#values;
    const start = instance * this.size;
    const at = start + offset;
    if (
      values[at] === fround(x) &&
      values[at + 1] === fround(y) &&
      values[at + 2] === fround(z) &&
      values[at + 3] === fround(w)
    )
      return;
    values[at] = x;
    values[at + 1] = y;
    values[at + 2] = z;
    values[at + 3] = w;
    if (start < this.#changedFrom) this.#changedFrom = start;
    if (start >= this.#changedUntil) this.#changedUntil = start + this.size;
  }

  commit(): void {
    if (this.#changedUntil === 0) return;
    const { attribute } = this;
    // A range that no frame has drawn yet is still waiting, and joins this one.
    const [waiting] = attribute.updateRanges;
    const start = Math.min(this.#changedFrom, waiting?.start ?? Infinity);
    const end = Math.max(this.#changedUntil, waiting ? waiting.start + waiting.count : 0);
    attribute.clearUpdateRanges();
    attribute.addUpdateRange(start, end - start);
    attribute.needsUpdate = true;
    this.#changedFrom = NOWHERE;
    this.#changedUntil = 0;
  }

  #createAttribute(): InstancedBufferAttribute {
    return new InstancedBufferAttribute(this.#values, this.size).setUsage(DynamicDrawUsage);
  }
}
