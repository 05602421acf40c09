import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ deviceScaleFactor: 0.5 });

test('Survival, Zomboss and Boss Rush are played from the menu, and a run enters the hall of fame', async ({
  page,
}) => {
  const game = await LawnPage.open(page, 'level=zomboss&map=1');
  const card = (mode: string) => page.locator(`[data-mode="${mode}"]`);
  const autoplay = (bot: string, ticks: number) =>
    page.evaluate(([name, count]) => window.diorama.autoplay(name, count), [bot, ticks]);
  const start = async (mode: string) => {
    await card(mode).getByRole('button', { name: 'Play' }).click();
    await game.digIn();
    await game.plant('sunflower', 2, 1);
    expect(await game.garden()).toContain('sunflower 2,1');
  };
  const fallAndLeave = async (words: string) => {
    await autoplay('idle', 60_000);
    await game.wait(4);
    await expect(page.locator('.result')).toContainText(words);
    await expect(page.locator('.rank')).toHaveText('Number 1 in the hall of fame');
    await game.button('Menu').click();
  };
  await game.button('Menu').click();
  await expect(page.locator('.mode-card')).toHaveCount(6);
  await expectAccessible(page);

  await start('zomboss');
  await fallAndLeave('The Doctor will see you again');
  await start('boss-rush');
  await fallAndLeave('Counted out in round');

  await start('survival');
  while ((await game.state()).wave < 5) await autoplay('expert', 500);
  await game.wait(120);
  const garden = await game.garden();
  const rest = page.getByRole('dialog', { name: 'Flag 1 held!' });
  await rest.getByRole('button', { name: 'Leave, and continue later' }).click();
  await card('survival')
    .getByRole('button', { name: /Continue.*Flags: 1/ })
    .click();
  await rest.locator('.deck [data-plant="sunflower"]').click();
  await game.offer('chomper').click();
  await expectAccessible(page);
  await game.button('Next flag').click();
  await expect(game.card('chomper')).toBeVisible();
  expect(await game.garden()).toEqual(garden);
  await fallAndLeave('Overrun!');

  await game.button('Hall of fame').click();
  await expect(page.getByRole('region', { name: 'Survival' }).locator('td.run')).toContainText(['Long Day']);
  await expectAccessible(page);
});
