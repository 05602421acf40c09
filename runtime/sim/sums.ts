/** Adds in the order given, so that every engine rounds alike. */
export function sumOf(numbers: Iterable<number>): number;
export function sumOf<Item>(items: Iterable<Item>, figure: (item: Item) => number): number;
export function sumOf<Item>(items: Iterable<Item>, figure: (item: Item) => number = Number): number {
  let sum = 0;
  for (const item of items) sum += figure(item);
  return sum;
}

/** Keeps a running total for each key. */
export function addTo<Key>(totals: Map<Key, number>, key: Key, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}
