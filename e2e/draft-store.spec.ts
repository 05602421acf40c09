import { openBare } from './support/bare-page.ts';
import { expect, test } from './support/fixtures.ts';

test('a draft from a newer editor is refused by name and never written over', async ({ page }) => {
  await openBare(page, 'editor/home/draft-store.ts');
  const newer = { version: 99, revision: 1, draft: [] };
  const { states, left } = await page.evaluate(async (stored) => {
    const drafts = new DraftStore('key', { saved: new Map(), files: new Map([['a.json', '{}']]) });
    await drafts.flush();
    window.raw = (method, ...values) =>
      new Promise((resolve) => {
        indexedDB.open('diorama-editor').addEventListener('success', ({ target }) => {
          const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
          const request = store[method](...values, 'key');
          request.addEventListener('success', () => resolve(request.result));
        });
      });
    await raw('put', stored);
    await drafts.flush();
    const afterWriting = drafts.state;
    await drafts.read();
    return { states: [afterWriting, drafts.state], left: await raw('get') };
  }, newer);
  const refusal = { type: 'failed', reason: expect.stringContaining('draft format 99') };
  expect(states).toEqual([refusal, refusal]);
  expect(left).toEqual(newer);
});
