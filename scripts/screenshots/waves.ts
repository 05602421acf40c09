// The pictures of docs/designers/waves-and-tiers.md.
import type { Page } from '@playwright/test';
import { takePicture } from './picture.ts';

async function take(page: Page, name: string, lastPicture: string): Promise<void> {
  await page.locator(lastPicture).waitFor({ timeout: 120_000 });
  // Pictures are drawn one by one, when the page is idle.
  await page.waitForTimeout(6000);
  await takePicture(page.locator('document-panel'), name);
}

export async function photographWaves(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1700, height: 1000 });
  await page.emulateMedia({ colorScheme: 'light' });
  await page.goto(`${site}editor.html?test=1#doc=hex-defense/waves&row=wave-6`);
  await take(page, 'waves', '[data-wave="7"] .wave-bar img');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`${site}editor.html?test=1#doc=lawn-defense/plants`);
  await page.getByRole('button', { name: 'Tiers', exact: true }).click();
  await take(page, 'tiers', '.tier:last-child .tier-portrait img');
}
