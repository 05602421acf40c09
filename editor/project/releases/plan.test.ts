import { gzipSync, strToU8 } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { buildRelease } from '../../../runtime/content/build-release.ts';
import { Pipeline } from '../../../runtime/content/pipeline.ts';
import { BadRelease, Release } from '../../../runtime/content/release.ts';
import { scene, table } from '../../../runtime/content/shop.fixture.ts';
import { loadAllGames } from '../../../runtime/games/registry.ts';
import { games, mall, memorySite } from './mall.fixture.ts';
import { planRelease } from './plan.ts';
import { describeRuntime } from './runtime-record.ts';
import { differingPaths } from './stored.ts';

const kinds = ({ warnings }) => warnings.map(({ kind }) => kind);

describe('a release’s id', () => {
  it('is the same on any site, in any folder order, with any line endings', async () => {
    const windows = [...mall().files]
      .toReversed()
      .map(([file, data]) => [
        file,
        typeof data === 'string' ? `\uFEFF${data.replaceAll('\n', '\r\n')}` : data,
      ]);
    const site = memorySite();
    await site.release(mall(5, 5));
    expect((await site.plan(new Pipeline(games).check(new Map(windows)))).id).toBe(buildRelease(mall()).id);
  });

  it('is the same in any time zone', async () => {
    const { id } = buildRelease(mall());
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const zone of ['Pacific/Kiritimati', 'America/St_Johns']) {
      vi.stubEnv('TZ', zone);
      vi.resetModules();
      expect(new Date(0).getTimezoneOffset()).not.toBe(0);
      expect((await import('../../../runtime/content/build-release.ts')).buildRelease(mall()).id).toBe(id);
    }
  });
});

describe('the download', () => {
  it('is the pointer, the manifest and a game’s changed pack, gzipped', async () => {
    const site = memorySite();
    await site.release(mall());
    const { id, download } = await site.release(mall(2));
    const size = (file) => gzipSync(site.files.get(file)).length;
    const common = size('release.json') + size(`releases/${id}.json`);
    const pack = (await Release.open(site.read)).fileOf('shop/tables');
    expect(download).toEqual({ shop: common + size(pack), cafe: common });
    expect((await site.plan(mall(2))).download).toEqual({ shop: 0, cafe: 0 });
  });

  it('is one part of a game’s scenes when they are many, and all of them still load', async () => {
    const nodes = (name) => Array.from({ length: 60 }, (_, n) => ({ id: `n${n}`, type: 'group', name }));
    const long = 'a'.repeat(60);
    const scenes = Object.fromEntries(
      Array.from({ length: 40 }, (_, n) => [`shop/s${n}.json`, scene(nodes(long))]),
    );
    const site = memorySite();
    const first = await site.release(mall(1, 1, scenes));
    await site.release(mall(1, 1, { ...scenes, 'shop/s7.json': scene(nodes('b'.repeat(60))) }));
    const [before, after] = [await Release.open(site.read, first.id), await Release.open(site.read)];
    expect(after.paths.filter((path) => path.startsWith('shop/scenes')).length).toBeGreaterThan(1);
    expect(differingPaths(before, after)).toHaveLength(1);
    expect((await after.catalog('shop', games.get('shop'))).all('scene')).toHaveLength(41);
  });
});

describe('a release of one game', () => {
  it('leaves the others as the site has them, even when their content is broken', async () => {
    const site = memorySite();
    await site.release(mall());
    const broken = mall(2, 2, { 'cafe/levels.json': '{', 'player/strings.json': '{' });
    expect((await site.plan(broken)).refusal.details.join()).toContain('cafe/levels.json:1');
    expect((await site.plan(broken, { game: 'cafe' })).refusal.message).toContain('errors');
    expect((await site.release(broken, { game: 'shop' })).id).toBe(buildRelease(mall(2, 1)).id);
    expect(await site.weights()).toEqual([2, 1]);
  });

  it('is refused over a damaged pack of another, which a release of all mends', async () => {
    const site = memorySite();
    await site.release(mall());
    site.files.set((await Release.open(site.read)).fileOf('cafe/tables'), strToU8('{'));
    expect((await site.plan(mall(2), { game: 'shop' })).refusal.message).toContain('Release all games');
    await site.release(mall(2));
    expect(await site.weights()).toEqual([2, 1]);
  });

  it('brings the player’s content along when it is the site’s first', async () => {
    const site = memorySite();
    await site.release(mall(), { game: 'cafe' });
    const release = await Release.open(site.read);
    expect((await release.cards()).map(({ id }) => id)).toEqual(['cafe']);
    expect(release.paths).toContain('player/tables');
  });
});

describe('a site with other code', () => {
  const entry = ({ folders }) => folders.shop.schemas.loot.properties.rows.items.properties.entries.items;
  const lit = { 'shop/floor.json': scene([{ id: 'lamp', type: 'group' }]) };

  it.each([
    [
      'shop/loot.json: the site does not know the field "weight" (crate: entries[0]).',
      (r) => delete entry(r).properties.weight,
    ],
    [
      'shop/loot.json: the site does not take 9 (crate: entries[0].weight).',
      (r) => (entry(r).properties.weight.maximum = 8),
    ],
    [
      'shop/loot.json: the site needs the field "luck" (crate: entries[0]).',
      (r) => (entry(r).required = ['luck']),
    ],
    [
      'shop/floor.json: the site does not know the type "group" (lamp).',
      (r) => (r.folders.shop.schemas.scene.properties.nodes.items.oneOf = []),
    ],
    [
      'shop/recipes.json: the site does not know the schema "recipes".',
      (r) => delete r.folders.shop.schemas.recipes,
    ],
    ['The site was built without cafe. Release "shop" alone.', (r) => delete r.folders.cafe],
    ['the site reads content up to format 0', (r) => (r.formats.content = 0)],
    ['The site reads releases up to format 0', (r) => (r.formats.release = 0)],
  ])('refuses by name: %s', async (sentence, age) => {
    const site = memorySite(age);
    await expect(site.release(mall(9, 1, lit))).rejects.toThrow(sentence);
    expect(site.files.size).toBe(1);
  });

  it('takes content that fits it, without the defaults of fields that it does not know', async () => {
    const row = ({ folders }) => folders.shop.schemas.loot.properties.rows.items;
    const site = memorySite((runtime) => {
      delete row(runtime).properties.rolls;
      delete runtime.folders.shop.schemas.music;
    });
    expect((await site.release(mall())).warnings).toEqual([]);
    const release = await Release.open(site.read);
    const pack = async (path) => new TextDecoder().decode(await release.bytes(path));
    expect(await pack('cafe/tables')).toContain('"rolls"');
    expect(await pack('shop/tables')).not.toContain('"rolls"');
  });

  it('warns of a string that it shows and the content lacks', async () => {
    const site = memorySite(({ folders }) => folders.shop.strings.push('name', 'sale'));
    expect((await site.release(mall())).warnings).toMatchObject([{ details: ['shop: "sale"'] }]);
  });

  it('warns when the site has no record of its code', async () => {
    const site = memorySite();
    site.files.clear();
    expect(kinds(await site.release(mall()))).toEqual(['unknown-runtime']);
  });

  it('is checked against every rule that the games’ schemas use', async () => {
    const used = new Set();
    const visit = (schema) => {
      const { properties = {}, items, additionalProperties, oneOf = [] } = schema;
      for (const key in schema) used.add(key);
      [...Object.values(properties), items, additionalProperties, ...oneOf].filter(Boolean).forEach(visit);
    };
    for (const { schemas } of Object.values(describeRuntime(await loadAllGames()).folders))
      Object.values(schemas).forEach(visit);
    const walked =
      `type enum const minimum maximum minItems maxItems minLength maxLength pattern required default
      properties additionalProperties items oneOf discriminator`.split(/\s+/);
    expect([...used].filter((keyword) => !walked.includes(keyword))).toEqual([]);
  });
});

describe('warnings', () => {
  const levels = (...ids) => ({
    'shop/levels.json': table(
      'levels',
      ids.map((id) => ({ id, name: 'name', scene: 'floor' })),
    ),
  });

  it('name removed ids that saves may hold, and not those of loot tables', async () => {
    const site = memorySite();
    await site.release(mall(1, 1, levels('one', 'two')));
    const { warnings } = await site.plan(
      mall(1, 1, { ...levels('one', 'three'), 'shop/loot.json': table('loot', []) }),
    );
    expect(warnings).toMatchObject([{ kind: 'removed-ids', details: ['levels.json: "two"'] }]);
  });

  it('tell of a colleague’s release that the content lacks, however many other games’ came since', async () => {
    const site = memorySite();
    await site.release(mall());
    const theirs = await site.release(mall(2), { note: 'Heavier' });
    await site.release(mall(2, 7));
    const stale = mall(1, 1, levels('one', 'two'));
    expect((await site.plan(stale, { game: 'shop' })).warnings).toEqual([
      {
        kind: 'unseen',
        message: `This undoes changes of release ${theirs.id} ("Heavier"). If you did not mean to, take its changes in first.`,
        details: ['crate iron weight: 2 → 1 (shop/loot.json)'],
      },
    ]);
    expect(kinds(await site.plan(mall(2, 7, levels('one', 'two'))))).toEqual([]);
    expect(kinds(await site.plan(mall(3, 8)))).toEqual([]);
  });

  it('go by the release that the content was opened from, where that is known', async () => {
    const site = memorySite();
    const [first, second] = [await site.release(mall()), await site.release(mall(2))];
    expect(kinds(await site.plan(mall(1), { seen: second.id }))).toEqual([]);
    expect(kinds(await site.plan(mall(3), { seen: first.id }))).toEqual(['unseen']);
    expect(kinds(await site.plan(mall(1, 3), { seen: first.id, game: 'cafe' }))).toEqual([]);
  });

  it('tell of a rolled-back change that comes back among others, until it has', async () => {
    const site = memorySite();
    await site.release(mall());
    await site.release(mall(2));
    await site.rollBack();
    await site.release(mall(2, 5), { game: 'cafe' });
    expect(kinds(await site.plan(mall(3, 6)))).toEqual([]);
    expect(kinds(await site.release(mall(2, 6)))).toEqual(['rolled-back']);
    expect(kinds(await site.plan(mall(2, 7)))).toEqual([]);
  });
});

describe('the history', () => {
  it('survives a torn last line, and lists a release that came without one', async () => {
    const site = memorySite();
    await site.release(mall(), { note: 'first' });
    const log = new TextDecoder().decode(site.files.get('history.jsonl'));
    const second = await site.release(mall(2));
    site.files.set('history.jsonl', strToU8(`${log}{"release":"${second.id}","ti`));
    const third = await site.release(mall(3), { note: 'two\nlines' });
    expect((await site.history()).entries).toMatchObject([
      { release: third.id, note: 'two\nlines' },
      { release: second.id, time: '' },
      { note: 'first' },
    ]);
  });

  it('is never taken for empty because the connection failed', async () => {
    const site = memorySite();
    await site.release(mall());
    const flaky = (file) =>
      file === 'history.jsonl' ? Promise.reject(new BadRelease('offline')) : site.read(file);
    await expect(planRelease(flaky, mall(2))).rejects.toThrow('offline');
  });
});
