import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { securityPolicy } from '../cli/security-policy.ts';
import { startServer } from './server.fixture.ts';

function put(folder, file, text) {
  mkdirSync(dirname(join(folder, 'site', file)), { recursive: true });
  writeFileSync(join(folder, 'site', file), text);
}

it('sends the headers that the hosting page asks for, and announces itself', async () => {
  const { folder, url } = await startServer();
  const page = readFileSync('docs/hosts/hosting.md', 'utf8');
  const [, folders, forever] = /^\| (`assets\/`.*?) +\| `(.*?)`/m.exec(page);
  const headersOf = async (file) => Object.fromEntries((await fetch(url + file)).headers);
  for (const [, name] of folders.matchAll(/`(.*?)`/g)) {
    put(folder, `${name}a.js`, '1');
    expect((await headersOf(`${name}a.js`))['cache-control']).toBe(forever);
    expect((await headersOf(`${name}missing.js`))['cache-control']).toBe('no-store');
  }
  expect(await headersOf('')).toMatchObject({
    'cache-control': 'no-cache',
    'content-security-policy': securityPolicy(),
    'x-content-type-options': /^X-Content-Type-Options: (.*)/m.exec(page)[1],
    'referrer-policy': /^Referrer-Policy: (.*)/m.exec(page)[1],
    'diorama-server': '1',
  });
});

it('serves a release with no restart, even one of the same size in the same moment', async () => {
  const { folder, url } = await startServer();
  const pointer = `${url}content/release.json`;
  put(folder, 'content/release.json', '"one"');
  const headers = { 'If-None-Match': (await fetch(pointer)).headers.get('ETag') };
  const unchanged = await fetch(pointer, { headers });
  expect([unchanged.status, unchanged.headers.get('Diorama-Server')]).toEqual([304, '1']);
  put(folder, 'content/release.json', '"two"');
  expect(await (await fetch(pointer, { headers })).json()).toBe('two');
});

it('serves nothing hidden, and nothing outside the site', async () => {
  const { folder, url } = await startServer();
  for (const file of ['.git/config', '.well-known/note.txt']) put(folder, file, 'text');
  for (const path of [
    '.git/config',
    '%2egit/config',
    '.git%2Fconfig',
    '..%2Fdata%2Fdiorama.db',
    '..%5Cdata',
    '%',
    '%00',
    'levels',
  ])
    expect([path, (await fetch(url + path)).status]).toEqual([path, 404]);
  expect((await fetch(`${url}.well-known/note.txt`)).status).toBe(200);
});
