import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipFiles } from '../runtime/content/archive.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test as base } from './support/fixtures.ts';

const TOWERS = 'hex-defense/towers.json';

const test = base.extend<{ scratch: string; disk: { site: string; path(file: string): string } }>({
  scratch: async ({ browserName: _browserName }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'diorama-editor-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
  /** The development server, on a copy of the content. */
  disk: async ({ scratch, page }, use) => {
    await cp('content', scratch, { recursive: true });
    const server = spawn(
      process.execPath,
      ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'],
      {
        env: { ...process.env, DIORAMA_CONTENT: scratch, NO_COLOR: '1', FORCE_COLOR: undefined },
        stdio: ['pipe', 'pipe', 'inherit'],
      },
    );
    let said = '';
    server.stdout.on('data', (chunk) => (said += chunk));
    try {
      const address = () => /http:\/\/127\.0\.0\.1:\d+\//.exec(said)?.[0];
      await expect.poll(address, { timeout: 60_000 }).toBeDefined();
      await use({ site: address() ?? '', path: (file) => join(scratch, file) });
    } finally {
      // It may still be fetching what its pictures need.
      await page.close();
      if (server.kill()) await once(server, 'exit');
    }
  },
});

async function downloadOf(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return download.path();
}

test('on disk, a save is a one-line diff, and a file that changed meanwhile is merged', async ({
  page,
  disk,
}) => {
  const read = (file = TOWERS) => readFile(disk.path(file), 'utf8');
  const withDamage = (text: string, damage: number) =>
    text.replace(/"damage": [\d.]+/, `"damage": ${damage}`);
  const original = `\uFEFF// Tuned on a Friday.\n${await read()}`.replaceAll('\n', '\r\n');
  await writeFile(disk.path(TOWERS), original);
  const editor = await EditorPage.open(page, { site: disk.site, doc: 'hex-defense/towers' });

  // What is still being typed is saved too.
  await editor.cell('TA', 'damage').click();
  await page.keyboard.type('1234');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.locator('.save-state')).toHaveText('All saved');
  await expect.poll(read).toBe(withDamage(original, 1234));
  await page.keyboard.press('Escape');

  // Of four changes on disk, only the one that was made here too is asked about.
  const pulled = original
    .replace('Friday', 'Monday')
    .replace(/"range": [\d.]+/, '"range": 4.5')
    .replace(/"speed": [\d.]+/, '"speed": 17');
  const merged = pulled.replace(/"orePerShot": [\d.]+/, '"orePerShot": 0.5');
  await editor.editCell('TA', 'damage', '55');
  await editor.editCell('TA', 'orePerShot', '0.5');
  await writeFile(disk.path(TOWERS), withDamage(pulled, 66));
  await page.keyboard.press('ControlOrMeta+s');
  await expect(editor.dialog.getByRole('radiogroup')).toHaveText([/damage.*Yours: 55.*on disk: 66/s]);
  await expectAccessibleInBothThemes(page);
  await editor.dialog.getByRole('button', { name: 'Merge' }).click();
  await editor.dialog.getByRole('radio', { name: 'Yours: 55' }).check();
  expect(await read()).toBe(withDamage(pulled, 66));
  await editor.dialog.getByRole('button', { name: 'Merge' }).click();
  await expect.poll(read).toBe(withDamage(merged, 55));

  // Broken text can be saved, and the history shows that no save has reloaded the page.
  await editor.showJson();
  await editor.typeAfterInJson('"damage": 55', ',');
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(read).toBe(merged.replace(/"damage": [\d.]+/, '"damage": 55,'));
  expect(await editor.steps()).toHaveLength(5);

  // The draft was made on text that does not parse, so the question is about the whole file.
  await page.keyboard.press('ControlOrMeta+z');
  await editor.draftKept();
  await writeFile(disk.path(TOWERS), withDamage(merged, 88));
  await page.reload();
  await expect(editor.dialog).toContainText(/The whole file.*"damage": 55.*"damage": 88/s);
  await editor.dialog.getByRole('button', { name: 'Choose all on disk' }).click();
  await editor.dialog.getByRole('button', { name: 'Merge' }).click();
  await expect(editor.cell('TA', 'damage')).toHaveText('88');
});

test('content goes out as a zip and back in, after a question', async ({ page, scratch }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  const importZip = async (path: string) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.command('Import content')]);
    await chooser.setFiles(path);
  };
  await editor.editCell('TA', 'damage', '501');
  const zip = await downloadOf(page, () => editor.command('Export content'));
  const exported = unzipFiles(await readFile(zip));
  expect(exported.get(TOWERS)).toBe(await editor.text(TOWERS));
  expect(exported.has('lawn-defense/plants.json')).toBe(true);

  await editor.editCell('TA', 'damage', '502');
  await writeFile(join(scratch, 'broken.zip'), 'not a zip');
  await importZip(join(scratch, 'broken.zip'));
  await expect(editor.toast).toContainText('This is not a zip file');
  await importZip(zip);
  await expect(editor.dialog).toContainText('replaced, with your unsaved work');
  await editor.dialog.getByRole('button', { name: 'Change 1 file' }).click();
  await expect(editor.cell('TA', 'damage')).toHaveText('501');
});

test('a game is fetched when its folder is opened, or a draft has work in it', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  const unchecked = page.locator('problems-panel .unchecked');
  await expect(unchecked).toContainText('lawn-defense, monster-block');
  await page.getByRole('tree', { name: 'Files' }).press('End');
  await page.locator('[role=treeitem][data-path="lawn-defense"]').click();
  await page.locator('[role=treeitem][data-path="lawn-defense/zombies.json"]').click();
  await expect(unchecked).toContainText('open them: monster-block.');
  await editor.editCell('flag', 'health', '777');
  await editor.command('Close tab');
  await expect(page).toHaveURL(/towers/);

  await editor.reload();
  expect(await editor.text('lawn-defense/zombies.json')).toContain('"health": 777');
  await unchecked.getByRole('button', { name: 'Check all games' }).click();
  await expect(page.locator('problems-panel')).toHaveText('No problems.');
});

test('a second tab asks before it replaces the first tab’s draft', async ({ page, context }) => {
  const first = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  const second = await EditorPage.open(await context.newPage(), { doc: 'hex-defense/towers' });
  await first.editCell('TA', 'damage', '601');
  await first.draftKept();
  await second.editCell('TA', 'damage', '602');
  await expect(second.page.getByText('Another tab has changed the draft')).toBeVisible();
  await first.reload();
  await expect(first.cell('TA', 'damage')).toHaveText('601');
  await second.page.getByRole('button', { name: 'Take the other tab’s draft' }).click();
  await expect(second.cell('TA', 'damage')).toHaveText('601');
});

test('a full store is reported, and editing goes on', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  await editor.editCell('TA', 'damage', '701');
  await expect(page.getByText('This browser’s storage is full')).toBeVisible();
  const zip = await downloadOf(page, () => page.getByRole('button', { name: 'Export your work' }).click());
  expect(unzipFiles(await readFile(zip)).get(TOWERS)).toContain('"damage": 701');
});

test('a blocked store is reported, and the editor still opens', async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    IDBFactory.prototype.open = deny;
    Object.defineProperty(window, 'localStorage', { get: deny });
  });
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  await expect(page.getByText('This browser’s storage is blocked')).toBeVisible();
  await editor.editCell('TA', 'damage', '702');
  await expect(editor.cell('TA', 'damage')).toHaveText('702');
});
