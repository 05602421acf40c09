import { createStore, get, set } from 'idb-keyval';
import { BadRelease, Release } from '../content/release.ts';
import type { ReadSiteFile } from '../content/release.ts';
import { fetchSiteFile } from '../stage/site-files.ts';

/** The files that one page read, by their path. */
type Kept = Map<string, Uint8Array>;

const store = createStore('diorama-content', 'last-good');

/** The copy is only ever a second chance, so a store that is blocked or full is passed over. */
async function quietly<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}

/**
 * Loads the current release, and keeps a copy of what that read. If it is bad, loads the copy instead and
 * gives the fault with it. With no copy to load, the fault is thrown.
 */
export async function loadOrLastGood<Loaded>(
  key: string,
  load: (release: Release) => Promise<Loaded>,
): Promise<{ loaded: Loaded; fault?: BadRelease }> {
  const read: Kept = new Map();
  const noting: ReadSiteFile = async (file) => {
    const bytes = await fetchSiteFile(file);
    read.set(file, bytes);
    return bytes;
  };
  try {
    const loaded = await load(await Release.open(noting));
    void quietly(() => set(key, read, store));
    return { loaded };
  } catch (fault) {
    if (!(fault instanceof BadRelease)) throw fault;
    const loaded = await quietly(async () => {
      const kept = await get<Kept>(key, store);
      return kept && load(await Release.open(async (file) => kept.get(file) ?? fetchSiteFile(file)));
    });
    if (loaded === undefined) throw fault;
    return { loaded, fault };
  }
}
