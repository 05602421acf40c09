import type { Locator, Page } from '@playwright/test';
import type { HexState } from '../runtime/games/hex-defense/rules/state.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

async function openLoot(page: Page, doc: string, row: string) {
  const editor = await EditorPage.open(page, { doc, row });
  await page.getByRole('button', { name: 'Loot', exact: true }).click();
  const view = page.locator('loot-view');
  const section = (name: string) => view.getByRole('region', { name, exact: true });
  /** An item's chance, amount, chance in N rolls, and rolls to 50% and 90%. */
  const odds = (item: string) =>
    section('Odds')
      .getByRole('row', { name: new RegExp(`\\b${item} `) })
      .locator('td:not(.was)');
  return { editor, view, section, odds, bar: (name: string) => view.getByRole('slider', { name }) };
}

async function moveAlong(page: Page, bar: Locator, share: number) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await bar.boundingBox()) ?? {};
  await page.mouse.move(x + width * share, y + height / 2);
}

test('the odds and the running game follow a dragged weight, which is one step', async ({ page }) => {
  const { editor, odds, bar } = await openLoot(page, 'hex-defense/loot_tables', 'BASE_TOWERS');
  const frame = await editor.play();
  await page.keyboard.press('F10');
  await editor.game.locator('iframe').focus();
  await page.keyboard.press('b');
  await frame.getByRole('button', { name: 'Odds', exact: true }).click();
  const shownInGame = frame.locator('ul.odds li').nth(7);
  await expect(shownInGame).toContainText('11.1%');

  const ice = bar('Weight of NI');
  await ice.scrollIntoViewIfNeeded();
  await moveAlong(page, ice, 1 / 9);
  await page.mouse.down();
  await moveAlong(page, ice, 0.5);
  // The other eight weigh 80 together, and the button is still down.
  await expect(odds('NI')).toHaveText(['50%', '0.5', '>99.9%', '1', '4']);
  await expect(odds('TA').first()).toHaveText('6.25%');
  await expect(shownInGame).toContainText('50%');
  await moveAlong(page, ice, 1.1);
  await page.mouse.up();
  await expect(odds('NI').first()).toHaveText('99%');
  expect(await editor.steps()).toEqual(['Set weight of BASE_TOWERS']);

  await frame.evaluate(() => window.diorama?.autoplay('casual', 100));
  const { plan } = (await frame.evaluate(() => window.diorama?.state())) as HexState;
  const drafted = plan.towers.map(({ type }) => type).filter((type) => !/MINER|WALL/.test(type));
  expect(new Set(drafted)).toEqual(new Set(['NI']));

  await page.keyboard.press('ControlOrMeta+z');
  await expect(odds('NI').first()).toHaveText('11.1%');
  await moveAlong(page, ice, 0.3);
  await page.mouse.down();
  await moveAlong(page, ice, 0.75);
  await expect(odds('NI').first()).toHaveText('75%');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect(odds('NI').first()).toHaveText('11.1%');
  expect(await editor.steps()).toEqual([]);
});

test('nested entries are tuned by keyboard, and the view says what they come to', async ({ page }) => {
  const { editor, view, section, odds, bar } = await openLoot(page, 'lawn-defense/loot', 'soft-zombie');
  const press = (name: string) => view.getByRole('button', { name, exact: true }).press('Enter');
  await expect(bar('Chance of humus')).toBeFocused();
  await page.keyboard.type('19%\n');
  await bar('Chance of humus').press('ArrowRight');
  await view.getByRole('textbox', { name: 'Number of rolls' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(odds('humus')).toHaveText(['20%', '0.2', '36%', '4', '11']);
  await view.getByLabel('Odds under a perk').selectOption('Golden hand 3 (×2)');
  await expect(odds('humus').first()).toHaveText('40%');
  await expect(section('Side by side').getByRole('row', { name: /humus/ })).toContainText('40%');

  await press('Entries of small-change');
  await press('Entries of coin');
  await bar('Weight of silver').press('ArrowDown');
  await page.keyboard.press('Home');
  await expect(section('Odds')).toContainText('gold in coin never drops: its weight is 0.');
  await press('Add to coin');
  await editor.choose('crystal');
  await expect(bar('Weight of crystal')).toBeFocused();
  await bar('Weight of silver').press('Delete');
  await expect(odds('silver')).toHaveCount(0);
  await press('1,000 rolls');
  await expect(section('Test roll').getByRole('listitem').first()).toContainText(
    /humus\s+×[34]\d\d\s+expected 400/,
  );
  await expect(section('Test roll')).toContainText('crystal');
  await expect(section('Test roll')).not.toContainText(/silver|gold/);
  await expect(section('Who rolls it')).toContainText('basic loot');

  await expectAccessibleInBothThemes(page);

  await view.getByRole('textbox', { name: 'Rolls, at most of soft-zombie' }).fill('0');
  await page.keyboard.press('Enter');
  await expect(view.locator('.banner')).toContainText('soft-zombie: rollsMax cannot be less than rolls.');
  await page.keyboard.press('ControlOrMeta+z');
  await press('Menu of humus');
  await page.getByRole('menuitem', { name: 'Nest in a new table…' }).click();
  await page.keyboard.press('Enter');
  await expect(bar('Weight of humus')).toBeVisible();
  await expect(odds('humus').first()).toHaveText('40%');
});
