import type { Page } from '@playwright/test';
import { diorama } from './support/command-line.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

const button = (page: Page, name: string) =>
  page.locator('seeds-view').getByRole('button', { name, exact: true });
const tiles = (page: Page) => page.locator('.seed-tile');
const answer = (page: Page) => page.locator('.seed-answer[data-state=done]');

async function enter(page: Page, name: string, text: string) {
  await page.locator('seeds-view').getByLabel(name, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('a seed is searched for, opened, baked and played', async ({ page }) => {
  const search =
    'seeds hex-defense --seeds 1..300 --where ore>=260 --sort routeLength --descending --workers 1';
  const {
    matched,
    maps: [best, next],
  } = diorama(search.split(' '));
  const editor = await EditorPage.open(page);
  await page.getByRole('button', { name: 'Preview maps' }).click();
  await page.getByLabel('Game of the maps').selectOption('hex-defense');
  await enter(page, 'Seeds', '1..300');
  await enter(page, 'Ore at least', '260');
  await page.getByLabel('Sort', { exact: true }).selectOption('routeLength');
  await expect(answer(page)).toContainText(`${matched} of 300 maps`);
  await expect(tiles(page).first()).toHaveAttribute('data-seed', best.seed);
  await expect(tiles(page).first()).toContainText(`${best.metrics.routeLength} steps`);
  await expectAccessible(page);

  await page.getByRole('listbox', { name: 'Maps' }).focus();
  for (const key of ['c', 'ArrowRight', 'c']) await page.keyboard.press(key);
  await expect(editor.dialog).toContainText(`Seed ${best.seed} and seed ${next.seed}`);
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press('Escape');
  for (const key of ['Home', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByLabel('Viewed seed')).toHaveValue(best.seed);

  await editor.command('Go to Seeds');
  await button(page, 'Bake…').click();
  await editor.dialog.getByRole('button', { name: 'Bake', exact: true }).click();
  await expect(page).toHaveURL(new RegExp(`doc=hex-defense/scenes/seed-${best.seed}`));
  const frame = await editor.play('F6');
  expect(await frame.evaluate(() => window.diorama?.replay().setup.level)).toBe(`seed-${best.seed}`);
  await expect(page.locator('.viewport-foot')).toContainText(`${best.metrics.routeLength} steps`);
});

test('the gallery cancels a search, follows the generator, and keeps its pins', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.emulateMedia({ colorScheme: 'dark' });
  const editor = await EditorPage.open(page);
  await editor.command('Go to Seeds');
  await page.getByLabel('Game of the maps').selectOption('monster-block');
  await button(page, 'Daily').click();
  await expect(tiles(page).first()).toContainText(/\d{4}-\d\d-\d\d\s*Today/);

  await page.getByLabel('Game of the maps').selectOption('hex-defense');
  await enter(page, 'Seeds', '9..1');
  await expect(page.locator('seeds-view .banner')).toContainText('runs backwards');
  await enter(page, 'Seeds', '1..100000');
  await button(page, 'Cancel').click();
  await expect(page.locator('.seed-answer')).toContainText(/Cancelled after [\d,]+ of 100,000/);
  await page.getByRole('listbox', { name: 'Maps' }).focus();
  await page.keyboard.press('End');
  await expect(page.locator('[data-seed="100000"]')).toBeInViewport();
  expect(await tiles(page).count()).toBeLessThan(100);
  for (const key of ['p', 'l']) await page.keyboard.press(key);
  await expect(editor.toast).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /index\.html\?game=hex-defense&level=island&map=100000$/,
  );

  await page.reload();
  await page.getByLabel('Game of the maps').selectOption('hex-defense');
  await button(page, 'Pinned').click();
  await expect(answer(page)).toContainText('1 map measured');
  await expectAccessible(page, 'color-contrast');
  await page.evaluate(() =>
    window.dioramaEditor?.project.edit('No rocks', [
      { file: 'hex-defense/scenes/island.json', op: 'set', path: ['nodes', 1, 'rockShare'], value: 0 },
    ]),
  );
  await expect(page.locator('.seed-constant', { hasText: 'Rocks' })).toContainText('always 0 hexes');
  await button(page, 'Play').click();
  await expect(editor.game.getByLabel('Seed', { exact: true })).toHaveValue('100000');
});
