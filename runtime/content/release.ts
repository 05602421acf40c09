import type { AnyGame } from '../sim/game.ts';
import type { Catalog } from './catalog.ts';
import { checkValues } from './check-folder.ts';
import { folderOf, isAssetFile, localName } from './files.ts';
import type { RemoteAsset } from './files.ts';
import { hashBytes } from './hash.ts';
import { migrate } from './migrate.ts';
import { isRecord } from './pointer.ts';
import { isError } from './problem.ts';
import { CARDS_PATH, manifestFile, POINTER_FILE, RELEASE_FORMAT, stringsPack } from './release-format.ts';
import type { GameCard, Manifest } from './release-format.ts';
import { quote } from './wording.ts';

/** Reads a file under a site's `content/`, and rejects with a `MissingFile` when it is not there. */
export type ReadSiteFile = (file: string) => Promise<Uint8Array>;

export class BadRelease extends Error {}

/** The site has answered that it has no such file. A lost connection is a plain `BadRelease`. */
export class MissingFile extends BadRelease {}

/** Strings fall back to this language, so its pack is always loaded. */
export const BASE_LANGUAGE = 'en';

function decode(file: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw new BadRelease(`content/${file} is not JSON.`);
  }
}

export async function readHashed(read: ReadSiteFile, file: string): Promise<Uint8Array> {
  const bytes = await read(file);
  if (file.includes(`/${hashBytes(bytes)}`)) return bytes;
  throw new BadRelease(`content/${file} is damaged: its bytes do not match the hash in its name.`);
}

export async function currentId(read: ReadSiteFile): Promise<string> {
  const pointer = decode(POINTER_FILE, await read(POINTER_FILE));
  if (isRecord(pointer)) migrate(RELEASE_FORMAT, pointer);
  if (isRecord(pointer) && typeof pointer.release === 'string') return pointer.release;
  throw new BadRelease(`content/${POINTER_FILE} names no release.`);
}

/** A published release, read a pack at a time. Every file is checked against its hash. */
export class Release {
  private constructor(
    readonly id: string,
    readonly manifest: Manifest,
    private readonly read: ReadSiteFile,
  ) {}

  /** Opens the release with this id, or the one that the pointer names. */
  static async open(read: ReadSiteFile, wanted?: string): Promise<Release> {
    const id = wanted ?? (await currentId(read));
    if (!/^[0-9a-f]+$/.test(id)) throw new BadRelease(`${quote(id)} is not a release id.`);
    const file = manifestFile(id);
    const manifest = decode(file, await readHashed(read, file));
    if (!isRecord(manifest)) throw new BadRelease(`content/${file} is not a manifest.`);
    migrate(RELEASE_FORMAT, manifest);
    return new Release(id, manifest as unknown as Manifest, read);
  }

  /** The release that the same site serves now. */
  current(): Promise<Release> {
    return Release.open(this.read);
  }

  get paths(): string[] {
    return Object.keys(this.manifest.files);
  }

  /** Where a logical path is stored, under the site's `content/`. */
  fileOf(logical: string): string {
    const file = Object.hasOwn(this.manifest.files, logical) ? this.manifest.files[logical] : undefined;
    if (file === undefined) throw new BadRelease(`Release ${this.id} has no ${quote(logical)}.`);
    return file;
  }

  bytes(logical: string): Promise<Uint8Array> {
    return readHashed(this.read, this.fileOf(logical));
  }

  /** Stands for a file until its bytes are needed. */
  remote(logical: string): RemoteAsset {
    const stored = this.fileOf(logical);
    return { stored, hash: stored.replace(/^.*\/|\..*$/g, '') };
  }

  async cards(): Promise<GameCard[]> {
    return (await this.#json(CARDS_PATH)) as GameCard[];
  }

  /** Loads a game's packs, or with no game the player's, through the pipeline: all of them or none. */
  async catalog(folder: string, game: AnyGame | undefined, language = BASE_LANGUAGE): Promise<Catalog> {
    const own = this.paths.filter((path) => folderOf(path) === folder);
    const languages = [BASE_LANGUAGE, language].map((code) => stringsPack(folder, code));
    const packs = own.filter(
      (path) => !isAssetFile(path) && (languages.includes(path) || !path.startsWith(stringsPack(folder, ''))),
    );
    const documents = Object.assign({}, ...(await Promise.all(packs.map((pack) => this.#json(pack)))));
    const { catalog, problems } = checkValues(
      folder,
      game,
      documents,
      own.filter(isAssetFile).map(localName),
      { isFrozen: true },
    );
    if (catalog) return catalog;
    throw new BadRelease(
      problems
        .filter(isError)
        .map(({ file, message }) => `${file}: ${message}`)
        .join('\n'),
    );
  }

  async #json(logical: string): Promise<unknown> {
    return decode(this.fileOf(logical), await this.bytes(logical));
  }
}
