import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DISK_PATH, RELEASE_PATH, SITE_PATH } from '../../editor/home/disk-protocol.ts';
import { unzipFiles } from '../../runtime/content/archive.ts';
import { encodeFile } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { diskMiddleware } from './middleware.ts';

const FILE = 'demo/loot.json';

async function serve() {
  const root = await mkdtemp(join(tmpdir(), 'diorama-disk-'));
  const [folder, outside] = [join(root, 'content'), join(root, 'outside')];
  await Promise.all([mkdir(join(folder, 'demo'), { recursive: true }), mkdir(outside)]);
  await writeFile(join(folder, FILE), 'old');
  const middleware = diskMiddleware(folder, join(root, 'site'));
  const server = createServer((req, res) => middleware(req, res, () => res.writeHead(404).end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    server.close();
    server.closeAllConnections();
    await rm(root, { recursive: true });
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = origin + DISK_PATH;
  const save = (writes: [file: string, base: string | null, text: string | null][], from = origin) => {
    const body = new FormData();
    const plan = writes.map(([file, base, text], index) => {
      if (text !== null) body.set(String(index), new Blob([text]));
      return { file, base: base && hashBytes(encodeFile(base)), action: text === null ? 'delete' : 'write' };
    });
    body.set('plan', JSON.stringify(plan));
    return fetch(url, { method: 'POST', body, headers: { Origin: from } });
  };
  return {
    site: join(root, 'site'),
    folder,
    outside,
    origin,
    url,
    save,
    read: (file = FILE) => readFile(join(folder, file), 'utf8'),
  };
}

describe('the disk', () => {
  it('gives back the very bytes that were saved, in new folders too', async () => {
    const { url, save } = await serve();
    const text = '\uFEFF{\r\n"名": 1\n}';
    await save([
      [FILE, 'old', null],
      ['demo/deep/loot.json', null, text],
    ]);
    const files = unzipFiles(new Uint8Array(await (await fetch(url)).arrayBuffer()));
    expect(files).toEqual(new Map([['demo/deep/loot.json', text]]));
  });

  it('writes nothing when one file has changed since it was read', async () => {
    const { folder, save, read } = await serve();
    const answer = await save([
      ['demo/new.json', null, 'new'],
      [FILE, 'older', 'mine'],
    ]);
    expect(await answer.json()).toEqual({ conflicts: [FILE] });
    expect([await readdir(join(folder, 'demo')), await read()]).toEqual([['loot.json'], 'old']);
  });

  it('lets only one of two saves from the same base through', async () => {
    const { save } = await serve();
    const answers = await Promise.all(
      ['a', 'b'].map(async (text) => (await save([[FILE, 'old', text]])).json()),
    );
    expect(answers.flatMap(({ conflicts }) => conflicts)).toEqual([FILE]);
  });

  it.each([
    '../outside/a.json',
    'demo/../../outside/a.json',
    '/a.json',
    'demo\\a.json',
    'demo/a.js',
    'demo/link/a.json',
    'demo/dangling.json',
  ])('refuses to write %s', async (file) => {
    const { folder, outside, save } = await serve();
    await symlink(outside, join(folder, 'demo/link'));
    await symlink(join(outside, 'a.json'), join(folder, 'demo/dangling.json'));
    expect((await save([[file, null, 'text']])).status).toBe(400);
    expect(await readdir(outside)).toEqual([]);
  });

  it('refuses to read through a link that leaves the folder', async () => {
    const { folder, outside, url } = await serve();
    await writeFile(join(outside, 'a.json'), 'private');
    await symlink(join(outside, 'a.json'), join(folder, 'demo/a.json'));
    expect(await (await fetch(url)).text()).toMatch(/demo\/a.json is a link that leads out/);
  });

  it('refuses another origin and another host name', async () => {
    const { url, save, read } = await serve();
    expect((await save([[FILE, 'old', 'new']], 'http://example.test')).status).toBe(403);
    const [response] = await once(request(url, { headers: { Host: 'example.test' } }).end(), 'response');
    expect([response.statusCode, await read()]).toEqual([403, 'old']);
  });

  it('says what is wrong with a save that it cannot read, and goes on serving', async () => {
    const { url, origin } = await serve();
    const answer = await fetch(url, { method: 'POST', body: 'nonsense', headers: { Origin: origin } });
    expect(await answer.text()).toMatch(/This save cannot be read/);
    expect((await fetch(url)).ok).toBe(true);
  });
});

describe('the site', () => {
  it('is served once it has been built, and nothing beside it is', async () => {
    const { site, origin } = await serve();
    const get = (path: string) => fetch(origin + path);
    await mkdir(site);
    await writeFile(join(site, 'runtime.json'), '{}');
    expect(await (await get(RELEASE_PATH)).json()).toEqual({ name: site, isBuilt: false });
    expect((await get(`${SITE_PATH}runtime.json`)).status).toBe(404);
    await writeFile(join(site, 'index.html'), 'player');
    expect(await (await get(`${SITE_PATH}?release=1`)).text()).toBe('player');
    expect((await get(`${SITE_PATH}..%2Fcontent/${FILE}`)).status).toBe(404);
    const askedBy = async (asker: string) =>
      (await fetch(origin + SITE_PATH, { headers: { 'Sec-Fetch-Site': asker } })).status;
    expect([await askedBy('none'), await askedBy('same-site')]).toEqual([200, 403]);
  });

  it.each([
    ['http://example.test', '{"id":"1"}', /own page only/],
    [undefined, 'nonsense', /names no release/],
    [undefined, '{"id":"1","note":7}', /note is not text/],
    [undefined, '{"id":"1"}', /no site/],
  ])('refuses an order from %s of %s', async (from, body, reason) => {
    const { origin } = await serve();
    const answer = await fetch(origin + RELEASE_PATH, {
      method: 'POST',
      body,
      headers: { Origin: from ?? origin },
    });
    expect([answer.ok, await answer.text()]).toEqual([false, expect.stringMatching(reason)]);
  });
});
