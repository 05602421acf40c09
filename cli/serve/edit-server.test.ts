import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { editServer } from './edit-server.ts';
import { listen } from './listen.ts';

let scratch, server, address;

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), 'diorama-edit-'));
  cpSync('content/player', join(scratch, 'content/player'), { recursive: true });
  mkdirSync(join(scratch, 'pages'));
  for (const name of ['editor.html', 'index.html', 'sw.js'])
    writeFileSync(join(scratch, 'pages', name), `<head></head>built ${name}`);
  server = editServer(...['pages', 'content', 'site'].map((name) => join(scratch, name)));
  address = await listen(server, 0);
});

afterAll(() => {
  server.close().closeAllConnections();
  rmSync(scratch, { recursive: true });
});

const text = async (path) => (await fetch(address + path)).text();

it('tells the editor of its disk, and holds back the site’s service worker', async () => {
  expect(await text('editor.html?test=1')).toMatch(/diorama-disk.*built editor/);
  expect(await text('?game=any')).toBe('<head></head>built index.html');
  expect(await text('sw.js')).toContain('unregister');
});

it('answers to no other host name', async () => {
  const [response] = await once(get(address, { headers: { Host: 'other.example' } }), 'response');
  expect(response.resume().statusCode).toBe(403);
});

it('keeps the last good content while a file is broken, and says why once', async () => {
  const file = join(scratch, 'content/player/launcher.json');
  const [original, good] = [readFileSync(file, 'utf8'), await text('content/release.json')];
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  writeFileSync(file, '{');
  expect([await text('content/release.json'), await text('content/release.json')]).toEqual([good, good]);
  expect(said.mock.calls).toEqual([[expect.stringContaining('player/launcher.json:1')]]);
  said.mockRestore();

  writeFileSync(file, `// Mended.\n${original}`);
  const { release } = JSON.parse(await text('content/release.json'));
  expect(good).not.toContain(release);
});
