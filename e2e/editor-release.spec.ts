import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, SITE, test as base } from './support/fixtures.ts';
import { serveSite } from './support/static-server.ts';

const TOWERS = 'hex-defense/towers.json';

const test = base.extend<{ scratch: string }>({
  scratch: async ({ browserName: _browserName }, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'diorama-release-'));
    await use(folder);
    await rm(folder, { recursive: true });
  },
});

function panelOf(page: Page) {
  const panel = page.locator('release-view');
  return {
    panel,
    step: (name: string) => panel.getByRole('group', { name }),
    button: (name: string) => panel.getByRole('button', { name, exact: true }),
    notes: panel.getByRole('textbox', { name: 'Notes' }),
    status: panel.getByRole('status'),
    current: panel.locator('.release-entry[aria-current]'),
  };
}

async function servedBy(site: string): Promise<string> {
  return JSON.parse(await readFile(join(site, 'content/release.json'), 'utf8')).release;
}

test('on disk, the panel saves, publishes, previews and rolls back', async ({ page, context, scratch }) => {
  const [content, site] = [join(scratch, 'content'), join(scratch, 'site')];
  await cp('content', content, { recursive: true });
  const hopeless = { id: 'idle-wins', bot: 'idle', seeds: '1..2', min: 1 };
  await writeFile(
    join(content, 'hex-defense/targets.json'),
    JSON.stringify({ $schema: '../../schemas/targets.schema.json', version: 1, rows: [hopeless] }),
  );
  const server = spawn(
    process.execPath,
    ['scripts/run.js', 'e2e/support/edit-host.ts', SITE, content, site],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  try {
    const url = String(await once(server.stdout, 'data')).trim();
    const editor = await EditorPage.open(page, { site: url });
    const { panel, step, button, notes, status, current } = panelOf(page);
    await page.getByRole('button', { name: 'Ship an update' }).click();
    await expect(panel).toContainText(`diorama build --out ${site}`);
    await expect(button('Publish')).toBeDisabled();

    await cp(SITE, site, { recursive: true });
    const first = await servedBy(site);
    await editor.openFile(TOWERS);
    await editor.editCell('TA', 'damage', '4321');
    await editor.command('Ship an update');
    await expect(notes).toHaveValue(/damage: [\d.]+ → 4321/i);
    await expect(step('Download')).toContainText(/kB for Hex Defense/);
    await expect(status).toContainText('Saves 1 file');
    await button('Check').click();
    await expect(step('Targets')).toContainText('1 of 1 missed');
    await expectAccessible(page);

    await notes.fill('<b>Harder</b> hits');
    await button('Save and publish').click();
    await expect(editor.dialog).toContainText('This misses 1 target');
    expect(await servedBy(site)).toBe(first);
    await editor.dialog.getByRole('button', { name: 'Publish anyway' }).click();
    await expect(current).toContainText('<b>Harder</b> hits');
    await expect(status).toHaveText('The site already serves this content.');
    expect(await readFile(join(content, TOWERS), 'utf8')).toContain('"damage": 4321');
    const second = await servedBy(site);
    expect(second).not.toBe(first);

    const preview = await context.newPage();
    const link = await panel.getByRole('link', { name: `Play ${first.slice(0, 8)}` }).getAttribute('href');
    const manifest = preview.waitForResponse(new RegExp(`/site/content/releases/${first}`));
    await preview.goto(link ?? '');
    await manifest;
    await expect(preview.getByRole('link', { name: /Hex Defense/ })).toHaveAttribute(
      'href',
      new RegExp(first),
    );
    await preview.close();

    await editor.command('Roll back the last release');
    await expect(editor.dialog).toContainText(/damage: 4321 → /i);
    await editor.dialog.getByRole('button', { name: 'Roll back' }).click();
    await expect(current).toContainText(`rolled back to ${first.slice(0, 8)}`);
    expect(await servedBy(site)).toBe(first);
    await expect(panel.locator('.release-notice')).toContainText('rolled back');
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expectAccessible(page, 'color-contrast');
  } finally {
    await page.close();
    if (server.kill()) await once(server, 'exit');
  }
});

test('on a static host, a release of one game and its rollback leave as zips', async ({ page, scratch }) => {
  await cp(SITE, scratch, { recursive: true });
  const first = await servedBy(scratch);
  const host = await serveSite(scratch);
  try {
    const editor = await EditorPage.open(page, { site: host.url, doc: 'hex-defense/towers' });
    const { panel, step, button, notes, status, current } = panelOf(page);
    const copyOver = async (start: Locator) => {
      const [download] = await Promise.all([page.waitForEvent('download'), start.click()]);
      const files = Object.entries(unzipSync(await readFile(await download.path())));
      expect(files.at(-1)?.[0]).toBe('content/release.json');
      for (const [file, bytes] of files) await writeFile(join(scratch, file), bytes);
      await editor.dialog.getByRole('button', { name: 'Done' }).click();
    };
    await editor.editCell('TA', 'damage', '503');
    // A cell would refuse this value.
    await page.evaluate(async () => {
      await window.dioramaEditor?.project.fetchGames();
      window.dioramaEditor?.project.edit('Break', [
        { file: 'lawn-defense/plants.json', op: 'set', path: ['rows', 0, 'cost'], value: -5 },
      ]);
    });
    await editor.command('Ship an update');
    await expect(step('Problems')).toContainText('1 error');
    await expect(status).toHaveText('Content with errors cannot be released.');
    await expect(button('Download the zip')).toBeDisabled();

    await panel.getByRole('combobox', { name: 'Games to release' }).selectOption('hex-defense');
    await expect(notes).toHaveValue(/^Hex Defense: .* → 503$/);
    await copyOver(button('Download the zip'));
    await expect(current).toContainText(/Hex Defense only.*→ 503/s);
    await expect(status).toHaveText('The site already serves this content.');

    await current.getByRole('button', { name: /^Compare/ }).click();
    await expect(editor.dialog.getByRole('listitem')).toHaveText([/→ 503$/]);
    await editor.dialog.getByRole('combobox', { name: 'To', exact: true }).selectOption('editor');
    await expect(editor.dialog.getByRole('listitem')).toHaveText([/→ 503$/, /→ -5/]);
    await page.keyboard.press('Escape');

    await button(`Roll back to ${first.slice(0, 8)}`).click();
    await copyOver(editor.dialog.getByRole('button', { name: 'Download the zip' }));
    await expect(current).toContainText('rolled back');
    expect(await servedBy(scratch)).toBe(first);
  } finally {
    await page.close();
    host.close();
  }
});
