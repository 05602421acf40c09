// Plain JavaScript on Node's own modules: it runs before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs a set-up command with its output on standard error, which keeps `--json` output clean.
 * @param {string} command
 */
export function runAside(command) {
  execSync(command, { cwd: root, stdio: ['ignore', process.stderr, process.stderr] });
}

/**
 * Does `work` unless it was already done for inputs with these very bytes.
 * @param {string} stamp the file that remembers the inputs
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} work
 */
export async function whenStale(stamp, inputs, work) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest('hex');
  const stampFile = join(root, stamp);
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === digest) return;
  await work();
  writeFileSync(stampFile, digest);
}

export function installPackages() {
  return whenStale('node_modules/.installed', ['package-lock.json'], () =>
    runAside('npm install --include=dev --no-save --no-audit --no-fund'),
  );
}
