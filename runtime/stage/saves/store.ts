import { createStore, promisifyRequest } from 'idb-keyval';

export type Key = string[];

/** Undefined removes the entry. */
export type Write = [key: Key, value: unknown];

/** Where saves and the list of profiles are kept. */
export interface Store {
  /** Reads the keys and makes the writes that `update` returns, wholly or not at all, with no tab in between. */
  transact(keys: Key[], update: (values: unknown[]) => Write[]): Promise<void>;
}

/** IndexedDB. */
export function deviceStore(): Store {
  const open = createStore('diorama-saves', 'saves');
  return {
    transact: (keys, update) =>
      open('readwrite', async (store) => {
        const values = await Promise.all(keys.map((key) => promisifyRequest<unknown>(store.get(key))));
        const requests = update(values).map(([key, value]) =>
          value === undefined ? promisifyRequest(store.delete(key)) : promisifyRequest(store.put(value, key)),
        );
        await Promise.all([...requests, promisifyRequest(store.transaction)]);
      }),
  };
}

/** Gone with the page. */
export function memoryStore(): Store {
  const entries = new Map<string, unknown>();
  return {
    async transact(keys, update) {
      const values = keys.map((key) => structuredClone(entries.get(JSON.stringify(key))));
      for (const [key, value] of update(values)) entries.set(JSON.stringify(key), structuredClone(value));
    },
  };
}
