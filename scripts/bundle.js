import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { root } from './install.js';

const CACHE = join(root, '.cache');
/** A package outside the bundle is loaded at every start, and one inside only when it is imported. These are slow. */
const ON_DEMAND = /^(hono|@hono\/node-server)(\/|$)/;

/** @param {string} text */
function digest(text) {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/**
 * Renamed into place, so commands that start together never read half a file.
 * @param {string} file
 * @param {string} text
 */
function store(file, text) {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${file}.${process.pid}`, text);
  renameSync(`${file}.${process.pid}`, file);
}

/** @param {string} file */
function changedAt(file) {
  return statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity;
}

/**
 * The entry's bundle, which is made again only when one of its sources has changed.
 * @param {string} entry
 */
async function bundleOf(entry) {
  const record = join(CACHE, `${digest(join(root, entry))}.json`);
  if (existsSync(record)) {
    /** @type {{ file: string, sources: string[], startedAt: number }} */
    const last = JSON.parse(readFileSync(record, 'utf8'));
    if (existsSync(last.file) && last.sources.every((source) => changedAt(source) < last.startedAt))
      return last.file;
  }
  const startedAt = Date.now();
  const { rolldown } = await import('rolldown');
  const bundle = await rolldown({
    cwd: root,
    input: entry,
    platform: 'node',
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && id !== entry && !ON_DEMAND.test(id),
  });
  const { code } = (await bundle.generate({ codeSplitting: false })).output[0];
  const sources = [...(await bundle.watchFiles), fileURLToPath(import.meta.url)];
  await bundle.close();
  const file = join(CACHE, `${digest(code)}.mjs`);
  store(file, code);
  store(record, JSON.stringify({ file, sources, startedAt }));
  return file;
}

/**
 * Runs a TypeScript entry on Node 20, which cannot load it (or start it as a worker) unbundled.
 * @param {string} entry
 */
export async function runBundled(entry) {
  await import(pathToFileURL(await bundleOf(entry)).href);
}
