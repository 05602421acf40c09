import type { Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

const bar = (page: Page, name: string) => page.getByRole('slider', { name: `${name} start` });
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const rowsOf = async (editor: EditorPage, file: string) => parse(await editor.text(file)).rows;

async function enter(page: Page, name: string, text: string) {
  await box(page, name).fill(text);
  await page.keyboard.press('Enter');
}

test('a group is dragged to another wave and time, and the game is played from that wave', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/waves' });
  const waves = () => rowsOf(editor, 'hex-defense/waves.json');
  const before = await waves();
  const [from, to] = [
    await bar(page, 'Wave 3 group 2').boundingBox(),
    await bar(page, 'Wave 4 group 1').boundingBox(),
  ];
  await page.mouse.move(from.x + 12, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(to.x - 30, to.y + 10, { steps: 3 });
  await expect(page.locator('.ghost output')).toContainText('from 0 to');
  await page.mouse.up();
  expect(await editor.steps()).toEqual(['Move a group from wave 3 to wave 4']);
  await expect(bar(page, 'Wave 4 group 2')).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await enter(page, 'Wave 4 group 2 Count', '2');
  const moved = { ...before[2].groups[1], count: 2, delaySeconds: 0.5 };
  expect((await waves()).slice(2, 4).map(({ groups }) => groups)).toEqual([
    [before[2].groups[0]],
    [...before[3].groups, moved],
  ]);

  await expect(page.locator('.chart-picture > svg')).toHaveCount(3);
  await button(page, 'Figures of Count').click();
  await expect(page.locator('data-chart tbody td').nth(3)).toHaveText(String(before[3].groups[0].count + 2));

  await page.locator('.wave-foot').getByRole('button', { name: 'Play from wave 4' }).focus();
  const game = await editor.play('Enter');
  const state = () => game.evaluate(() => window.diorama.state());
  expect(await state()).toMatchObject({ wave: 4, phase: 'build', godMode: false });
  expect((await state()).totals.kills).toBeGreaterThan(0);
  await game.evaluate(() => window.diorama.autoplay('casual', 200));
  expect(await state()).toMatchObject({ phase: 'wave', spawned: [expect.any(Number), 2] });
  await button(page, 'From wave 4').click();
  expect(await state()).toMatchObject({ wave: 1 });
});

test('Lawn Defense’s waves show their pool and are arranged by keys, and a tier is edited', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/waves/3-3' });
  const waves = () => rowsOf(editor, 'lawn-defense/waves/3-3.json');
  const before = await waves();
  await enter(page, 'Wave 2 Points', '3');
  await expect(page.getByRole('group', { name: 'Wave 2', exact: true }).getByRole('listitem')).toHaveText(
    /Zombie\s*3/,
  );
  await bar(page, 'Wave 1 group 1').focus();
  for (const key of ['Alt+ArrowDown', 'Alt+ArrowDown', '+']) await page.keyboard.press(key);
  await button(page, 'Add a group to wave 1').click();
  await button(page, 'Add wave').click();
  expect(await waves()).toHaveLength(before.length + 1);
  await button(page, `Menu of wave ${before.length + 1}`).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect.poll(waves).toHaveLength(before.length);
  expect((await waves()).slice(0, 3).map(({ groups }) => groups)).toEqual([
    [{ zombie: 'basic' }],
    [],
    [{ zombie: 'basic', count: 2 }],
  ]);
  await expectAccessibleInBothThemes(page);

  await button(page, 'Play from wave 3').focus();
  const game = await editor.play('Enter');
  const lawn = await game.evaluate(() => window.diorama.state());
  expect([lawn.level, lawn.wave, lawn.plants.length > 2]).toEqual(['3-3', 2, true]);
  await page.keyboard.press('F8');

  await editor.openFile('lawn-defense/plants.json');
  await button(page, 'Tiers').click();
  await enter(page, 'Tier 1 Shoot Damage', '10');
  await enter(page, 'Tier 2 modifier 1 value', '40');
  await expect(page.locator('[data-figure="Shoot Damage"]')).toHaveText([
    /damage/,
    /\+300%\s*40/,
    /damage\s*40/,
  ]);
  await enter(page, 'Tier 2 name', 'Pea <b>Storm');
  await enter(page, 'Tier 3 input 1 count', '950');
  expect(await rowsOf(editor, 'lawn-defense/strings/en.json')).toContainEqual({
    id: 'plant.peashooter.2',
    text: 'Pea <b>Storm',
  });
  const recipes = await rowsOf(editor, 'lawn-defense/recipes.json');
  expect(recipes.find(({ id }) => id === 'peashooter-3').inputs[0].count).toBe(950);
  await expectAccessibleInBothThemes(page);
});
