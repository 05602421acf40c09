import type { Catalog } from '../catalog.ts';
import type { Report } from '../link.ts';
import { ContentFault } from '../problem.ts';

/** The bytes of a game's assets, by name. The editor and the command line have them; a player's page has none. */
export type Assets = ReadonlyMap<string, Uint8Array>;

/** Looks for faults that no schema can express. It reports them, or throws a `ContentFault` when it cannot go on. */
export type Check = (catalog: Catalog, report: Report, assets: Assets) => void;

/** Runs one part of a check, so that a fault which stops it does not stop the other parts. */
export function reporting(report: Report, part: () => void): void {
  try {
    part();
  } catch (error) {
    if (!(error instanceof ContentFault)) throw error;
    report(error.document, { path: error.path, message: error.message });
  }
}
