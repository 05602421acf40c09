import { stat } from 'node:fs/promises';
import { Refused } from '../../editor/project/refused.ts';
import { historyBytes, readHistory, releaseIds } from '../../editor/project/releases/history.ts';
import { unlessDamaged } from '../../editor/project/releases/stored.ts';
import { HISTORY_FILE, manifestFile } from '../../runtime/content/release-format.ts';
import { Release } from '../../runtime/content/release.ts';
import { contentPath, disk, listSiteFiles, siteReader, writeSiteFile } from './folder.ts';
import { changeSite } from './lock.ts';

export interface Pruned {
  releases: string[];
  /** Under the site's `content/`. */
  files: string[];
  bytes: number;
}

/** Nothing else under `content/` is ours to delete. */
const HASHED = /^(releases|files)\/[0-9a-f]{16}(\.\w+)?$/;

/** Keeps the `keep` releases that were current last, and always the current one. Deletes the files that none of them uses. */
export function prune(site: string, keep: number): Promise<Pruned> {
  const read = siteReader(site);
  return changeSite(site, async (confirm) => {
    const history = await readHistory(read);
    if (!(await unlessDamaged(Release.open(read))))
      throw new Refused(
        `${site} has no whole current release, so nothing was pruned. Release or roll back first.`,
      );
    const ids = releaseIds(history);
    const opened = await Promise.all(
      ids.slice(0, Math.max(1, keep)).map((id) => unlessDamaged(Release.open(read, id))),
    );
    const kept = opened.filter((release) => release !== undefined);
    const isKept = (id: string): boolean => kept.some((release) => release.id === id);
    const used = new Set(
      kept.flatMap(({ id, manifest }) => [manifestFile(id), ...Object.values(manifest.files)]),
    );

    // History, then manifests, then their files: a kill leaves nothing that names what is gone.
    await writeSiteFile(
      site,
      HISTORY_FILE,
      historyBytes(history.entries.filter(({ release }) => isKept(release))),
    );
    const unused = (await listSiteFiles(site)).filter((file) => HASHED.test(file) && !used.has(file));
    const files = unused.toSorted().toReversed();
    let bytes = 0;
    for (const file of files) {
      confirm();
      bytes += (await stat(contentPath(site, file))).size;
      await disk.remove(contentPath(site, file));
    }
    return { releases: ids.filter((id) => !isKept(id)), files, bytes };
  });
}
