import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { SITE } from '../../bench/browser.ts';
import { editServer } from '../../cli/serve/edit-server.ts';
import { listen } from '../../cli/serve/listen.ts';
import { EditorPage } from '../../e2e/pages/editor-page.ts';

async function shipTwoAndPrepareThird(page: Page, site: string): Promise<void> {
  const editor = await EditorPage.open(page, { site, doc: 'lawn-defense/plants' });
  const publish = async (note: string): Promise<void> => {
    await editor.command('Ship an update');
    await page.getByRole('textbox', { name: 'Notes' }).fill(note);
    await page.getByRole('button', { name: 'Save and publish' }).click();
    await page.locator('.release-entry[aria-current]', { hasText: note }).waitFor();
  };
  await editor.editCell('peashooter', 'cost', '90');
  await publish('Cheaper peashooters, for a gentler first night');
  await editor.openFile('hex-defense/towers.json');
  await editor.editCell('TA', 'range', '4');
  await publish('The first tower reaches further');
  await editor.openFile('hex-defense/towers.json');
  await editor.editCell('TA', 'damage', '28');
  await editor.editCell('TA', 'orePerShot', '0.08');
  await editor.openFile('lawn-defense/plants.json');
  await editor.editCell('sunflower', 'cost', '40');
  await editor.command('Ship an update');
  await page.getByText('Saves 2 files').waitFor();
  await page.getByRole('textbox', { name: 'Notes' }).blur();
  await editor.toast.waitFor({ state: 'hidden' });
}

/** It works on copies of the content and the site, since it publishes. */
export async function photographRelease(page: Page): Promise<void> {
  const [checkout, pages, picture] = [resolve(), resolve(SITE), resolve('docs/pictures/release.jpg')];
  const scratch = await mkdtemp(join(tmpdir(), 'diorama-release-'));
  await cp('content', join(scratch, 'content'), { recursive: true });
  await cp(pages, join(scratch, 'dist'), { recursive: true });
  // The panel names the site folder as it is seen from here.
  process.chdir(scratch);
  const server = editServer(pages, 'content', 'dist');
  try {
    await page.setViewportSize({ width: 1500, height: 660 });
    await page.emulateMedia({ colorScheme: 'dark' });
    await shipTwoAndPrepareThird(page, await listen(server, 0));
    await page.locator('release-view').screenshot({ path: picture, type: 'jpeg', quality: 90 });
  } finally {
    server.close();
    server.closeAllConnections();
    process.chdir(checkout);
    await rm(scratch, { recursive: true });
  }
}
