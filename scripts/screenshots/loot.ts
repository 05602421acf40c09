// The pictures of the Loot view: the README's first, and that of docs/designers/loot.md.
import type { Page } from '@playwright/test';
import { takePicture } from './picture.ts';

async function openLoot(page: Page, site: string, row: string): Promise<void> {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto(`${site}editor.html?test=1#doc=hex-defense/loot_tables&row=${row}`);
  await page.getByRole('button', { name: 'Loot', exact: true }).click();
}

async function typeWeight(page: Page, name: string, weight: number): Promise<void> {
  await page.getByRole('textbox', { name: `Weight of ${name}`, exact: true }).fill(String(weight));
  await page.keyboard.press('Enter');
  await page.getByRole('slider', { name: `Weight of ${name}` }).focus();
}

/** Pictures are painted one by one, when the page is idle. */
async function picturesPainted(page: Page): Promise<void> {
  await page.locator('.loot-odds img').nth(8).waitFor({ timeout: 120_000 });
}

export async function photographLootInPlay(
  page: Page,
  site: string,
  moment: { bot: string; ticks: number },
): Promise<void> {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openLoot(page, site, 'BASE_TOWERS');
  await picturesPainted(page);
  await page.keyboard.press('F5');
  await page.locator('game-panel [data-state]', { hasText: 'tick' }).waitFor();
  const [, game] = page.frames();
  await game?.evaluate(({ bot, ticks }) => window.diorama?.autoplay(bot, ticks), moment);
  await game?.addStyleTag({ content: '.notices { display: none }' });
  await typeWeight(page, 'TA', 25);
  await typeWeight(page, 'NI', 60);
  await takePicture(page, 'editor');
}

export async function photographLoot(page: Page, site: string): Promise<void> {
  await page.emulateMedia({ colorScheme: 'light' });
  await openLoot(page, site, 'DRAFT_LEVEL_3');
  await page.getByRole('button', { name: 'Entries of BASE_TOWERS level 3' }).click();
  await page.getByRole('button', { name: '1,000 rolls' }).click();
  await typeWeight(page, 'BASE_TOWERS level 3', 25);
  await picturesPainted(page);
  await takePicture(page.locator('document-panel'), 'loot');
}
