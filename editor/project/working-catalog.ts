import { Catalog } from '../../runtime/content/catalog.ts';
import type { FolderReport } from '../../runtime/content/check-folder.ts';

const catalogs = new WeakMap<FolderReport, Catalog>();

/**
 * A folder's documents that fit their schemas, whatever else is wrong: two buildings that overlap must still
 * be drawn, or nobody could drag them apart. Unlike a sound catalog's, its references may lead nowhere.
 */
export function workingCatalog(report: FolderReport): Catalog {
  const valid = (): Catalog['documents'] =>
    Object.fromEntries([...report.documents].flatMap(([name, { value }]) => (value ? [[name, value]] : [])));
  const catalog = report.catalog ?? catalogs.get(report) ?? new Catalog(report.folder, valid());
  catalogs.set(report, catalog);
  return catalog;
}
