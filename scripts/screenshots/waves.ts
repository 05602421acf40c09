// The pictures of docs/designers/waves-and-tiers.md.
import type { Page } from '@playwright/test';

async function take(page: Page, name: string, lastPicture: string): Promise<void> {
  await page.locator(lastPicture).waitFor({ timeout: 120_000 });
  // Pictures are drawn one by one, when the page is idle.
  await page.waitForTimeout(6000);
  await page
    .locator('document-panel')
    .screenshot({ path: `docs/pictures/${name}.jpg`, type: 'jpeg', quality: 85 });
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
