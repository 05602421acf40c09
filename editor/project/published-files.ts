import { unpackSources } from '../../runtime/content/archive.ts';
import { isAssetFile } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../runtime/content/files.ts';
import { SOURCE_PATH } from '../../runtime/content/release-format.ts';
import { Release } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';

/** The content folder that a release was made of, by default the current one. Its assets stay remote. */
export async function publishedFiles(read: ReadSiteFile, id?: string): Promise<ContentFiles> {
  const release = await Release.open(read, id);
  const assets = release.paths.filter(isAssetFile).map((file) => [file, release.remote(file)] as const);
  return new Map<string, FileData>([...unpackSources(await release.bytes(SOURCE_PATH)), ...assets]);
}
