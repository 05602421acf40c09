// write-file-atomic takes a write that a full disk cut short for a whole one, and renames it over the original.
import { randomBytes } from 'node:crypto';
import { lstat, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { blaming } from './disk-fault.ts';

type Data = string | Uint8Array;

/** No data deletes the file. */
export type FileChange = readonly [path: string, data: Data | undefined];

/** What a kill leaves behind. It is hidden, so it is never taken for content. */
export const PARTIAL_FILE = /(^|\/)\.[0-9a-f]{12}\.partial$/;

/** Puts the data on the disk beside the file, and gives the step that swaps the two. */
async function stage(path: string, data: Data, partials: string[]): Promise<() => Promise<void>> {
  const old = await stat(path).catch(() => undefined);
  // A pipe or a device, such as /dev/stdout, is written into and never replaced.
  if (old && !old.isFile()) return () => writeFile(path, data);
  const target = old && (await lstat(path)).isSymbolicLink() ? await realpath(path) : path;
  const partial = join(dirname(target), `.${randomBytes(6).toString('hex')}.partial`);
  const file = await open(partial, 'wx');
  partials.push(partial);
  try {
    if (old) {
      // Only an administrator may give a file away, and some disks keep no rights at all.
      await file.chown(old.uid, old.gid).catch(() => {});
      await file.chmod(old.mode).catch(() => {});
    }
    await file.writeFile(data);
    await file.sync();
  } finally {
    await file.close();
  }
  return () => rename(partial, target);
}

/** All the data is on the disk before the first file changes, so a full disk changes none. Then they change in order. */
export async function changeFiles(changes: readonly FileChange[]): Promise<void> {
  const partials: string[] = [];
  try {
    const steps: [path: string, step: () => Promise<void>][] = [];
    for (const [path, data] of changes) {
      const remove = (): Promise<void> => rm(path, { force: true });
      steps.push([path, data === undefined ? remove : await blaming(path, stage(path, data, partials))]);
    }
    for (const [path, step] of steps) await blaming(path, step());
  } catch (error) {
    await Promise.all(partials.map((partial) => rm(partial, { force: true })));
    throw error;
  }
}

/** The file appears whole or not at all. */
export function writeWhole(path: string, data: Data): Promise<void> {
  return changeFiles([[path, data]]);
}
