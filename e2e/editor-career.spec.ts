import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

test('a bot plays a career, and one of its runs opens as a replay', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'monster-block/titles' });
  await editor.command('Go to Balance');
  await page
    .getByRole('navigation', { name: 'Pages of Balance' })
    .getByRole('button', { name: 'Career' })
    .click();
  const career = page.locator('career-page');
  const seeds = career.getByLabel('Seeds', { exact: true });
  await seeds.fill('1');
  await seeds.press('Enter');
  await expect(career.getByRole('alert')).toContainText('monster-block carries nothing from run to run');

  await career.getByLabel('Game', { exact: true }).selectOption('lawn-defense');
  await seeds.press('Enter');
  await expect(career.getByRole('heading', { level: 2 })).toContainText('casual finishes 1 of 1 career');
  await career.getByRole('button', { name: /^Figures of coins/ }).click();
  await expect(career.getByRole('group', { name: /^Figures of coins/ }).getByRole('row')).toHaveCount(1 + 25);
  await expect(career.getByRole('row', { name: /^peashooter-2/ })).toContainText('1 of 1');
  await expectAccessibleInBothThemes(page);

  await career.getByLabel('Level of the runs').selectOption('2-1');
  await career.getByRole('button', { name: /^Replay seed 1-2-1-1/ }).click();
  await expect(editor.game.locator('[data-state]')).toContainText('tick', { timeout: 60_000 });
  const frame = editor.game.frameLocator('iframe').locator('body');
  await expect
    .poll(() => frame.evaluate(() => window.diorama?.state()))
    .toMatchObject({ level: '2-1', upgrades: { peashooter: 2 } });
});
