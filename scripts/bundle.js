import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from './install.js';

/**
 * Runs a TypeScript entry on Node 20, which cannot load it (or start it as a worker) unbundled.
 * @param {string} entry
 */
export async function runBundled(entry) {
  const { build } = await import('rolldown');
  const { output } = await build({
    cwd: root,
    input: entry,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && id !== entry,
    write: false,
    output: { codeSplitting: false },
  });
  const { code } = output[0];
  // Named by content and renamed into place, so commands that start together never read half a file.
  const folder = join(root, '.cache');
  const file = join(folder, `${createHash('sha256').update(code).digest('hex').slice(0, 16)}.mjs`);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, code);
    renameSync(`${file}.${process.pid}`, file);
  }
  await import(pathToFileURL(file).href);
}
