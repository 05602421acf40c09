// The picture of docs/designers/seeds.md.
import type { Page } from '@playwright/test';
import { takePicture } from './picture.ts';

export async function photographSeeds(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site}editor.html?test=1`);
  await page.getByRole('button', { name: 'Preview maps' }).click();
  await page.getByLabel('Game of the maps').selectOption('hex-defense');
  await page.locator('.seed-answer[data-state=done]').waitFor();
  await page.getByLabel('Route length at least').fill('140');
  await page.keyboard.press('Enter');
  await page.locator('.seed-tile').nth(1).click();
  await page.keyboard.press('p');
  await page.locator('.seed-filter.searching .chart-picture > svg').first().waitFor();
  await takePicture(page.locator('seeds-view'), 'seeds');
}
