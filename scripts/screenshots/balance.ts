import type { Page } from '@playwright/test';
import { BalancePage } from '../../e2e/pages/balance-page.ts';
import { EditorPage } from '../../e2e/pages/editor-page.ts';
import { takePicture } from './picture.ts';

export async function photographBalance(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1500, height: 1000 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const balance = new BalancePage(await EditorPage.open(page, { site, doc: 'hex-defense/towers' }));
  await balance.show('Runs');
  await balance.choose({ Bot: 'casual', Seeds: '1..40' });
  await balance.measure();
  await balance.view.getByRole('button', { name: 'Maximize or restore Balance' }).click();
  await balance.view.locator('.chart-picture > svg').nth(1).waitFor();
  await page.mouse.move(0, 0);
  await takePicture(page, 'balance');
}
