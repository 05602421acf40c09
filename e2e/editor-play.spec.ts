import type { Frame } from '@playwright/test';
import type { HexState } from '../runtime/games/hex-defense/rules/state.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';

const LOOT = 'hex-defense/loot_tables.json';
const TOWERS = 'hex-defense/towers.json';

/** The names of the documents in each live edit that the run has taken. */
function editsTaken(frame: Frame) {
  return frame.evaluate(() =>
    window.diorama
      ?.replay()
      .log.flatMap((entry) => (entry.type === 'edit' ? [Object.keys(entry.documents).join()] : [])),
  );
}

function lastDamage(frame: Frame) {
  return frame.evaluate(() => {
    const edit = window.diorama
      ?.replay()
      .log.findLast((entry) => entry.type === 'edit' && 'towers' in entry.documents);
    const towers =
      edit?.type === 'edit'
        ? (edit.documents.towers as { rows: { id: string; damage: number }[] })
        : undefined;
    return towers?.rows.find(({ id }) => id === 'TA')?.damage;
  });
}

test('a run takes a loot weight and a damage, and their undo, and the draft survives a reload', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/loot_tables', row: 'BASE_TOWERS' });
  const frame = await editor.play();
  await page.keyboard.press('F10');
  await editor.editField('Entry 1 Weight', '1000*1000');
  await frame.evaluate(() => window.diorama?.autoplay('casual', 100));
  const { plan } = (await frame.evaluate(() => window.diorama?.state())) as HexState;
  const drafted = plan.towers.map(({ type }) => type).filter((type) => !/MINER|WALL/.test(type));
  expect(new Set(drafted)).toEqual(new Set(['TA']));

  await editor.openFile(TOWERS);
  const damage = Number(await editor.cell('TA', 'damage').textContent());
  await editor.editCell('TA', 'damage', '4321');
  expect(await lastDamage(frame)).toBe(4321);

  // The keys reach the editor from inside the game too.
  await editor.game.locator('iframe').focus();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await lastDamage(frame)).toBe(damage);
  expect((await editsTaken(frame))?.at(-1)).toContain('loot_tables');
  await expect(editor.game.locator('[data-state]')).toContainText('tick 101');
  await expect(page.locator('.save-state')).toHaveText('Same as the release');

  await page.keyboard.press('ControlOrMeta+Shift+z');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await editor.reload();
  await expect(editor.cell('TA', 'damage')).toHaveText('4321');
  expect(await editor.text(LOOT)).toContain('"weight": 1000000');
});

test('two faults are both listed on their lines, and the game keeps its last good content', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/recipes' });
  const frame = await editor.play();
  const lineOf = async (file: string, text: string) =>
    (await editor.text(file)).split('\n').findIndex((line) => line.includes(text)) + 1;
  await editor.showJson();
  await editor.typeAfterInJson('"NI', 'X');
  await editor.openFile(TOWERS);
  await editor.showJson();
  await editor.typeAfterInJson('"damage": ', '-');

  await expect(editor.problems).toHaveText([
    new RegExp(`needs "NIX".*recipes.json:${await lineOf('hex-defense/recipes.json', 'NIX')}\\s*$`, 's'),
    new RegExp(`must be at least 0.*towers.json:${await lineOf(TOWERS, '"damage": -')}\\s*$`, 's'),
  ]);
  await expect(page.locator('.monaco-editor .squiggly-error')).toHaveCount(1);
  await expect(editor.game).toContainText('on last good content');
  expect(await editsTaken(frame)).toEqual([]);

  await page.getByRole('group', { name: 'View' }).getByRole('button', { name: 'Table' }).click();
  await editor.problems.last().click();
  await expect(editor.cell('TA', 'damage')).toHaveClass(/error.*cursor/);
  await page.keyboard.type('77\n');
  await editor.problems.first().click();
  await editor.selectInJson('NIX');
  await page.keyboard.type('NI');
  await expect(editor.problems).toHaveCount(0);
  expect(await lastDamage(frame)).toBe(77);
});

test('the Game panel sets up, steps, hands over and restarts a run', async ({ page, expectedErrors }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/scenes/island' });
  const frame = await editor.play();
  const replay = () => frame.evaluate(() => window.diorama?.replay());
  await editor.game.getByRole('textbox', { name: 'Seed' }).fill('granite');
  await page.keyboard.press('Enter');
  await editor.game.getByRole('button', { name: 'Setup options…' }).click();
  await editor.dialog.getByRole('textbox', { name: 'Starting wave' }).fill('3');
  await editor.dialog.getByRole('button', { name: 'Use these' }).click();
  expect((await replay())?.setup).toMatchObject({ seed: 'granite', options: { startingWave: 3 } });

  await editor.game.getByRole('combobox', { name: 'Who plays' }).selectOption('casual');
  await editor.game.getByRole('combobox', { name: 'Speed' }).selectOption('16');
  await page.getByRole('button', { name: 'Step one tick' }).click();
  await expect(editor.game.locator('[data-state]')).toHaveText(/Paused.*tick 1$/);
  expect((await replay())?.log).not.toEqual([]);
  expect(await frame.evaluate(async () => (await window.dioramaPreview)?.status().speed)).toBe(16);

  await page.locator('scene-tree [data-node=island]').click();
  const radius = page.getByRole('textbox', { name: 'Radius', exact: true });
  await page.getByRole('searchbox', { name: 'Filter fields' }).fill('radius');
  await radius.focus();
  await page.keyboard.press('ArrowUp');
  await editor.game.getByRole('button', { name: 'Replay', exact: true }).click();
  await expect(editor.toast).toContainText('Replayed under the new content');
  await expect(editor.game.locator('.banner')).toHaveCount(0);
  await radius.press('ArrowUp');
  await editor.game.getByRole('button', { name: 'Restart' }).click();
  await expect(editor.game.locator('.banner')).toHaveCount(0);
  await expect(editor.game.locator('[data-state]')).toContainText('tick 0');

  await test.step('a crash stops the game alone, and a restart clears it', async () => {
    expectedErrors.push(/The driver gave up/);
    await frame.evaluate(() => {
      const context = WebGL2RenderingContext.prototype;
      const working = Object.getOwnPropertyDescriptors(context);
      context.clear = () => {
        Object.defineProperties(context, working);
        throw new Error('The driver gave up');
      };
    });
    await page.getByRole('button', { name: 'Step one tick' }).click();
    await expect(editor.game.locator('.banner')).toContainText('The game has stopped: The driver gave up');
    const { length } = await editor.steps();
    await radius.press('ArrowDown');
    expect(await editor.steps()).toHaveLength(length + 1);
    await editor.game.getByRole('button', { name: 'Restart' }).click();
    await expect(editor.game.locator('.banner')).toHaveCount(0);
  });
  await page.keyboard.press('F8');
  await expect(editor.game.locator('iframe')).toHaveCount(0);
});
