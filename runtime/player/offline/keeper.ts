import { folderOf, PLAYER_FOLDER } from '../../content/files.ts';
import { BadRelease, readHashed, Release } from '../../content/release.ts';
import type { ReadSiteFile } from '../../content/release.ts';
import { CARDS_PATH, manifestFile, POINTER_FILE } from '../../content/release-format.ts';
import { Unreachable } from '../../stage/site-files.ts';
import type { Shelf } from './shelf.ts';

/** With `afresh`, it passes over the browser's HTTP cache. */
type Fetch = (file: string, afresh?: boolean) => Promise<Uint8Array>;

/** The releases that a page falls back on, by id. */
interface Fallbacks {
  /** The latest whose files all arrived. */
  fetched: string;
  /** The latest that passed validation. */
  loaded?: string;
}

const FALLBACKS = 'fallbacks/';
const HELD = 'held/';

/** What a page needs of a release. A page goes by its game's folder, and the launcher by the player's. */
async function filesFor(release: Release, page: string): Promise<string[]> {
  const own = release.paths.filter((path) => [page, PLAYER_FOLDER].includes(folderOf(path)));
  const covers =
    page === PLAYER_FOLDER ? (await release.cards()).flatMap(({ picture }) => picture ?? []) : [];
  return [manifestFile(release.id), ...[CARDS_PATH, ...own, ...covers].map((path) => release.fileOf(path))];
}

function idsOf(fallbacks: Fallbacks | undefined): string[] {
  return fallbacks ? [...new Set([fallbacks.fetched, fallbacks.loaded ?? fallbacks.fetched])] : [];
}

/**
 * Keeps the files of releases, so that none is fetched twice and each page has a last good release. Files are named by
 * their hash and the pointer is never kept, so nothing here can hold a player on old content.
 */
export class Keeper {
  constructor(
    private readonly fetch: Fetch,
    private readonly shelf: Shelf,
  ) {}

  readonly read: ReadSiteFile = (file) =>
    file === POINTER_FILE ? this.fetch(file) : this.#kept(file).catch(() => this.#download(file));

  /**
   * Loads the current release. If that is bad, or only partly on the host, it loads the page's last good one and gives
   * the fault with it. With none, the fault is thrown. After `patience` the host counts as out of reach.
   */
  async loadOrLastGood<Loaded>(
    page: string,
    load: (release: Release) => Promise<Loaded>,
    patience?: Promise<void>,
  ): Promise<{ loaded: Loaded; fault?: unknown }> {
    const remembered = this.shelf.get<Fallbacks>(FALLBACKS + page);
    const giveUp = async (): Promise<never> => {
      if (!patience || !(await remembered)) return new Promise(() => {});
      await patience;
      throw new Unreachable(POINTER_FILE);
    };
    try {
      const release = await Promise.race([Release.open(this.read), giveUp()]);
      const known = idsOf(await remembered);
      // A newcomer waits for no more than the page needs. Others leave a good release only for a whole one.
      if (known.length > 0 && !known.includes(release.id)) await this.fetchFor(release, page);
      const loaded = await load(release);
      void this.shelf.put(FALLBACKS + page, { fetched: release.id, loaded: release.id } satisfies Fallbacks);
      return { loaded };
    } catch (fault) {
      for (const id of idsOf(await remembered)) {
        const loaded = await Release.open(this.read, id)
          .then(load)
          .catch(() => undefined);
        if (loaded !== undefined) return { loaded, fault };
      }
      throw fault;
    }
  }

  /** Fetches what a page still lacks of a release, in every language. It rejects if a file is missing or damaged. */
  async fetchFor(release: Release, page: string): Promise<void> {
    const lacking = await this.#lacking(release, page);
    await Promise.all(lacking.map((file) => this.#download(file)));
  }

  /** Makes this the release that a page starts on with no network, and says whether there was room for it. */
  async keepFor(release: Release, page: string): Promise<boolean> {
    await this.fetchFor(release, page);
    if ((await this.#lacking(release, page)).length > 0) return false;
    const before = await this.shelf.get<Fallbacks>(FALLBACKS + page);
    await this.shelf.put(FALLBACKS + page, { ...before, fetched: release.id } satisfies Fallbacks);
    return true;
  }

  open(id: string): Promise<Release> {
    return Release.open(this.read, id);
  }

  /** Names the releases that a profile's stored runs started on, so that their files outlast newer ones. */
  async hold(page: string, profile: string, ids: string[]): Promise<void> {
    await this.shelf.put(`${HELD}${page}/${profile}`, ids);
  }

  /** Drops every file that is not `inUse`, held, or part of some page's fallbacks. */
  async tidy(page: string, inUse: Release): Promise<void> {
    const keys = await this.shelf.keys();
    const records = keys.filter((key) => key.startsWith(FALLBACKS) || key.startsWith(HELD));
    const wanted = new Set([...records, ...(await filesFor(inUse, page))]);
    for (const record of records) {
      const [, owner = ''] = record.split('/');
      const named = await this.shelf.get<Fallbacks | string[]>(record);
      for (const id of Array.isArray(named) ? named : idsOf(named)) {
        const files = await Release.open((file) => this.#kept(file), id)
          .then((release) => filesFor(release, owner))
          .catch(() => []);
        for (const file of files) wanted.add(file);
      }
    }
    await this.shelf.remove(keys.filter((key) => !wanted.has(key)));
  }

  async #lacking(release: Release, page: string): Promise<string[]> {
    const files = new Set(await filesFor(release, page));
    const kept = new Set(await this.shelf.keys());
    return [...files].filter((file) => !kept.has(file));
  }

  async #kept(file: string): Promise<Uint8Array> {
    const bytes = await this.shelf.get<Uint8Array>(file);
    if (!bytes) throw new BadRelease(`content/${file} is not kept in this browser.`);
    return readHashed(async () => bytes, file);
  }

  async #download(file: string): Promise<Uint8Array> {
    const bytes = await readHashed(this.fetch, file).catch((error: unknown) => {
      if (error instanceof Unreachable) throw error;
      // A file that was asked for while it was being copied may lie in the HTTP cache, marked as good for a year.
      return readHashed(() => this.fetch(file, true), file);
    });
    void this.shelf.put(file, bytes);
    return bytes;
  }
}
