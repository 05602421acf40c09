import { expect, expectAccessible, test } from './support/fixtures.ts';
import { downloadFrom, GAME, openHeld, stateOf } from './pages/monster-page.ts';

test.use({ viewport: { width: 480, height: 360 } });

test('a model that fails to load shows its stand-in, and says so', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  const triangles = () => page.evaluate(() => (window.diorama.step(0), window.diorama.stats().triangles));
  await openHeld(page);
  const withModel = await triangles();
  await page.route('**/*.glb', (route) => route.fulfill({ status: 404 }));
  await openHeld(page);
  await expect(page.getByText(/monster-animated\.glb failed to load/)).toBeVisible();
  await expect(page.getByText(/monster\.glb failed to load/)).toBeVisible();
  expect(await triangles()).not.toBe(withModel);
  await page.evaluate(() => window.diorama.autoplay('casual', 500));
  expect((await stateOf(page)).score).toBeGreaterThan(0);
});

test('a lost context stops the clock, and the round goes on when it is restored', async ({ page }) => {
  await page.goto(`${GAME}&map=1`);
  await page.getByRole('button', { name: 'Play' }).click();
  const graphics = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await graphics.evaluate((extension) => extension.loseContext());
  const dialog = page.getByRole('dialog', { name: /taken the graphics away/ });
  await expect(dialog).toBeVisible();
  const tick = async () => JSON.parse((await downloadFrom(page, 'Save replay')).bytes.toString()).endTick;
  const lostAt = await tick();
  await page.waitForTimeout(300);
  expect(await tick()).toBe(lostAt);

  const before = await page.getByRole('timer').innerText();
  await graphics.evaluate((extension) => extension.restoreContext());
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('timer')).not.toHaveText(before);
  await page.evaluate(() => window.resumeDrawing());
  // A flat picture would pack into far less.
  const pictureBytes = async () => (await page.screenshot({ style: '.overlay { display: none }' })).length;
  await expect.poll(pictureBytes, { timeout: 60_000 }).toBeGreaterThan(30_000);
});

test('without WebGL 2 the page says so', async ({ page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(`${GAME}&lang=ru`);
  await expect(page.getByRole('alert')).toContainText('Игре нужен WebGL 2');
});

for (const [game, retry] of [
  ['monster-block', 'Retry'],
  ['hex-defense', 'Restart this map'],
  ['lawn-defense', 'Restart'],
]) {
  test(`${game} holds no more geometries, textures or listeners after 20 restarts`, async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 240, height: 200 });
    await page.goto(`index.html?game=${game}&test=1`);
    await page.evaluate(() => window.diorama.ready);
    const inspector = await context.newCDPSession(page);
    const afterRestarts = async (count) => {
      const { geometries, textures } = await page.evaluate(
        async ([times, label]) => {
          for (let done = 0; done < times; done++) {
            window.diorama.autoplay('casual', 150);
            window.dispatchEvent(new Event('blur'));
            [...document.querySelectorAll('dialog button')]
              .find((button) => button.innerText.trim() === label)
              .click();
          }
          await new Promise(requestAnimationFrame);
          window.diorama.step(0);
          return window.diorama.stats();
        },
        [count, retry],
      );
      await inspector.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await inspector.send('Memory.getDOMCounters');
      return { geometries, textures, jsEventListeners };
    };
    const { jsEventListeners, ...onTheGpu } = await afterRestarts(1);
    expect(await afterRestarts(20)).toMatchObject(onTheGpu);
    // A request to the browser's store has listeners for as long as it is under way.
    await expect
      .poll(async () => (await afterRestarts(0)).jsEventListeners)
      .toBeLessThanOrEqual(jsEventListeners);
  });
}

test('language, sound and motion switch at once and persist, and a save goes out and back in', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openHeld(page, 'lang=zh-CN');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: '设置' }).click();
  await expect(page.getByRole('switch')).toBeChecked();
  await page.getByRole('combobox').selectOption('ru');
  await expect(page).toHaveTitle('Монстр-квартал');
  await page.getByRole('combobox').selectOption('en');
  const settings = page.getByRole('dialog', { name: 'Settings' });
  await settings.getByRole('switch').uncheck();
  await settings.getByRole('slider').fill('0.25');
  await settings.getByRole('button', { name: 'Mute' }).click();
  await expectAccessible(page);

  const save = JSON.parse((await downloadFrom(page, 'Export save')).bytes.toString());
  const importText = async (text) => {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Import save' }).click();
    await (
      await choosing
    ).setFiles({ name: 'save.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await importText('a shopping list');
  await expect(page.getByText('That file is not a save')).toBeVisible();
  const best = { score: 4321, seed: '1', options: {}, metrics: {} };
  await importText(JSON.stringify({ ...save, records: { city: { rounds: 1, best } } }));
  await expect(page.getByText('The save is imported')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(
    page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name: 'Settings' }),
  ).toBeFocused();

  await page.reload();
  await page.evaluate(() => window.diorama.ready);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Home' }).click();
  await expect(page.getByText('Your best 4,321')).toBeVisible();
  await page.getByRole('button', { name: 'Turn sound on' }).click();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(settings.getByRole('slider')).toHaveValue('0.25');
  await expect(settings.getByRole('switch')).not.toBeChecked();

  const restore = settings.getByRole('button', { name: 'Restore replaced save' });
  await restore.click();
  await expect(page.getByText('The replaced save is back')).toBeVisible();
  await expect(page.getByText('Your best 4,321')).toBeHidden();
  await restore.click();
  await expect(page.getByText('Your best 4,321')).toBeVisible();
});
