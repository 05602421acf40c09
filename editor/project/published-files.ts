import { unpackSources } from '../../runtime/content/archive.ts';
import { folderOf, isAssetFile } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../runtime/content/files.ts';
import { isSourcePath, sourcePath, WHOLE_SOURCE_PATH } from '../../runtime/content/release-format.ts';
import { Release } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';

/** The documents of one folder, or of all, as they were written. */
export async function sourcesIn(release: Release, folder?: string): Promise<[string, FileData][]> {
  const isWanted = (path: string): boolean =>
    folder === undefined ? isSourcePath(path) : path === sourcePath(folder);
  const own = release.paths.filter(isWanted);
  const archives = await Promise.all(
    (own.length > 0 ? own : [WHOLE_SOURCE_PATH]).map((path) => release.bytes(path)),
  );
  return archives
    .flatMap((archive) => [...unpackSources(archive)])
    .filter(([file]) => folder === undefined || folderOf(file) === folder);
}

/** What one folder of a release, or all of it, was made of. Its assets stay remote. */
export async function filesIn(release: Release, folder?: string): Promise<ContentFiles> {
  const assets = release.paths
    .filter((file) => isAssetFile(file) && (folder === undefined || folderOf(file) === folder))
    .map((file) => [file, release.remote(file)] as const);
  return new Map<string, FileData>([...(await sourcesIn(release, folder)), ...assets]);
}

/** The content folder that a release was made of, by default the current one. */
export async function publishedFiles(read: ReadSiteFile, id?: string): Promise<ContentFiles> {
  return filesIn(await Release.open(read, id));
}
