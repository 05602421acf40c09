/** A list that keeps its objects when it is emptied, so that filling it every frame allocates nothing. */
export class Pool<Item> {
  length = 0;
  readonly #items: Item[] = [];
  readonly #create: () => Item;

  constructor(create: () => Item) {
    this.#create = create;
  }

  /** The new last item, holding whatever it held before. */
  add(): Item {
    return this.at(this.length++);
  }

  at(index: number): Item {
    return (this.#items[index] ??= this.#create());
  }
}
