// Takes the launcher's cover and the pictures in docs/ from a production build: npm run screenshots
import { mkdir } from 'node:fs/promises';
import { withPage } from '../bench/browser.ts';

/** A moment of the `casual` bot's run in which a wave is in among the towers. */
const MOMENT = { seed: '1', ticks: 27_000 };
const JPEG = { type: 'jpeg', quality: 85 } as const;

await mkdir('docs/pictures', { recursive: true });

await withPage(async (page, site) => {
  await page.goto(`${site}index.html?game=hex-defense&map=${MOMENT.seed}&test=1`);
  await page.evaluate(async (ticks) => {
    await window.diorama?.ready;
    window.diorama?.autoplay('casual', ticks);
  }, MOMENT.ticks);
  await page.screenshot({ path: 'docs/pictures/hex-defense.jpg', ...JPEG });

  await page.setViewportSize({ width: 960, height: 540 });
  await page.addStyleTag({ content: '.overlay, .notices { display: none }' });
  for (let step = 0; step < 4; step++) await page.keyboard.press('r');
  await page.screenshot({ path: 'content/hex-defense/assets/cover.jpg', ...JPEG });
});

await withPage(async (page, site) => {
  await page.setViewportSize({ width: 1760, height: 940 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site}editor.html?test=1#doc=hex-defense/loot_tables&row=BASE_TOWERS`);
  await page.getByRole('grid').waitFor();
  await page.keyboard.press('F5');
  await page.locator('game-panel [data-state]', { hasText: 'tick' }).waitFor();
  await page.frames()[1]?.evaluate((ticks) => window.diorama?.autoplay('casual', ticks), MOMENT.ticks);
  await page.frames()[1]?.addStyleTag({ content: '.notices { display: none }' });
  await page.getByRole('textbox', { name: 'Entry 1 Weight', exact: true }).fill('25');
  await page.keyboard.press('Enter');
  await page.screenshot({ path: 'docs/pictures/editor.jpg', ...JPEG });
});
