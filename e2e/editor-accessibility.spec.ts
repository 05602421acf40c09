import type { Page } from '@playwright/test';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

type Stop = (editor: EditorPage, page: Page) => Promise<unknown>;

/** Every panel and dialog, each reached from the one before. A new one joins this list. */
const TOUR: Record<string, Stop> = {
  welcome: async (_, page) => page.getByRole('button', { name: 'Tune a table' }).waitFor(),
  async 'loot table and inspector'(editor, page) {
    await page.getByRole('button', { name: 'Tune a table' }).click();
    await editor.choose('loot_tables');
    await editor.cell('DRAFT_LEVEL_3', 'entries').click();
    await editor.editField('Entry 1 Weight', '33');
  },
  async 'reference picker'(editor) {
    await editor.openFile('hex-defense/recipes.json');
    await editor.cell('TOWER_SILVER', 'inputs').click();
    await editor.inspector.getByRole('button', { name: /^Stack 1 Item/ }).click();
  },
  async 'a model'(editor, page) {
    await editor.openFile('monster-block/assets/bolt-animated.glb');
    await page.locator('asset-view').getByRole('heading', { name: 'Clips' }).waitFor();
  },
  async 'uses before a deletion'(editor, page) {
    await editor.openFile('hex-defense/towers.json');
    await editor.cell('NU', 'id').click();
    await page.keyboard.press('Shift+Delete');
  },
  async 'problems in a table'(editor, page) {
    await page.keyboard.press('Shift+Delete');
    await editor.dialog.getByRole('button', { name: 'Delete anyway' }).click();
    await editor.problems.last().click();
  },
  async 'JSON, history and output'(editor, page) {
    await page.getByRole('tab', { name: 'History' }).click();
    await page.getByRole('tab', { name: 'Output' }).click();
    await editor.showJson();
  },
  async 'form, tree and node of a scene'(editor, page) {
    await page.keyboard.press('ControlOrMeta+z');
    await page.getByRole('tab', { name: 'Inspector' }).click();
    await editor.openFile('hex-defense/scenes/towers/crossbow.json');
    await page.locator('scene-tree [data-node="plinth"]').click();
    await page.getByRole('button', { name: 'Form', exact: true }).click();
    await page.locator('form-view .member .fold').nth(1).click();
  },
  menu: (_, page) => page.getByRole('button', { name: 'File', exact: true }).click(),
  palette: (_, page) => page.keyboard.press('F1'),
  shortcuts: (editor) => editor.command('Keyboard shortcuts'),
  rename: (editor) => editor.command('Rename or move file'),
  'setup options': (editor) => editor.command('Setup options'),
  async game(editor) {
    await editor.openFile('hex-defense/materials.json');
    await editor.grid.getByRole('rowheader').first().click();
    await editor.play();
  },
};

test('every panel and dialog is accessible, in both themes', async ({ page }) => {
  test.slow();
  const editor = await EditorPage.open(page);
  for (const [name, visit] of Object.entries(TOUR)) {
    await test.step(name, async () => {
      await visit(editor, page);
      await expectAccessibleInBothThemes(page);
      if (await editor.dialog.isVisible()) await page.keyboard.press('Escape');
      await expect(editor.dialog).toHaveCount(0);
    });
  }
});
