import { readFile } from 'node:fs/promises';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

const TOWERS = 'hex-defense/towers.json';

test('a table goes out to a spreadsheet, and its changes come back in one step', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  await expect(editor.grid).toBeVisible();
  const original = await editor.text(TOWERS);
  const exported = async (format: string) => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      editor.command(`Export table as ${format}`),
    ]);
    expect(download.suggestedFilename()).toBe(`towers.${format.toLowerCase()}`);
    return readFile(await download.path());
  };
  const choose = async (name: string, data: string | Buffer) => {
    await page.getByRole('button', { name: 'Import or export' }).click();
    const item = page.getByRole('menuitem', { name: 'Import table' });
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), item.click()]);
    await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(data) });
  };
  const importButton = editor.dialog.getByRole('button', { name: 'Import', exact: true });

  await choose('towers.xlsx', await exported('XLSX'));
  await expect(editor.dialog).toContainText('The table already holds these values.');
  await page.keyboard.press('Escape');

  const [header = '', first = '', ...others] = String(await exported('CSV')).split('\r\n');
  const withDamage = (damage: string) =>
    first.split(',').with(header.split(',').indexOf('damage'), damage).join(',');
  await choose('broken.csv', [header, withDamage('#REF!'), ...others].join('\n'));
  await expect(editor.dialog).toContainText(/Row 2, column \w \(damage\)\s+This cell holds the error #REF!/);
  await expect(importButton).toBeDisabled();
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await choose('tuned.csv', [header, withDamage('4321'), first.replace(/^\w+/, 'TWIN')].join('\n'));
  await expect(editor.dialog.getByRole('status')).toContainText('changes 1 value and adds 1 row');
  await expect(editor.dialog.getByRole('listitem').first()).toContainText(/damage\s+\d+\s+4,?321/);
  await expectAccessibleInBothThemes(page);
  const removal = editor.dialog.getByRole('checkbox', { name: /^Remove the \d+ rows/ });
  await removal.check();
  await expect(editor.dialog).toContainText('This would break hex-defense/');
  await expect(importButton).toBeDisabled();
  await removal.uncheck();
  expect(await editor.text(TOWERS)).toBe(original);

  await importButton.click();
  await expect(editor.cell('TA', 'damage')).toHaveText(/4,?321/);
  expect(await editor.text(TOWERS)).toContain('"id": "TWIN"');
  expect(await editor.steps()).toEqual(['Import tuned.csv']);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.text(TOWERS)).toBe(original);
});
