/** Holds what the layers wrote, in their order, so that earlier ones can stay put while later ones change. */
export abstract class Layered {
  count = 0;
  /** For each layer, how much the layers before it wrote. */
  readonly #starts: number[] = [];

  /** Drops what this layer and every later one wrote. */
  rewind(layer: number): void {
    this.count = this.#starts[layer] ?? 0;
  }

  endLayer(layer: number): void {
    this.#starts[layer + 1] = this.count;
  }

  /** Hands what was written since the last rewind to the renderer. */
  abstract commit(): void;

  /** Frees its share of the GPU. */
  abstract dispose(): void;
}
