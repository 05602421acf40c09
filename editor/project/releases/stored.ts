// Reading what is on a site, where anything may be missing or damaged.
import type { ReleasePart } from '../../../runtime/content/build-release.ts';
import { folderOf, isAssetFile } from '../../../runtime/content/files.ts';
import { isRecord } from '../../../runtime/content/pointer.ts';
import { BadRelease, MissingFile } from '../../../runtime/content/release.ts';
import type { ReadSiteFile, Release } from '../../../runtime/content/release.ts';
import { sourcesIn } from '../published-files.ts';

/** Undefined if the site has no such file. Any other failure is thrown, lest a history be taken for empty. */
export async function readIfThere(read: ReadSiteFile, file: string): Promise<Uint8Array | undefined> {
  try {
    return await read(file);
  } catch (error) {
    if (error instanceof MissingFile) return undefined;
    throw error;
  }
}

/** For work on older releases. Damage there must not stop the release that would mend it. */
export async function unlessDamaged<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof BadRelease) return undefined;
    throw error;
  }
}

/** Reads each file once. */
export function remembering(read: ReadSiteFile): ReadSiteFile {
  const known = new Map<string, Promise<Uint8Array>>();
  return (file) => {
    const bytes = known.get(file) ?? read(file);
    known.set(file, bytes);
    return bytes;
  };
}

export function foldersOf(release: Release): string[] {
  return [...new Set(release.paths.map(folderOf))].filter(Boolean);
}

export function pathsIn(release: Release, folder: string): string[] {
  return release.paths.filter((path) => folderOf(path) === folder);
}

/** The packs and assets that differ, or that only one of the two has. */
export function differingPaths(a: Release, b: Release): string[] {
  return [...new Set([...a.paths, ...b.paths])].filter(
    (path) => folderOf(path) && a.manifest.files[path] !== b.manifest.files[path],
  );
}

/** Whether players of a game would get something else from one than from the other. */
export function differIn(folder: string, a: Release, b: Release): boolean {
  return differingPaths(a, b).some((path) => folderOf(path) === folder);
}

/** The documents in the packs among `paths`, as stored, by their full name: `hex-defense/towers`. */
export async function documentsAt(
  release: Release,
  paths: readonly string[],
): Promise<Map<string, Record<string, unknown>>> {
  const packs = release.paths.filter((path) => paths.includes(path) && !isAssetFile(path));
  const documents = await Promise.all(
    packs.map(async (path) => {
      const pack: object = JSON.parse(new TextDecoder().decode(await release.bytes(path)));
      return Object.entries(pack).flatMap(([name, document]) =>
        isRecord(document) ? [[`${folderOf(path)}/${name}`, document] as const] : [],
      );
    }),
  );
  return new Map(documents.flat());
}

export async function partsOf(release: Release): Promise<ReleasePart[]> {
  const [cards, sources] = await Promise.all([release.cards(), sourcesIn(release)]);
  return foldersOf(release).map((folder) => ({
    folder,
    stored: Object.fromEntries(pathsIn(release, folder).map((path) => [path, release.fileOf(path)])),
    files: new Map(),
    card: cards.find(({ id }) => id === folder),
    sources: new Map(sources.filter(([file]) => folderOf(file) === folder)),
  }));
}
