import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';
import { layoutFaults } from './support/phone.ts';

test.use({
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  deviceScaleFactor: 0.5,
  reducedMotion: 'reduce',
});

test('an achievement is paid once in mid-battle, and the title leads to it and to the Almanac', async ({
  page,
}) => {
  const lawn = await LawnPage.open(page);
  await lawn.button('Pause').tap();
  await lawn.button('Settings').tap();
  await lawn.importProgress({ stats: { 'adventure/kills': 99 } });
  await expect(page.locator('.notices')).toContainText('imported');

  await LawnPage.open(page);
  const coins = await page.evaluate(() => {
    while (diorama.state().tally.kills === 0) diorama.step(250);
    diorama.step(50);
    return diorama.state().tally['loot.coins'] ?? 0;
  });
  await expect(page.locator('.achievement-toast')).toContainText(/Light Weeding\s*\+50/);

  await LawnPage.open(page);
  await lawn.button('Menu').tap();
  await lawn.button('Back').tap();
  expect(
    await layoutFaults(page, '.title-page :is(.logo, .signpost, .tile, .tools)', '.title-page button'),
  ).toEqual([]);
  await lawn.button('Achievements Something waits here').tap();
  await expect(page.locator('.feat').first()).toContainText(/Light Weeding\s+New[^]*Earned/);
  await expect(page.locator('.wallet [title="Coins"] b')).toHaveText(String(coins + 50));
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(lawn.button('Achievements')).toBeVisible();

  await lawn.button(/^Almanac/).tap();
  await lawn.button('Tier 2').tap();
  await expect(page.locator('.entry')).toContainText(/Rapid Shooter[^]*Damage\s*25/);
  await expectAccessible(page);
  await lawn.button('Zombies').tap();
  await lawn.button('Unknown visitor').tap();
  await expect(page.locator('.entry')).toContainText('Meet it to fill this page');
  await expect(lawn.button('Yeti')).toHaveCount(0);
});
