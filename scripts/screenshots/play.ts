import type { Page } from '@playwright/test';
import { EditorPage } from '../../e2e/pages/editor-page.ts';
import { takePicture } from './picture.ts';

export async function photographPlay(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1700, height: 1000 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const editor = await EditorPage.open(page, { site, doc: 'lawn-defense/plants' });
  const frame = await editor.play();
  await frame.evaluate(() => window.diorama?.autoplay('casual', 7000));
  await page.getByRole('slider', { name: 'Timeline' }).fill('5600');
  await editor.editCell('peashooter', 'cost', '150');
  await page.getByRole('button', { name: 'What if' }).click();
  await page.locator('.refusals').waitFor();
  await takePicture(page, 'play');
}
