import type { Locator, Page } from '@playwright/test';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';

const LOOT = 'hex-defense/loot_tables.json';
const TOWERS = 'hex-defense/towers.json';
const RECIPES = 'hex-defense/recipes.json';

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Leaves the button down, so that a test can look or press Escape before it lets go. */
async function dragBy(locator: Locator, x: number, y: number) {
  const { mouse } = locator.page();
  await locator.hover();
  const box = await locator.boundingBox();
  if (!box) throw new Error('There is nothing to drag.');
  await mouse.down();
  await mouse.move(box.x + box.width / 2 + x, box.y + box.height / 2 + y, { steps: 6 });
}

test('a recipe and a loot weight are tuned by keyboard alone', async ({ page }) => {
  const editor = await EditorPage.open(page);
  await press(page, 'ControlOrMeta+p');
  await page.keyboard.type('BASE_TOWERS\n');
  await expect(page).toHaveURL(/#doc=hex-defense\/loot_tables&row=BASE_TOWERS$/);
  await expect(editor.grid).toBeFocused();
  await press(page, 'End', 'ArrowLeft', 'Enter', 'Tab');
  await page.keyboard.type('1,5\n');
  expect(await editor.text(LOOT)).toContain('{ "item": "TA", "weight": 1.5 }');
  await press(page, 'Alt+ArrowDown');
  await expect(editor.field('Entry 2 Weight')).toHaveValue('1.5');
  await press(page, 'Escape');
  await expect(editor.grid).toBeFocused();

  await press(page, 'Alt+Shift+Digit1', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(page.getByRole('grid', { name: RECIPES })).toBeFocused();
  await press(page, 'Tab', 'Enter');
  await page.keyboard.type('TO\n');
  await expect(editor.cell('TOWER_SILVER', 'inputs')).toHaveText(/^\s*TO/);
  await press(page, 'Shift+F10', 'End', 'Enter');
  await expect(page).toHaveURL(/towers&row=TO$/);

  await press(page, 'Alt+Shift+BracketLeft');
  await expect(page).toHaveURL(/recipes&row=TOWER_SILVER$/);
  await press(page, 'Alt+Shift+BracketRight');
  await expect(page).toHaveURL(/towers&row=TO$/);
  await expect(page.getByRole('grid', { name: TOWERS })).toBeFocused();
});

test('cells are typed, and a refused entry stays to be mended', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  await editor.editCell('TA', 'damage', '12*');
  await expect(editor.toast).toContainText('is not a number');
  await page.keyboard.type('1.5');
  await press(page, 'Tab');
  await expect(editor.cell('TA', 'damage')).toHaveText('18');
  await page.keyboard.type('pu\n');
  await expect(editor.cell('TA', 'damageType')).toHaveText('pure');
  await press(page, 'Tab', '2', 'Enter', '9', 'Escape');
  await expect(editor.grid.getByRole('row').nth(1).locator('.computed').first()).toHaveText('36');

  await editor.cell('TE', 'range').click();
  await page.keyboard.type('7');
  await editor.cell('TO', 'range').click();
  await press(page, 'Delete');
  await expect(editor.cell('TO', 'range')).toHaveClass(/default/);
  expect(await editor.steps()).toEqual([
    'Set damage of TA',
    'Set damage type of TA',
    'Set rate of TA',
    'Set range of TE',
    'Clear range of TO',
  ]);
  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('button', { name: 'As opened' }).click();
  await expect(page.locator('.save-state')).toHaveText('Same as the release');
});

test('rows are added, duplicated, dragged and deleted, and one in use lists its uses first', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  const expectFirstIds = async (...ids: string[]) => {
    for (const [index, id] of ids.entries())
      await expect(editor.grid.getByRole('rowheader').nth(index)).toHaveText(id);
  };
  await editor.cell('TA', 'id').click();
  await press(page, 'Shift+ArrowDown', 'ControlOrMeta+d');
  await editor.dialog.getByRole('button', { name: 'Share them' }).click();
  await press(page, 'Alt+ArrowUp');
  await expectFirstIds('TA', 'TA-2', 'TE-2', 'TE');
  await dragBy(editor.cell('TE-2', 'id').locator('.grip'), 0, -64);
  await page.mouse.up();
  await expectFirstIds('TA-2', 'TE-2', 'TA', 'TE');
  await press(page, 'Shift+Delete');
  await expect(page.locator('.save-state')).toHaveText('Same as the release');

  await page.getByRole('button', { name: 'Add row' }).click();
  await expectFirstIds('TA', 'new-tower', 'TE');
  await editor.cell('TA', 'id').click();
  await press(page, 'Shift+Delete');
  await expect(editor.dialog).toContainText('BASE_TOWERS entry 1 item');
  await editor.dialog.getByRole('button', { name: 'Delete anyway' }).click();
  await expect(editor.problems.first()).toContainText('needs "TA"');
});

test('the inspector scrubs in one step, edits several rows, switches a type, copies and reverts', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers', row: 'TA' });
  const before = await editor.field('Damage').inputValue();
  await dragBy(editor.field('Damage'), 60, 0);
  await expect(editor.field('Damage')).not.toHaveValue(before);
  await press(page, 'Escape');
  await page.mouse.up();
  await expect(editor.field('Damage')).toHaveValue(before);
  await dragBy(editor.field('Damage'), 60, 0);
  await page.mouse.up();
  expect(await editor.steps()).toEqual(['Set damage of TA']);
  await editor.inspector.getByRole('button', { name: `Revert Damage to ${before}` }).click();
  await expect(editor.field('Damage')).toHaveValue(before);

  await editor.inspector.getByRole('button', { name: 'Type: Shoot' }).click();
  await editor.choose('Sweep');
  await expect(editor.field('Sector')).toBeVisible();
  await editor.inspector.getByRole('button', { name: 'Add behaviour' }).click();
  await editor.choose('Poison');
  await expect(editor.cell('TA', 'behaviours')).toHaveText(/Sweep\s*Poison/);

  await editor.editField('Range', '9');
  await editor.field('Range').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Copy value' }).click();
  await editor.cell('TE', 'id').click({ modifiers: ['ControlOrMeta'] });
  await expect(editor.field('Range')).toHaveAttribute('placeholder', 'Mixed');
  await editor.field('Damage').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Paste value' }).click();
  for (const id of ['TA', 'TE']) await expect(editor.cell(id, 'damage')).toHaveText('9');
});

test('renaming an id or a file rewrites every use in one step', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  await editor.editCell('TA', 'id', 'CROSSBOW');
  expect(await editor.text(RECIPES)).toContain('"CROSSBOW"');
  expect(await editor.text(LOOT)).toContain('"CROSSBOW"');

  await press(page, 'Alt+Shift+Digit1', 'F2');
  await page.keyboard.type('enemies\n');
  await expect(editor.dialog).toContainText('already exists');
  await editor.dialog.getByRole('textbox').fill('hex-defense/units/towers');
  await press(page, 'Enter');
  await expect(page).toHaveURL(/doc=hex-defense\/units\/towers/);
  expect(await editor.text('hex-defense/game.json')).toContain('"tower": ["units/towers"]');
  await expect(editor.problems).toHaveCount(0);

  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect(page.locator('.save-state')).toHaveText('Same as the release');
  await expect(editor.cell('TA', 'id')).toBeVisible();
});

test('files are created from a schema, duplicated, dragged to a folder and deleted', async ({ page }) => {
  const editor = await EditorPage.open(page);
  const item = (path: string) => page.locator(`[role=treeitem][data-path="hex-defense/${path}"]`);
  await item('levels.json').click();
  await page.getByRole('button', { name: 'New document…' }).click();
  await editor.choose('Loot tables');
  await page.keyboard.type('bosses\n');
  await page.getByRole('button', { name: 'Add row' }).click();
  await expect(editor.cell('new-loot-table', 'id')).toBeVisible();

  await item('bosses.json').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Duplicate file…' }).click();
  await press(page, 'Enter');
  await item('bosses-2.json').dragTo(item('strings'));
  await expect(page).toHaveURL(/strings\/bosses-2/);
  await item('strings/bosses-2.json').click();
  await press(page, 'Delete');
  await expect(page.getByRole('tab', { name: 'bosses-2' })).toHaveCount(0);
  expect((await editor.steps()).map((step) => step.split(' ')[0])).toEqual([
    'Create',
    'Add',
    'Duplicate',
    'Rename',
    'Delete',
  ]);

  await item('scenes').click();
  await item('scenes/towers').click();
  await press(page, 'F2');
  await editor.dialog.getByLabel('Path').waitFor();
  await page.keyboard.type('turrets\n');
  await expect(item('scenes/turrets')).toHaveAttribute('aria-selected', 'true');
  expect(await editor.text(TOWERS)).toContain('"scenes/turrets/crossbow"');
  await expect(editor.problems).toHaveCount(0);
  await press(page, 'Delete');
  await editor.dialog.getByRole('button', { name: 'Delete anyway' }).click();
  await expect(item('scenes/turrets')).toHaveCount(0);
});

test('JSON and the other views stay in step, with one history, and half-typed text is kept', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers', row: 'TA' });
  const code = page.locator('.monaco-editor .view-lines');
  const original = await editor.text(TOWERS);
  await editor.showJson();
  await editor.editField('Damage', '61');
  await expect(code).toContainText('"damage": 61,');

  await code.getByText('"TE"').first().click();
  await expect(editor.field('Id')).toHaveValue('TE');
  await editor.selectInJson('61');
  await press(page, 'ArrowRight', 'Backspace', 'Backspace');
  await page.keyboard.type('789');
  await expect(editor.field('Damage')).toHaveValue('789');
  expect(await editor.steps()).toEqual(['Set damage of TA', 'Type in towers.json']);
  await press(page, 'ControlOrMeta+z');
  await expect(code).toContainText('"damage": 61,');
  await press(page, 'ControlOrMeta+z', 'ControlOrMeta+z');
  expect(await editor.text(TOWERS)).toBe(original);

  await code.getByText('"damage"').first().hover();
  await expect(page.locator('.monaco-hover').first()).toContainText('Damage');
  await editor.selectInJson('tower.ta');
  await press(page, 'Delete');
  await page.keyboard.type('game.ti');
  await press(page, 'Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('game.title');
  await press(page, 'Enter');
  expect(await editor.text(TOWERS)).toContain('"name": "game.title",');

  await page.keyboard.type(' oops');
  await expect(editor.problems.first()).toContainText('towers.json:');
  await editor.reload();
  await expect(code).toContainText('oops');
});

test('content is searched, and the layout and the theme persist until they are reset', async ({ page }) => {
  const editor = await EditorPage.open(page);
  await press(page, 'ControlOrMeta+Shift+f');
  await editor.choose('armourFactor');
  await expect(page.locator('form-view [data-pointer$="/armourFactor"] input')).toBeFocused();

  const isWithFiles = page
    .locator('.dv-groupview', { hasText: 'Files' })
    .getByRole('tab', { name: 'History' });
  await page.getByRole('tab', { name: 'History' }).dragTo(page.locator('files-panel'));
  await editor.command('Dark theme');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await editor.reload();
  await expect(isWithFiles).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await editor.command('Reset the layout');
  await expect(isWithFiles).toHaveCount(0);
  await expect(page.getByRole('tab', { name: 'rules' })).toHaveAttribute('aria-selected', 'true');

  await test.step('the keyboard resizes and moves a panel', async () => {
    await editor.command('Go to History');
    const width = () => page.locator('history-panel').evaluate((panel) => panel.clientWidth);
    const before = await width();
    await press(page, 'Alt+Shift+Period');
    await expect.poll(width).toBeGreaterThan(before);
    await editor.command('Move the panel');
    await editor.choose('Among Files');
    await expect(isWithFiles).toBeVisible();
  });
});

test('a form edits vectors, colours, switches, node ids, maps and the order of a list', async ({ page }) => {
  const editor = await EditorPage.open(page);
  const form = page.locator('form-view');
  const enter = async (label: string, text: string) => {
    await form.getByRole('textbox', { name: label, exact: true }).fill(text);
    await press(page, 'Enter');
  };
  await page.getByRole('button', { name: 'New document…' }).click();
  await editor.choose('Scene (hex-defense)');
  await page.keyboard.type('lamp\n');
  await page.getByRole('button', { name: 'Form', exact: true }).click();
  await form.getByRole('button', { name: 'Add node' }).click();
  await editor.choose('Light');
  await enter('Id', 'bulb');
  await enter('Scale Y', '2');
  await enter('Colour', 'orange');
  await expect(editor.toast).toContainText('must be a colour');
  await enter('Colour', 'ff8800');
  await form.getByRole('checkbox', { name: 'Visible' }).uncheck();
  await form.getByRole('button', { name: 'bulb' }).click();
  await form.getByRole('button', { name: 'Menu of Node 1' }).click();
  await page.getByRole('menuitem', { name: 'Duplicate' }).click();
  await dragBy(form.getByRole('button', { name: 'Menu of Node 2' }), 0, -36);
  await page.mouse.up();
  const bulb = { type: 'light', scale: [1, 2, 1], visible: false, color: '#ff8800' };
  expect(JSON.parse(await editor.text('hex-defense/lamp.json')).nodes).toEqual([
    { id: 'bulb-2', ...bulb },
    { id: 'bulb', ...bulb },
  ]);

  await editor.openFile('hex-defense/game.json');
  await form.getByRole('button', { name: 'Add to kinds' }).click();
  await page.keyboard.type('relic\n');
  await form.getByRole('button', { name: /^relic/ }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename…' }).click();
  await page.keyboard.type('perk\n');
  expect(await editor.text('hex-defense/game.json')).toContain('\n    "perk": []\n');
  await expect(editor.problems).toHaveCount(0);
});
