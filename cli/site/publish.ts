import { Refused } from '../../editor/project/refused.ts';
import { readHistory } from '../../editor/project/releases/history.ts';
import { filesOf, inLines } from '../../editor/project/releases/plan.ts';
import type { ReleasePlan } from '../../editor/project/releases/plan.ts';
import { planRollback } from '../../editor/project/releases/rollback.ts';
import { describeRuntime } from '../../editor/project/releases/runtime-record.ts';
import { readIfThere } from '../../editor/project/releases/stored.ts';
import { canonicalBytes } from '../../runtime/content/hash.ts';
import { RUNTIME_FILE } from '../../runtime/content/release-format.ts';
import { Release } from '../../runtime/content/release.ts';
import type { AnyGame } from '../../runtime/sim/game.ts';
import { siteReader, writeSiteFile } from './folder.ts';
import { changeSite } from './lock.ts';

export interface WrittenRelease {
  /** Under the site's `content/`. Empty when the site already serves this release. */
  files: string[];
  bytes: number;
}

/** For a build, once its pages are in place: says what they can run. */
export function recordRuntime(site: string, games: ReadonlyMap<string, AnyGame>): Promise<void> {
  return writeSiteFile(site, RUNTIME_FILE, canonicalBytes(describeRuntime(games)));
}

/**
 * Carries out a plan, or throws `Refused`. Each file appears whole or not at all and the pointer comes last,
 * so a kill at any point leaves the old release or the new one.
 */
export async function publish(site: string, plan: ReleasePlan, note = ''): Promise<WrittenRelease> {
  if (plan.refusal) throw new Refused(inLines(plan.refusal));
  const read = siteReader(site);
  return changeSite(site, async (confirm) => {
    const history = await readHistory(read);
    if (history.current !== plan.history.current && history.current !== plan.id)
      throw new Refused(`Another release reached ${site} first, so this one was not written. Try again.`);
    // The release that a rollback returns to may have been pruned since the plan was made.
    if (plan.backTo !== undefined) await Release.open(read, plan.backTo);

    const written: WrittenRelease = { files: [], bytes: 0 };
    for (const [file, bytes] of filesOf({ ...plan, history }, note, new Date())) {
      const there = await readIfThere(read, file);
      if (there && Buffer.compare(there, bytes) === 0) continue;
      confirm();
      await writeSiteFile(site, file, bytes);
      written.files.push(file);
      written.bytes += bytes.length;
    }
    return written;
  });
}

export async function rollBack(
  site: string,
  { id, game, note }: { id?: string; game?: string; note?: string } = {},
): Promise<{ plan: ReleasePlan; written: WrittenRelease }> {
  const plan = await planRollback(siteReader(site), id, game);
  return { plan, written: await publish(site, plan, note) };
}
