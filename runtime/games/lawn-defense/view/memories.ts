/** What the view remembers of each of the things on the lawn, for as long as it is there. */
export class Memories<Memory> {
  #known = new Map<number, Memory>();
  #older = new Map<number, Memory>();

  constructor(readonly create: () => Memory) {}

  of(id: number): Memory {
    let memory = this.#known.get(id);
    if (!memory) this.#known.set(id, (memory = this.#older.get(id) ?? this.create()));
    return memory;
  }

  /** Forgets those that have not been asked for since the call before this one. */
  sweep(): void {
    this.#older.clear();
    [this.#known, this.#older] = [this.#older, this.#known];
  }
}
