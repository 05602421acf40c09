import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { packSources, unpackSources, unzipFiles, zipFiles } from './archive.ts';
import { buildRelease } from './build-release.ts';
import { Pipeline } from './pipeline.ts';
import { Release } from './release.ts';
import { checkShop, shop, shopFiles, shopPipeline } from './shop.fixture.ts';

const built = buildRelease(checkShop());
const open = (files, id?) => Release.open(async (file) => files.get(file), id);

describe('a release', () => {
  it('gives back the content that went in, its cards, its assets and its sources', async () => {
    const release = await open(built.files);
    expect((await release.catalog('shop', shop)).documents).toEqual(
      checkShop().folders.get('shop').catalog.documents,
    );
    expect(await release.cards()).toEqual([
      {
        id: 'shop',
        title: { en: 'The name' },
        tagline: { en: 'The name' },
        picture: 'shop/assets/cover.png',
      },
    ]);
    expect(await release.bytes('shop/assets/cover.png')).toEqual(new Uint8Array([1, 2, 3]));
    expect(unpackSources(await release.bytes('source:shop')).get('shop/materials.json')).toContain('secret');
    expect(new TextDecoder().decode(await release.bytes('shop/tables'))).not.toContain('secret');
  });

  it('gives targets to the editor alone, and they leave the content’s hash as it was', async () => {
    const rows = [{ id: 'aim', bot: 'idle', min: 0.5 }];
    const targets = JSON.stringify({ $schema: '../../schemas/targets.schema.json', version: 1, rows });
    const game = { ...shop, bots: { idle: () => ({ act() {} }) } };
    const report = new Pipeline(new Map([['shop', game]])).check(
      shopFiles().set('shop/targets.json', targets),
    );
    const release = await open(buildRelease(report).files);
    const played = await release.catalog('shop', game);
    expect(played.all('targets')).toEqual([]);
    expect(played.hash).toBe(report.folders.get('shop').catalog.hash);
    expect(unpackSources(await release.bytes('source:shop')).get('shop/targets.json')).toBe(targets);
  });

  it('packs its sources tighter than a plain zip, and reads either', () => {
    const files = unpackSources(zipFiles(shopFiles()));
    expect(files.get('shop/materials.json')).toContain('secret');
    expect(unpackSources(packSources(files))).toEqual(files);
    expect(packSources(files).length).toBeLessThan(zipFiles(files).length);
  });

  it('has the same bytes whatever order the files were read in, with its pointer last', () => {
    const again = buildRelease(shopPipeline().check(new Map([...shopFiles()].toReversed())));
    expect(again).toEqual(built);
    expect([...built.files.keys()].at(-1)).toBe('release.json');
  });

  it('changes one pack when one number changes, and leaves the old release readable', async () => {
    const next = buildRelease(
      checkShop({ 'shop/loot.json': shopFiles().get('shop/loot.json').replace(':3', ':4') }),
    );
    const site = new Map([...built.files, ...next.files]);
    const [before, after] = [await open(site, built.id), await open(site)];
    expect(after.id).toBe(next.id);
    expect(after.paths.filter((path) => after.fileOf(path) !== before.fileOf(path))).toEqual([
      'shop/tables',
      'source:shop',
    ]);
  });

  it('is refused for content with errors', () => {
    expect(() => buildRelease(checkShop({ 'shop/loot.json': '{' }))).toThrow('errors');
  });

  it('never half-loads a damaged pack, and names a newer format', async () => {
    const file = (await open(built.files)).fileOf('shop/tables');
    const damaged = await open(new Map(built.files).set(file, built.files.get(file).slice(0, -9)));
    await expect(damaged.catalog('shop', shop)).rejects.toThrow(`${file} is damaged`);
    await expect(open(new Map([['release.json', strToU8('{"version":2}')]]))).rejects.toThrow(
      'release format 2',
    );
    await expect(open(built.files, '../secrets')).rejects.toThrow('not a release id');
  });
});

describe('a zip of content', () => {
  it('round-trips every byte', () => {
    const files = shopFiles({ 'shop/月.json': '\uFEFF{\r\n}' });
    expect(unzipFiles(zipFiles(files))).toEqual(files);
  });

  it('is read as Windows and macOS write it', () => {
    const zip = zipSync({
      'content\\shop\\a.json': strToU8('{}'),
      '__MACOSX/content/._a.json': strToU8('x'),
      'content/.DS_Store': strToU8('x'),
    });
    expect(unzipFiles(zip)).toEqual(new Map([['shop/a.json', '{}']]));
  });

  it.each([
    [zipSync({ 'content/../a.json': strToU8('{}') }), 'outside content/'],
    [zipSync({ 'shop/a.json': strToU8('{}') }), 'outside content/'],
    [zipSync({ 'content/shop/a.json': new Uint8Array(20_000_001) }), 'limit for a document'],
    [strToU8('hello'), 'not a zip'],
  ])('is refused with its cause (%#)', (zip, cause) => {
    expect(() => unzipFiles(zip)).toThrow(cause);
  });
});
