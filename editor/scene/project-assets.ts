import { isAssetFile, isRemote } from '../../runtime/content/files.ts';
import { oncePer } from '../../runtime/content/memo.ts';
import { DraftAssets } from '../../runtime/stage/assets.ts';
import { siteUrl } from '../../runtime/stage/site-files.ts';
import type { Project } from '../project/project.ts';

const assetsOf = oncePer(() => ({ urls: new DraftAssets(), bytes: new Map<string, Uint8Array>() }));

/** An address for an asset as it is now. It stays the same until the file changes or arrives, and throws if there is none. */
export function assetUrl(project: Project, file: string): string {
  const assets = assetsOf(project);
  const bytes = project.files.get(file);
  if (isRemote(bytes)) return siteUrl(bytes.stored);
  if (!isAssetFile(file) || !(bytes instanceof Uint8Array)) throw new Error(`There is no asset ${file}.`);
  if (assets.bytes.get(file) !== bytes) {
    assets.bytes.set(file, bytes);
    assets.urls.update({ [file]: bytes });
  }
  return assets.urls.url(file);
}
