import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { HexPage } from './pages/hex-page.ts';

const lessonOf = (page: Page) => page.getByRole('region', { name: 'Tutorial' });
const expectLesson = (page: Page, id: string) => expect(lessonOf(page)).toHaveAttribute('data-lesson', id);

function storedSave(page: Page, profile: string) {
  return page.evaluate(
    (key) =>
      new Promise((resolve) => {
        indexedDB.open('diorama-saves').addEventListener('success', ({ target }) => {
          const request = target.result.transaction('saves').objectStore('saves').get(key);
          request.addEventListener('success', () => resolve(request.result));
        });
      }),
    ['hex-defense', profile, 'save'],
  );
}

/** Clicks whatever the tutorial points at, once it points at a hex (`spot`) or a button (`frame`). */
async function follow(page: Page, kind: 'spot' | 'frame') {
  const { x, y, width, height } = await page
    .locator(`.hex-tutorial .pointer.${kind}`)
    .evaluate((pointer) => pointer.getBoundingClientRect().toJSON());
  await page.mouse.click(x + width / 2, y + height / 2);
}

async function goHome(game: HexPage) {
  await game.page.keyboard.press('F9');
  await game.press('Maps');
}

test('the tutorial leads through a round to its end, and a reload continues with the same rolls', async ({
  page,
}) => {
  const game = await HexPage.open(page);
  await expect(lessonOf(page)).toBeHidden();
  await goHome(game);
  await game.press('Tutorial');
  await expectLesson(page, 'route');
  await lessonOf(page).getByRole('button', { name: 'Next' }).click();
  for (const [placed, id] of ['miner', 'power', 'power', 'maze', 'maze'].entries()) {
    await expectLesson(page, id);
    await expect(page.locator('.tray button')).toHaveCount(placed);
    await follow(page, 'spot');
  }
  await expectLesson(page, 'end-build');
  await follow(page, 'frame');
  for (const id of ['keep-miner', 'keep-tower']) {
    await expectLesson(page, id);
    await follow(page, 'spot');
    await follow(page, 'frame');
  }
  for (const id of ['ore', 'speed']) {
    await expectLesson(page, id);
    await page.keyboard.press('Enter');
  }
  await page.evaluate(() => {
    while (window.diorama.state().phase === 'wave') window.diorama.step(1000);
  });
  expect((await game.state()).totals.kills).toBeGreaterThan(0);
  await expectLesson(page, 'walls');
  await lessonOf(page).getByRole('button', { name: 'Next' }).click();
  await game.press('Got it');
  await expect(lessonOf(page)).toBeHidden();

  await expect
    .poll(() => storedSave(page, 'test'))
    .toMatchObject({ progress: { tutorialDone: true }, runs: [{ figures: { wave: 2 } }] });
  expect(await storedSave(page, 'guest')).toBeUndefined();
  const left = await game.state();
  await page.reload();
  await page.evaluate(() => window.diorama.ready);
  await goHome(game);
  await game.press(/Continue/);
  await expect.poll(() => game.state()).toEqual(left);
});

test('a newcomer is taught unasked, by keys too, can skip it, and finds the same drafts after a reload', async ({
  page,
}) => {
  const drafts = page.locator('.tray button img');
  const names = () => drafts.evaluateAll((images) => images.map(({ alt }) => alt));
  await page.goto('index.html?game=hex-defense&map=1');
  await page.getByRole('button', { name: 'Play' }).click();
  await expectLesson(page, 'route');
  await page.keyboard.press('Enter');
  for (const count of [1, 2, 3]) {
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Space');
    await expect(drafts).toHaveCount(count);
  }
  const rolled = await names();
  await page.keyboard.press('KeyZ');
  await expectLesson(page, 'power');
  await expect
    .poll(async () => (await storedSave(page, 'guest'))?.runs?.[0].log.at(-1).command)
    .toEqual({ type: 'undo' });

  await page.goto('index.html?game=hex-defense&map=other');
  await expect(page.getByText('A new run replaces')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Continue/ }).click();
  await expectLesson(page, 'power');
  await expect(page).toHaveURL(/map=1\b/);
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Space');
  await expect.poll(names).toEqual(rolled);
  await lessonOf(page).getByRole('button', { name: 'Skip' }).press('Enter');
  await expect(lessonOf(page)).toBeHidden();
  await expect.poll(() => storedSave(page, 'guest')).toMatchObject({ progress: { tutorialDone: true } });
});
