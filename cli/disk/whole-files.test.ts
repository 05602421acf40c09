import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { changeFiles, writeWhole } from './whole-files.ts';

let folder;
const at = (file) => join(folder, file);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'diorama-whole-'));
  for (const file of ['a', 'b']) writeFileSync(at(file), 'old');
});
afterEach(() => rmSync(folder, { recursive: true }));

it('changes no file if one of them cannot be written, and names that one', async () => {
  const changes = [
    [at('a'), 'new'],
    [at('b'), undefined],
    [at('lost/c'), 'new'],
  ];
  await expect(changeFiles(changes)).rejects.toThrow(`${at('lost/c')} cannot be written`);
  expect(readdirSync(folder)).toEqual(['a', 'b']);
  expect(readFileSync(at('a'), 'utf8')).toBe('old');
});

it.skipIf(process.platform === 'win32')('writes through a link, and keeps the file’s rights', async () => {
  chmodSync(at('a'), 0o640);
  symlinkSync('a', at('link'));
  await writeWhole(at('link'), 'new');
  expect(readFileSync(at('a'), 'utf8')).toBe('new');
  expect(lstatSync(at('link')).isSymbolicLink()).toBe(true);
  expect(statSync(at('a')).mode & 0o777).toBe(0o640);
});
