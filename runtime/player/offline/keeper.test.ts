import { describe, expect, it } from 'vitest';
import { canonicalBytes, hashBytes } from '../../content/hash.ts';
import { BadRelease, Release } from '../../content/release.ts';
import { Unreachable } from '../../stage/site-files.ts';
import { Keeper } from './keeper.ts';

/** A host with two games, and a browser that visits it. */
function world({ room = true } = {}) {
  const [host, httpCache, kept] = [new Map(), new Map(), new Map()];
  const net = { online: true, fetched: [], stalled: false };
  const keeper = new Keeper(
    async (file, afresh) => {
      if (net.stalled) await new Promise(() => {});
      if (!net.online) throw new Unreachable(file);
      net.fetched.push(file);
      const bytes = (!afresh && httpCache.get(file)) || host.get(file);
      if (!bytes) throw new BadRelease(`${file} is missing.`);
      return bytes;
    },
    {
      get: async (key) => kept.get(key),
      put: async (key, value) => room && kept.set(key, value),
      keys: async () => [...kept.keys()],
      remove: async (keys) => keys.forEach((key) => kept.delete(key)),
    },
  );
  const put = (folder, value) => {
    const bytes = canonicalBytes(value);
    const file = `${folder}/${hashBytes(bytes)}.json`;
    host.set(file, bytes);
    return file;
  };
  const publish = (changes = {}) => {
    const values = {
      games: [{ id: 'a' }, { id: 'b' }],
      'player/strings/en': 'words',
      'a/tables': 'first',
      'a/assets/model.glb': 'model',
      'b/tables': 'other',
      ...changes,
    };
    const files = Object.fromEntries(
      Object.entries(values).map(([path, value]) => [path, put('files', value)]),
    );
    const id = /\/(\w+)/.exec(put('releases', { version: 1, files }))[1];
    host.set('release.json', canonicalBytes({ version: 1, release: id }));
    return { id, files };
  };
  const visit = (page, patience?) =>
    keeper.loadOrLastGood(
      page,
      async (release) => {
        const value = JSON.parse(new TextDecoder().decode(await release.bytes(`${page}/tables`)));
        if (value === 'invalid') throw new BadRelease('The tables are invalid.');
        return value;
      },
      patience,
    );
  const current = () => Release.open(keeper.read);
  return { host, httpCache, kept, net, keeper, publish, visit, current };
}

describe('the keeper of releases', () => {
  it('lets a newcomer start before the assets have come, and a returning player only on a whole release', async () => {
    const { host, publish, visit, net } = world();
    const first = publish();
    await visit('a');
    expect(net.fetched).not.toContain(first.files['a/assets/model.glb']);
    const { files } = publish({ 'a/tables': 'second', 'a/assets/model.glb': 'new model' });
    host.delete(files['a/assets/model.glb']);
    expect(await visit('a')).toMatchObject({ loaded: 'first', fault: expect.any(BadRelease) });
  });

  it('starts a game that was never opened, once it has been fetched', async () => {
    const { publish, visit, net, keeper, current } = world();
    publish();
    expect(await keeper.keepFor(await current(), 'b')).toBe(true);
    net.online = false;
    expect((await visit('b')).loaded).toBe('other');
    await expect(visit('a')).rejects.toThrow(Unreachable);
  });

  it('keeps the last release that loaded, however many invalid ones are fetched', async () => {
    const { publish, visit, net, keeper, current } = world();
    publish();
    await visit('a');
    for (const model of ['one', 'two', 'three']) {
      publish({ 'a/tables': 'invalid', 'a/assets/model.glb': model });
      await keeper.keepFor(await current(), 'a');
      await keeper.tidy('b', await current());
    }
    net.online = false;
    expect((await visit('a')).loaded).toBe('first');
  });

  it('falls back when the site has moved on to a newer format', async () => {
    const { host, publish, visit } = world();
    const { id } = publish();
    await visit('a');
    host.set('release.json', canonicalBytes({ version: 99, release: id }));
    expect(await visit('a')).toMatchObject({ loaded: 'first', fault: expect.any(Error) });
  });

  it('does not wait for ever on a host that stalls', async () => {
    const { publish, visit, net } = world();
    publish();
    expect((await visit('a', Promise.resolve())).fault).toBeUndefined();
    net.stalled = true;
    expect(await visit('a', Promise.resolve())).toMatchObject({
      loaded: 'first',
      fault: expect.any(Unreachable),
    });
  });

  it('gets past a truncated pack in the HTTP cache, and a damaged one of its own', async () => {
    const { host, httpCache, kept, publish, visit } = world();
    const pack = publish().files['a/tables'];
    httpCache.set(pack, host.get(pack).slice(0, 3));
    kept.set(pack, new Uint8Array(3));
    expect(await visit('a')).toEqual({ loaded: 'first' });
    expect(kept.get(pack)).toEqual(host.get(pack));
  });

  it('keeps the release of a stored run through later ones, until it is let go', async () => {
    const { net, publish, visit, keeper, current } = world();
    const { id } = publish();
    await visit('a');
    await keeper.hold('a', 'guest', [id]);
    publish({ 'a/tables': 'second' });
    await visit('a');
    const latest = await current();
    net.online = false;
    await keeper.tidy('a', latest);
    expect(await (await keeper.open(id)).bytes('a/tables')).not.toEqual(await latest.bytes('a/tables'));
    await keeper.hold('a', 'guest', []);
    await keeper.tidy('a', latest);
    await expect(keeper.open(id)).rejects.toThrow(Unreachable);
  });

  it('holds no more after thirty releases than after three', async () => {
    const { kept, publish, visit, keeper, current } = world();
    const sizes = [];
    for (let count = 0; count < 30; count++) {
      publish({ 'a/tables': `a${count}`, 'b/tables': `b${count}` });
      expect((await visit('a')).loaded).toBe(`a${count}`);
      await keeper.keepFor(await current(), 'b');
      await keeper.tidy('a', await current());
      sizes.push(kept.size);
    }
    expect(sizes[29]).toBe(sizes[2]);
  });

  it('plays with no room to keep anything, and does not claim to have kept it', async () => {
    const { publish, visit, keeper, current } = world({ room: false });
    publish();
    expect((await visit('a')).loaded).toBe('first');
    expect(await keeper.keepFor(await current(), 'a')).toBe(false);
  });
});
