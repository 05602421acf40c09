import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runBundled } from './bundle.js';
import { installPackages, root, whenStale } from './install.js';

/** @param {string} folder */
function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(json|ts)$/.test(file))
    .map((file) => join(folder, file))
    .toSorted();
}

/** Installs missing packages and regenerates stale types and validators. */
export async function prepare() {
  await installPackages();
  const inputs = [...filesIn('schemas'), ...filesIn('scripts/generate'), 'runtime/content/limits.ts'];
  await whenStale('runtime/content/generated/.stamp', inputs, () => runBundled('scripts/generate/main.ts'));
}
