import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { buildRelease } from '../../../runtime/content/build-release.ts';
import { Release } from '../../../runtime/content/release.ts';
import { entriesFor, wayBack } from './history.ts';
import { mall, memorySite } from './mall.fixture.ts';

async function siteWith(...pairs) {
  const site = memorySite();
  const ids = [];
  for (const pair of pairs) ids.push((await site.release(mall(...pair))).id);
  return { site, ids };
}

it('goes further back each time, and passes over what was taken back', async () => {
  const { site } = await siteWith([1], [2], [3]);
  await site.rollBack();
  await site.release(mall(4));
  await site.rollBack();
  expect(await site.weights()).toEqual([2, 1]);
  await site.rollBack();
  expect(await site.weights()).toEqual([1, 1]);
  await expect(site.rollBack()).rejects.toThrow('no earlier release');
});

it('goes to the release whose id starts as typed, forward too', async () => {
  const { site, ids } = await siteWith([1], [2], [3]);
  await site.rollBack(ids[0].slice(0, 6).toUpperCase());
  expect(await site.weights()).toEqual([1, 1]);
  expect((await site.rollBack(ids[2])).warnings).toMatchObject([{ kind: 'rolled-back' }]);
  expect(await site.weights()).toEqual([3, 1]);
  await expect(site.rollBack('../x')).rejects.toThrow('no release "../x"');
  await expect(site.rollBack('')).rejects.toThrow('no release ""');
});

it('asks for more of an id that fits two releases', async () => {
  const { site, ids } = await siteWith([1]);
  const twin = JSON.stringify({ release: `${ids[0].slice(0, 15)}x`, time: '', note: '' });
  site.files.set('history.jsonl', strToU8(twin));
  await expect(site.rollBack(ids[0].slice(0, 4))).rejects.toThrow('Give more of the id');
});

it('takes one game back, sources and all, through the releases that changed it', async () => {
  const { site, ids } = await siteWith([1, 1], [2, 1], [3, 2], [3, 3]);
  const listed = await entriesFor(site.read, await site.history(), 'shop');
  expect(listed.map(({ release }) => release)).toEqual([ids[2], ids[1], ids[0]]);
  expect((await site.rollBack(undefined, 'shop')).id).toBe(buildRelease(mall(2, 3)).id);
  await site.rollBack(undefined, 'cafe');
  expect(await site.weights()).toEqual([2, 2]);
  await site.rollBack(undefined, 'shop');
  expect(await site.weights()).toEqual([1, 2]);
  await expect(site.rollBack(undefined, 'shop')).rejects.toThrow('no earlier release of shop');
});

it('does not undo one game’s rollback with a rollback of all', async () => {
  const { site } = await siteWith([1, 1], [2, 1], [2, 2]);
  await site.rollBack(undefined, 'shop');
  await site.rollBack();
  expect(await site.weights()).toEqual([1, 1]);
});

it('does not return to what was taken back once its target has been pruned', () => {
  const entries = [{ release: 'c', game: 'shop', backTo: 'a' }, { release: 'b' }];
  expect(wayBack({ entries }, 'shop')).toEqual(['c']);
});

it('refuses a release that has lost a file', async () => {
  const { site, ids } = await siteWith([1], [2]);
  const pack = (await Release.open(site.read, ids[0])).fileOf('shop/tables');
  site.files.set(pack, strToU8('{}'));
  await expect(site.rollBack()).rejects.toThrow(`${pack} is damaged`);
});

it('refuses a release that the site’s newer code cannot run', async () => {
  const { site, ids } = await siteWith([1], [2]);
  const newer = memorySite((runtime) => delete runtime.folders.shop.schemas.recipes);
  for (const [file, bytes] of newer.files) site.files.set(file, bytes);
  await expect(site.rollBack()).rejects.toThrow(
    `cannot run release ${ids[0]}.\n  shop/recipes.json: the site does not know the schema "recipes".`,
  );
});

it('mends a damaged pointer with the last release', async () => {
  const { site } = await siteWith([1], [2]);
  site.files.set('release.json', strToU8('{"rele'));
  await site.rollBack();
  expect(await site.weights()).toEqual([2, 1]);
});
