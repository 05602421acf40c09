import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect } from 'vitest';

export let folder;

export function addContent(name) {
  cpSync(join('content', name), join(folder, 'content', name), { recursive: true });
}

/** Gives each test a project with these games, as checking all of them would slow every command. */
export function useProject(...games) {
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'diorama-'));
    for (const name of ['player', ...games]) addContent(name);
  });
  afterEach(() => rmSync(folder, { recursive: true }));
}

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
