import { createStore, delMany, get, keys, set } from 'idb-keyval';

/** Where the browser keeps a site's content. It is only ever a copy, so a store that is blocked or full acts as empty. */
export interface Shelf {
  get<Value>(key: string): Promise<Value | undefined>;
  put(key: string, value: unknown): Promise<void>;
  keys(): Promise<string[]>;
  remove(keys: string[]): Promise<void>;
}

async function quietly<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/** `page` is the address of the page or of its worker. Sites that share a host have a shelf each. */
export function openShelf(page: string): Shelf {
  const store = createStore(`diorama-content ${new URL('.', page).pathname}`, 'kept');
  return {
    get: (key) => quietly(() => get(key, store)),
    put: (key, value) => quietly(() => set(key, value, store)),
    keys: async () => (await quietly(() => keys<string>(store))) ?? [],
    remove: (stale) => quietly(() => delMany(stale, store)),
  };
}
