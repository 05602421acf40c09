// Importing this gives each test a copy of the content, and the command to run in it.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect } from 'vitest';

export let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'diorama-'));
  cpSync('content', join(folder, 'content'), { recursive: true });
});
afterEach(() => rmSync(folder, { recursive: true }));

export function diorama(line) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [resolve('scripts/diorama.js'), ...line.split(' ')],
    { cwd: folder, encoding: 'utf8' },
  );
  expect(stderr).not.toMatch(/\n\s+at /);
  return { status, stdout, stderr, json: line.includes('--json') ? JSON.parse(stdout) : undefined };
}

export const read = (file) => readFileSync(join(folder, file), 'utf8');

/** Replaces the first match, and returns its line. */
export function edit(name, pattern, replacement) {
  const file = `content/hex-defense/${name}.json`;
  const text = read(file);
  writeFileSync(join(folder, file), text.replace(pattern, replacement));
  return text.slice(0, text.search(pattern)).split('\n').length;
}
