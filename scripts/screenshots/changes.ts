import type { Page } from '@playwright/test';
import { EditorPage } from '../../e2e/pages/editor-page.ts';
import { takePicture } from './picture.ts';

export async function photographChanges(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1500, height: 900 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const editor = await EditorPage.open(page, { site, doc: 'lawn-defense/plants' });
  await editor.editCell('peashooter', 'cost', '125');
  await editor.openFile('lawn-defense/strings/en.json');
  const texts = {
    'plant.peashooter.2 in English': 'Repeater',
    'plant.peashooter.2 in Chinese': '',
    'game.title in Russian': 'Оборона {lawn}',
  };
  for (const [name, text] of Object.entries(texts)) {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  }
  await page.getByRole('button', { name: 'Put the missing ones first' }).click();
  await page.getByRole('tab', { name: 'Changes' }).click();
  await page.locator('.change').first().waitFor();
  await takePicture(page, 'changes');
}
