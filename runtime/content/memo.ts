// Ways to do costly work once. Documents never change, so all that follows from one can be kept by its identity.

interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** What a map holds under a key, which is made and put there if it holds nothing. */
export function getOrAdd<Key, Value>(map: Store<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as Value;
  const value = make(key);
  map.set(key, value);
  return value;
}

/** The same function, but it works once for each object, and keeps the answer for as long as that lives. */
export function oncePer<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const answers = new WeakMap<Key, Value>();
  return (key) => getOrAdd(answers, key, work);
}

/** By the identity of their members. */
export function isSameList(a: readonly unknown[] | undefined, b: readonly unknown[]): boolean {
  return a?.length === b.length && a.every((each, at) => each === b[at]);
}

/** Keeps one answer for as long as what it was worked out from stays the same. */
export class Memo<Value> {
  #kept: { sources: readonly unknown[]; value: Value } | undefined;

  of(sources: readonly unknown[], work: () => Value): Value {
    if (!this.#kept || !isSameList(this.#kept.sources, sources)) this.#kept = { sources, value: work() };
    return this.#kept.value;
  }
}

/** A `Memo` for each owner, which goes when its owner does. */
export class Memos<Value> {
  readonly #memoOf = oncePer(() => new Memo<Value>());

  of(owner: object, sources: readonly unknown[], work: () => Value): Value {
    return this.#memoOf(owner).of(sources, work);
  }
}
