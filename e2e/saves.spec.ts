import type { Page } from '@playwright/test';
import { openBare } from './support/bare-page.ts';
import { expect, test } from './support/fixtures.ts';

const SAVE = { format: 'diorama-save', version: 2, game: 'shop', records: {}, options: {}, progress: {} };

async function open(page: Page) {
  await openBare(page, 'runtime/stage/saves/saves.ts');
  await page.evaluate(async () => {
    window.saves = new Saves('shop');
    await saves.load();
    window.earn = () =>
      saves.change((save) => ({ ...save, progress: { coins: (save.progress.coins ?? 0) + 1 } }));
    window.refusalOf = (work) =>
      work.then(
        () => 'done',
        ({ refusal }) => refusal,
      );
    /** Asks the store itself, as another version of the page would. */
    window.raw = (method, ...values) =>
      new Promise((resolve) => {
        indexedDB.open('diorama-saves').addEventListener('success', ({ target }) => {
          const store = target.result.transaction('saves', 'readwrite').objectStore('saves');
          const request = store[method](...values, ['shop', 'guest', 'save']);
          request.addEventListener('success', () => resolve(request.result));
        });
      });
  });
}

test.beforeEach(({ page }) => open(page));

test('two tabs that write at once lose nothing, and profiles and games stay apart', async ({
  page,
  context,
}) => {
  const second = await context.newPage();
  await open(second);
  await Promise.all(
    [page, second].map((tab) => tab.evaluate(() => Promise.all(Array.from({ length: 10 }, earn)))),
  );
  const loaded = await page.evaluate(() =>
    Promise.all([new Saves('shop'), new Saves('shop', 'Ann'), new Saves('mine')].map((each) => each.load())),
  );
  expect(loaded.map(({ save }) => save.progress)).toEqual([{ coins: 20 }, {}, {}]);
});

test('an import keeps what it replaces and the levels that are gone, and a bad file changes nothing', async ({
  page,
}) => {
  const records = { gone: { rounds: 2, best: { score: 9, seed: 'я', options: {}, metrics: { kills: 1 } } } };
  const good = JSON.stringify({ ...SAVE, records });
  const bad = [
    good.slice(0, -9),
    good.replace('"rounds":2', '"rounds":"2"'),
    good.replace('"gone"', '"__proto__"'),
    '[]',
    good.replace('"shop"', '"mine"'),
    good.replace('"version":2', '"version":99'),
  ];
  const refusals = await page.evaluate(async (texts) => {
    await earn();
    const files = [...texts, new Uint8Array(20_000_001)].map((data) => new Blob([data]));
    return Promise.all(files.map((file) => refusalOf(saves.importFile(file))));
  }, bad);
  expect(refusals).toEqual([
    ...['Line 1', 'rounds must be a whole number', '__proto__', 'not a save'].map((words) => ({
      reason: 'save.not-a-save',
      values: { fault: expect.stringContaining(words) },
    })),
    { reason: 'save.other-game', values: { game: 'mine' } },
    { reason: 'save.too-new' },
    { reason: 'save.too-large' },
  ]);

  const [exported, restored] = await page.evaluate(async (text) => {
    await saves.importFile(new Blob([`\uFEFF${text}`]));
    await saves.importFile(await saves.exportFile());
    return [await (await saves.exportFile()).text(), await saves.restoreBackup()];
  }, good);
  expect(JSON.parse(exported)).toEqual(JSON.parse(good));
  expect(restored).toEqual({ ...SAVE, progress: { coins: 1 } });
});

test('an unreadable save is kept aside and exported, a newer one is left alone, and a failed write is reported', async ({
  page,
}) => {
  const broken = { ...SAVE, records: 7 };
  const [first, second, exported] = await page.evaluate(async (stored) => {
    await raw('put', stored);
    return [await saves.load(), await saves.load(), await (await saves.exportFile()).text()];
  }, broken);
  expect([first, second]).toEqual([true, false].map((keptAside) => ({ save: SAVE, keptAside })));
  expect(JSON.parse(exported).keptAside.map((text) => JSON.parse(text))).toEqual([broken]);

  const newer = { ...SAVE, version: 3, wings: true };
  const met = await page.evaluate(
    async ([stored, text]) => {
      await raw('put', stored);
      const attempts = [saves.load(), earn(), saves.importFile(new Blob([text]))];
      return [...(await Promise.all(attempts.map(refusalOf))), await raw('get')];
    },
    [newer, exported],
  );
  expect(met).toEqual([...Array.from({ length: 3 }, () => ({ reason: 'save.too-new' })), newer]);

  const full = await page.evaluate(async () => {
    await raw('delete');
    const { put } = IDBObjectStore.prototype;
    // A full store takes the request, and then gives up the whole transaction.
    IDBObjectStore.prototype.put = function (...values) {
      const request = put.apply(this, values);
      request.addEventListener('success', () => this.transaction.abort());
      return request;
    };
    return [await refusalOf(earn()), (await saves.load()).save];
  });
  expect(full).toEqual([{ reason: 'save.failed', values: { error: expect.stringMatching(/Abort/i) } }, SAVE]);
});
