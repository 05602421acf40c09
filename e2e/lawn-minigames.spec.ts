import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ deviceScaleFactor: 0.5 });

test('Wall-nut Bowling and I, Zombie are started from the menu and played', async ({ page }) => {
  const game = await LawnPage.open(page, 'level=bowling-1&map=1');
  const start = (mode: string) =>
    page.locator(`[data-mode="${mode}"]`).getByRole('button', { name: 'Play' }).click();
  await game.button('Menu').click();
  await start('bowling');
  await page.locator('.conveyor').waitFor();
  await game.wait(8);
  await game.press('1');
  await game.click({ lane: 0, column: 3 });
  await expect(page.getByText('Foul!')).toBeVisible();
  await expectAccessible(page);
  await game.click({ lane: 0, column: 2 });
  await game.wait(3);
  expect((await game.state()).tally).toMatchObject({ bowled: 1, 'killed.basic': expect.any(Number) });
  await page.evaluate(() => window.diorama.autoplay('idle', 20_000));
  await game.wait(4);
  await expect(page.locator('.result')).toContainText('Best combo');
  await expectAccessible(page);
  await game.button('Menu').click();

  await start('i-zombie');
  await page.locator('[data-zombie="cone"]').click();
  await game.click({ lane: 0, column: 5 });
  await game.wait(18);
  await expect(page.locator('.tray .sun')).toHaveText('225');
  await expectAccessible(page);
  await page.evaluate(() => window.diorama.autoplay('expert', 20_000));
  await game.wait(4);
  await expect(page.locator('.result')).toContainText('Not a brain left');
});
