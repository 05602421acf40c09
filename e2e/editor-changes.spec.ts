import { cp, readFile, writeFile } from 'node:fs/promises';
import { diorama } from './support/command-line.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, SITE, test } from './support/fixtures.ts';
import { serveSite } from './support/static-server.ts';

const RUSSIAN = 'hex-defense/strings/ru.json';

test('strings are translated side by side, and Changes says so and takes each back', async ({
  page,
}, info) => {
  // A site whose second release has lost a translation.
  const [folder, content] = [info.outputPath('site'), info.outputPath('content')];
  await Promise.all([cp(SITE, folder, { recursive: true }), cp('content', content, { recursive: true })]);
  const russian = await readFile(`${content}/${RUSSIAN}`, 'utf8');
  const release = (note: string) =>
    diorama(['release', '--content', content, '--site', folder, '--note', note]);
  await writeFile(`${content}/${RUSSIAN}`, `// Checked.\n${russian}`);
  release('Whole');
  await writeFile(`${content}/${RUSSIAN}`, russian.replace(/.*"action\.speed".*\n/, ''));
  release('Careless');
  const site = await serveSite(folder);
  const editor = await EditorPage.open(page, { site: site.url, doc: 'hex-defense/strings/ru' });
  const view = page.locator('strings-view');
  const box = (name: string) => view.getByRole('textbox', { name, exact: true });
  const [first, lines] = [view.locator('[data-id]').first(), page.locator('.change .words')];

  await expect(first).toContainText(/action\.speed.*Missing/s);
  expect(await view.locator('[data-id]').count()).toBeLessThan(80);
  await box('action.speed in Russian').fill('Темп {sped}');
  await page.keyboard.press('Enter');
  await expect(first).toContainText('Has {sped}, but English has {speed}.');
  await expect(view.getByRole('textbox', { name: /in Russian/ }).nth(1)).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('Go {speed}');
  await page.keyboard.press('Tab');
  await expect(view.getByRole('status')).toHaveText('');

  await view.getByRole('button', { name: 'Add string' }).click();
  await editor.dialog.getByLabel('Id').fill('hello');
  await editor.dialog.getByLabel('English').fill('<b>Hello</b>');
  await editor.dialog.getByLabel('Chinese').fill('你好');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(box('hello in English')).toBeFocused();
  await expect(view.getByRole('status')).toHaveText('1 missing');
  await view.getByRole('searchbox').fill('你好');
  await expect(view.getByRole('rowheader')).toHaveText(['hello']);

  await editor.openFile('hex-defense/towers.json');
  await editor.editCell('TA', 'damage', '501');
  await page.keyboard.press('Alt+Shift+8');
  await expect(lines).toHaveText(['hello added', 'action.speed added', 'hello added', /damage: \d+ → 501$/]);
  await lines.nth(1).click();
  await expect(box('action.speed in Russian')).toBeFocused();
  await expectAccessibleInBothThemes(page);

  await page.getByRole('button', { name: 'Since the release as opened' }).click();
  await editor.choose('Whole');
  await expect(lines.nth(1)).toHaveText(/^action\.speed text: “.*” → “Go \{speed\}”$/);
  await page
    .getByRole('button', { name: /^Revert hello/ })
    .first()
    .focus();
  // The focus stays in the list, on the line that moves up. The last line is the comment.
  for (const left of [3, 3, 2, 1, 0]) {
    const before = (await editor.steps()).length;
    await page.keyboard.press('Enter');
    await expect.poll(() => editor.steps()).toHaveLength(before + 1);
    await expect(lines).toHaveCount(left);
  }
  await expect(page.locator('changes-panel')).toContainText('Nothing differs from release');
  expect(await editor.text(RUSSIAN)).toBe(`// Checked.\n${russian}`);
  await page.close();
  site.close();
});
