import { existsSync } from 'node:fs';
import { lstat, mkdir, readFile, realpath } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { isAssetFile, isContentFile } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { LIMITS, tooLarge } from '../../runtime/content/limits.ts';
import { quote } from '../../runtime/content/wording.ts';
import { changeFiles } from './whole-files.ts';

export class BadSave extends Error {}

export interface FileWrite {
  file: string;
  base: string | null;
  /** Undefined deletes the file. */
  bytes: Uint8Array | undefined;
}

/** Whether a file, which need not exist yet, is inside the folder once every link on the way is followed. */
export async function liesInside(folder: string, file: string): Promise<boolean> {
  const root = await realpath(folder);
  let existing = join(root, file);
  // Unlike a test for existence, lstat also sees a link that leads nowhere.
  while (!(await lstat(existing).catch(() => undefined))) existing = dirname(existing);
  const real = await realpath(existing).catch(() => '');
  return (real + sep).startsWith(root + sep);
}

async function check(folder: string, { file, bytes }: FileWrite): Promise<void> {
  const isPlain = !/[\\:\0]/.test(file) && !file.split('/').includes('');
  if (!isPlain || !isContentFile(file) || !(await liesInside(folder, file))) {
    throw new BadSave(`${quote(file)} is not a document or an asset inside the content folder.`);
  }
  const [what, limit] = isAssetFile(file)
    ? ['an asset', LIMITS.assetBytes]
    : ['a document', LIMITS.documentBytes];
  if (bytes && bytes.length > limit) throw new BadSave(`${file}: ${tooLarge(what, limit)}`);
}

async function conflicts(folder: string, { file, base, bytes }: FileWrite): Promise<boolean> {
  const path = join(folder, file);
  const current = existsSync(path) ? hashBytes(await readFile(path)) : null;
  return current !== base && current !== (bytes ? hashBytes(bytes) : null);
}

/** Writes every file or, on a full disk, none. If any has changed since it was read, writes none and names those. */
export async function saveFiles(folder: string, writes: readonly FileWrite[]): Promise<string[]> {
  const changed: string[] = [];
  for (const write of writes) {
    await check(folder, write);
    if (await conflicts(folder, write)) changed.push(write.file);
  }
  if (changed.length > 0) return changed;
  // Deletions come last, so that a save that is cut short in a rename leaves two copies and never none.
  // But where case does not count, deleting `a.json` last would take a new `A.json` with it.
  const written = new Set(writes.filter(({ bytes }) => bytes).map(({ file }) => file.toLowerCase()));
  const turnOf = ({ file, bytes }: FileWrite): number =>
    bytes ? 0 : written.has(file.toLowerCase()) ? -1 : 1;
  for (const { file, bytes } of writes)
    if (bytes) await mkdir(dirname(join(folder, file)), { recursive: true });
  const inTurn = writes.toSorted((a, b) => turnOf(a) - turnOf(b));
  await changeFiles(inTurn.map(({ file, bytes }) => [join(folder, file), bytes]));
  return [];
}
