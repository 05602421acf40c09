import { unpackSources } from '../../runtime/content/archive.ts';
import { isAssetFile } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../runtime/content/files.ts';
import { ParsedText } from '../../runtime/content/parse.ts';
import { childOf } from '../../runtime/content/pointer.ts';
import { HISTORY_FILE, SOURCE_PATH } from '../../runtime/content/release-format.ts';
import { Release } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';

/** The content folder that a release was made of, by default the current one. Its assets stay remote. */
export async function publishedFiles(read: ReadSiteFile, id?: string): Promise<ContentFiles> {
  const release = await Release.open(read, id);
  const assets = release.paths.filter(isAssetFile).map((file) => [file, release.remote(file)] as const);
  return new Map<string, FileData>([...unpackSources(await release.bytes(SOURCE_PATH)), ...assets]);
}

export interface PublishedRelease {
  release: string;
  time: string;
  note: string;
}

/** A site's releases, the latest first. A line that a crash has cut short is passed over. */
export async function releaseHistory(read: ReadSiteFile): Promise<PublishedRelease[]> {
  const lines = new TextDecoder().decode(await read(HISTORY_FILE)).split('\n');
  return lines.toReversed().flatMap((line) => {
    const { value } = new ParsedText(line);
    const [release, time, note] = ['release', 'time', 'note'].map((key) => childOf(value, key));
    const isWhole = typeof release === 'string' && typeof time === 'string' && typeof note === 'string';
    return isWhole ? [{ release, time, note }] : [];
  });
}
