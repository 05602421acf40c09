import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeFile, isAssetFile, isContentFile } from '../runtime/content/files.ts';
import { LIMITS, tooLarge } from '../runtime/content/limits.ts';

export class OversizedFile extends Error {}

/** Reads a content folder whole. A file that is far past its limit is refused without being read. */
export async function readContentFolder(folder: string): Promise<Map<string, string | Uint8Array>> {
  const names = (await readdir(folder, { recursive: true })).map((name) => name.replaceAll('\\', '/'));
  const files = new Map<string, string | Uint8Array>();
  for (const file of names.filter(isContentFile).toSorted()) {
    const entry = await stat(join(folder, file));
    if (!entry.isFile()) continue;
    if (entry.size > LIMITS.archiveBytes) {
      const reason = isAssetFile(file)
        ? tooLarge('an asset', LIMITS.assetBytes)
        : tooLarge('a document', LIMITS.documentBytes);
      throw new OversizedFile(`${file}: ${reason}`);
    }
    files.set(file, decodeFile(file, await readFile(join(folder, file))));
  }
  return files;
}
