import type { Page } from '@playwright/test';
import { EditorPage } from '../../e2e/pages/editor-page.ts';
import { takePicture } from './picture.ts';

export async function photographRecipes(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1760, height: 940 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const editor = await EditorPage.open(page, { site, doc: 'hex-defense/recipes' });
  await page.getByRole('button', { name: 'Graph', exact: true }).click();
  await page.getByRole('button', { name: 'Add recipe' }).click();
  for (const item of ['TOWER_VOLCANO', 'TOWER_SILVER']) await editor.choose(item);
  for (const item of ['TOWER_JADE', 'War Banner']) {
    await page.getByRole('button', { name: 'Add an input' }).click();
    await editor.choose(item);
  }
  await page.waitForFunction(() => !document.querySelector('recipes-view file-picture > .icon'));
  await takePicture(page.locator('document-panel'), 'recipes');
}
