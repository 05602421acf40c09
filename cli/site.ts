import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { BuiltRelease } from '../runtime/content/build-release.ts';
import { HISTORY_FILE, POINTER_FILE } from '../runtime/content/release-format.ts';

export interface WrittenRelease {
  /** Under the site's `content/`. Empty when the site already serves this release. */
  files: string[];
  bytes: number;
}

/**
 * Adds a release to a site. Each file appears whole or not at all and the pointer comes last,
 * so a release that is killed halfway leaves the old one in place.
 */
export async function writeRelease(site: string, release: BuiltRelease, note = ''): Promise<WrittenRelease> {
  const written: WrittenRelease = { files: [], bytes: 0 };
  for (const [file, bytes] of release.files) {
    const target = join(site, 'content', file);
    if (existsSync(target) && (await readFile(target)).equals(bytes)) continue;
    await mkdir(dirname(target), { recursive: true });
    await writeFileAtomic(target, Buffer.from(bytes));
    written.files.push(file);
    written.bytes += bytes.length;
  }
  if (written.files.includes(POINTER_FILE)) {
    const entry = { release: release.id, time: new Date().toISOString(), note };
    await appendFile(join(site, 'content', HISTORY_FILE), `${JSON.stringify(entry)}\n`);
  }
  return written;
}
