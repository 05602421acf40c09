import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, vi } from 'vitest';
import { runCommand } from './program.ts';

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

function outcome(line, status, stdout, stderr) {
  expect(stderr).not.toMatch(/\n\s+at /);
  return { status, stdout, stderr, json: line.includes('--json') ? JSON.parse(stdout) : undefined };
}

/** Runs a command in this process, which spares it the start of Node and of all the games. It has no workers. */
export async function diorama(line) {
  const [printed, home] = [{ stdout: '', stderr: '' }, process.cwd()];
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
    vi.spyOn(console, method).mockImplementation((text) => (printed[stream] += `${text}\n`)),
  ]);
  process.chdir(folder);
  try {
    await runCommand(line.split(' '));
    return outcome(line, process.exitCode ?? 0, printed.stdout, printed.stderr);
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}

/** Runs it as a user does. With `fileBlocks`, a write is cut short at that many blocks of 512 bytes, as on a full disk. */
export function dioramaProcess(line, { fileBlocks } = {}) {
  const command = [process.execPath, resolve('scripts/diorama.js'), ...line.split(' ')];
  const [program, ...words] = fileBlocks
    ? ['sh', '-c', `ulimit -f ${fileBlocks}; exec "$@"`, 'sh', ...command]
    : command;
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: folder, encoding: 'utf8' });
  return outcome(line, status, stdout, stderr);
}

export const read = (file) => readFileSync(join(folder, file), 'utf8');

/** Replaces the first match, and returns its line. */
export function edit(name, pattern, replacement) {
  const file = `content/hex-defense/${name}.json`;
  const text = read(file);
  writeFileSync(join(folder, file), text.replace(pattern, replacement));
  return text.slice(0, text.search(pattern)).split('\n').length;
}
