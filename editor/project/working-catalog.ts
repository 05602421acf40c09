import { Catalog } from '../../runtime/content/catalog.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';
import { oncePer } from '../../runtime/content/memo.ts';

/**
 * A folder's documents that fit their schemas, whatever else is wrong: two buildings that overlap must still
 * be drawn, or nobody could drag them apart. Unlike a sound catalog's, its references may lead nowhere.
 */
export const workingCatalog = oncePer(({ catalog, folder, documents }: FolderReport): Catalog => {
  if (catalog) return catalog;
  const valid = [...documents].flatMap(([name, { value }]) => (value ? [[name, value] as const] : []));
  return new Catalog(folder, Object.fromEntries(valid));
});
