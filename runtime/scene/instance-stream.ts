import { DynamicDrawUsage, InstancedBufferAttribute } from 'three';

const FIRST_CAPACITY = 64;

/** Some numbers for each instance of a batch. Only the stretch in which they have changed is uploaded. */
export class InstanceStream {
  attribute: InstancedBufferAttribute;
  #values: Float32Array;
  #changedFrom = Infinity;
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
  set(instance: number, numbers: readonly number[]): void {
    const { size } = this;
    const values = this.#values;
    const start = instance * size;
    let at = 0;
    while (at < size && values[start + at] === Math.fround(numbers[at] ?? 0)) at++;
    if (at === size) return;
    for (; at < size; at++) values[start + at] = numbers[at] ?? 0;
    this.#changedFrom = Math.min(this.#changedFrom, start);
    this.#changedUntil = Math.max(this.#changedUntil, start + size);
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
    this.#changedFrom = Infinity;
    this.#changedUntil = 0;
  }

  #createAttribute(): InstancedBufferAttribute {
    return new InstancedBufferAttribute(this.#values, this.size).setUsage(DynamicDrawUsage);
  }
}
