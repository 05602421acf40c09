import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { diorama, edit, folder, read, useProject } from './project-folder.fixture.ts';

useProject('hex-defense');

describe('init', () => {
  it('copies the content that it is given, with the schemas that the documents point to', async () => {
    edit('towers', '"rows"', '// Mine.\n"rows"');
    expect((await diorama('init copy --content content --json')).json.games).toEqual(['hex-defense']);
    const towers = read('copy/content/hex-defense/towers.json');
    expect(towers).toContain('// Mine.');
    const [, schema] = /"\$schema": "(.*)"/.exec(towers);
    expect(existsSync(join(folder, 'copy/content/hex-defense', schema))).toBe(true);
  });

  it('writes nothing where a folder of its own is already in use', async () => {
    mkdirSync(join(folder, 'used/schemas'), { recursive: true });
    writeFileSync(join(folder, 'used/schemas/mine.json'), '{}');
    const { status, stderr } = await diorama('init used');
    expect([status, stderr]).toEqual([1, expect.stringContaining('used/schemas is already there')]);
    expect(readdirSync(join(folder, 'used'), { recursive: true })).toEqual(['schemas', 'schemas/mine.json']);
  });
});

describe('build', () => {
  it('writes nothing for content with errors', async () => {
    const line = edit('towers', /"damage": [\d.]+/, '"damage": "much"');
    const { status, json } = await diorama('build --out site --json');
    expect([status, json.problems]).toMatchObject([1, [{ file: 'hex-defense/towers.json', line }]]);
    expect(existsSync(join(folder, 'site'))).toBe(false);
  });

  it('keeps the site out of the content', async () => {
    const { status, stderr } = await diorama('build --out content/site');
    expect([status, stderr]).toEqual([2, expect.stringContaining('lies in the content folder')]);
  });
});
