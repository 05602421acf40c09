import { mkdir } from 'node:fs/promises';
import { Refused } from '../../editor/project/refused.ts';
import { codeOf } from '../disk/disk-fault.ts';
import { PARTIAL_FILE } from '../disk/whole-files.ts';
import { contentPath, disk, listSiteFiles } from './folder.ts';

/** Whoever holds the lock keeps touching it. One that has been left alone for this long was a killed process's. */
export const STALE_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 200;

const CAUSES: Record<string, string> = {
  ELOCKED: 'another release is being written. Try again when it has ended',
  EACCES: 'permission to write there is denied',
  EPERM: 'permission to write there is denied',
  EROFS: 'it is on a read-only disk',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'a file would be past the size that this disk or this user is allowed',
};

/** Runs one change to a site at a time. `work` calls `confirm` before each step that players could see. */
export async function changeSite<Result>(
  site: string,
  work: (confirm: () => void) => Promise<Result>,
): Promise<Result> {
  let isLost = false;
  const confirm = (): void => {
    if (isLost) throw new Refused(`Another release took over ${site} while this one stood still. Try again.`);
  };
  try {
    await mkdir(contentPath(site), { recursive: true });
    const unlock = await waitForLock(site, () => (isLost = true));
    try {
      const leftovers = (await listSiteFiles(site)).filter((file) => PARTIAL_FILE.test(file));
      for (const file of leftovers) await disk.remove(contentPath(site, file));
      return await work(confirm);
    } finally {
      if (!isLost) await unlock();
    }
  } catch (error) {
    const cause = CAUSES[codeOf(error)];
    throw cause
      ? new Refused(`${site} cannot be changed: ${cause}. It serves the same release as before.`)
      : error;
  }
}

/** It waits long enough for a killed process's lock to go stale. Any other fault is told at once. */
async function waitForLock(site: string, onCompromised: () => void): Promise<() => Promise<void>> {
  // Loading it takes over Ctrl+C, which could then not stop a command that is busy.
  const { default: lockfile } = await import('proper-lockfile');
  const options = { lockfilePath: contentPath(site, '.lock'), stale: STALE_MILLISECONDS, onCompromised };
  try {
    return await lockfile.lock(contentPath(site), options);
  } catch (error) {
    if (codeOf(error) !== 'ELOCKED') throw error;
    const retries = (2 * STALE_MILLISECONDS) / RETRY_MILLISECONDS;
    return lockfile.lock(contentPath(site), {
      ...options,
      retries: { retries, factor: 1, minTimeout: RETRY_MILLISECONDS },
    });
  }
}
