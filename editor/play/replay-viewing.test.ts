import { expect, it } from 'vitest';
import { buildRelease } from '../../runtime/content/build-release.ts';
import { Release } from '../../runtime/content/release.ts';
import { checkShop, shop } from '../../runtime/content/shop.fixture.ts';
import { levelIds } from '../../runtime/sim/setup.ts';
import { viewingOf } from './replay-viewing.ts';

const game = { ...shop, rulesVersion: 1, tickLimit: 100 };
const built = buildRelease(checkShop());
const read = async (file) => built.files.get(file) ?? Promise.reject(new Error('Not found'));
const released = await (await Release.open(read)).catalog('shop', game);
const edited = released.with({ loot: { ...released.find('loot'), rows: [] } });
const setup = { level: levelIds(released)[0], seed: '1' };

function open(changes, draft = edited) {
  const replay = {
    format: 'diorama-replay',
    version: 1,
    game: 'shop',
    rulesVersion: 1,
    contentHash: released.hash,
    release: built.id,
    setup,
    log: [],
    endTick: 9,
  };
  const bytes = new TextEncoder().encode(JSON.stringify({ ...replay, ...changes }));
  return viewingOf(bytes, { games: new Map([['shop', game]]), draftOf: () => draft, read });
}

it('plays a replay of the same content on the draft, with no remark', async () => {
  expect(await open({}, released)).toMatchObject({ content: undefined, remark: undefined });
});

it('plays one of another release on that release, and says so', async () => {
  const { content, remark } = await open({});
  expect(content.catalog.hash).toBe(released.hash);
  expect(remark).toContain(`made on release ${built.id.slice(0, 8)}`);
});

it.each([
  [{ release: 'abcdef' }, 'release abcdef, which this site cannot supply'],
  [{ release: undefined, contentHash: 'other' }, 'made on other content'],
  [{ contentHash: edited.hash, rulesVersion: 2 }, 'Its rules are version 2'],
])('plays %o on the draft, with a warning', async (changes, warning) => {
  expect(await open(changes)).toMatchObject({ content: undefined, remark: expect.stringContaining(warning) });
});

it.each([
  [{ version: 2 }, /format 2.*Update Diorama/],
  [{ game: 'chess' }, /"chess".*no such game/],
  [{ setup: { ...setup, level: 'gone' } }, /no level "gone"/],
  [{ endTick: 1001 }, /too long/],
  [{ log: [{ type: 'edit', tick: 3, documents: { levels: null } }] }, /live edit at tick 3/],
])('refuses %o, naming the cause', async (changes, cause) => {
  await expect(open(changes)).rejects.toThrow(cause);
});
