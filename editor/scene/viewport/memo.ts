/** Keeps one answer for as long as what it was worked out from stays the same. */
export class Memo<Value> {
  #kept: { sources: readonly unknown[]; value: Value } | undefined;

  of(sources: readonly unknown[], work: () => Value): Value {
    if (!this.#kept || sources.some((source, index) => source !== this.#kept?.sources[index]))
      this.#kept = { sources, value: work() };
    return this.#kept.value;
  }
}
