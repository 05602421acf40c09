import type { Catalog } from '../../runtime/content/catalog.ts';
import { folderOf, isAssetFile } from '../../runtime/content/files.ts';
import type { ContentFiles, FileData } from '../../runtime/content/files.ts';

/** One folder's content at a moment when it had no errors. */
export interface GoodContent {
  catalog: Catalog;
  files: ContentFiles;
}

export function assetsOf({ catalog, files }: GoodContent): [string, FileData][] {
  return [...files].filter(([file]) => folderOf(file) === catalog.folder && isAssetFile(file));
}

export function assetChanges(before: GoodContent, after: GoodContent): [string, Uint8Array | null][] {
  const deleted = assetsOf(before).filter(([file]) => !after.files.has(file));
  const changed = assetsOf(after).filter(
    (entry): entry is [string, Uint8Array] =>
      entry[1] instanceof Uint8Array && before.files.get(entry[0]) !== entry[1],
  );
  return [...deleted.map(([file]): [string, null] => [file, null]), ...changed];
}
