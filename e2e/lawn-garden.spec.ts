import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';
import { layoutFaults } from './support/phone.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function openTitle(page: Page) {
  const lawn = await LawnPage.open(page);
  await lawn.button('Menu').tap();
  await page.locator('.page-bar .button').first().tap();
  return lawn;
}

test('a seedling grows through four stages in the Zen Garden, and time away pays once, in two tabs too', async ({
  page,
  context,
}) => {
  let now = Date.UTC(2030, 0, 1);
  const pass = (seconds: number) => page.clock.setFixedTime((now += seconds * 1000));
  await pass(0);
  const lawn = await openTitle(page);
  await lawn.button('Settings').tap();
  await lawn.importProgress({ materials: { coins: 150, humus: 2 } });
  await expect(page.locator('.notices')).toContainText('imported');
  await lawn.button('Done').tap();
  async function enter() {
    await page.locator('[data-place="garden"]').tap();
    // A place's code loads on the way in, and keys do nothing until it shows.
    await expect(page.locator('.zen-garden')).toBeVisible();
  }
  await enter();

  const pot = page.getByRole('button', { name: /^Pot 6:/ });
  const purse = page.locator('.wallet [title="Coins"] b');
  await pot.tap();
  await expect(purse).toHaveText('50');
  await expect(pot).toHaveAccessibleName(/Sprout.*Wants water/);
  await expectAccessible(page);
  expect(
    await layoutFaults(page, '.zen-garden :is(.page-bar, .advice, .shed)', '.zen-garden button'),
  ).toEqual([]);

  const keys = { water: '1', fertiliser: '2', music: '3' };
  const stages = {
    Sprout: ['water', 'fertiliser'],
    Bud: ['water', 'music'],
    Young: ['water', 'music', 'fertiliser'],
  };
  for (const [stage, wishes] of Object.entries(stages))
    for (const wish of wishes) {
      await pass(100);
      await lawn.press(keys[wish]);
      await expect(pot).toHaveAccessibleName(new RegExp(`${stage}.*Wants ${wish}`));
      await lawn.press('Enter');
      await expect(pot).not.toHaveAccessibleName(/Wants/);
    }
  await expect(pot).toHaveAccessibleName(/Fully grown/);
  await lawn.button(/^Collect coins/).tap();
  await expect(page.locator('.pile')).toHaveCount(0);

  // Four hours of the two days count. The last of their 30 drops fell after the snail came by.
  await lawn.press('Escape');
  const second = await context.newPage();
  await openTitle(second);
  await page.bringToFront();
  await pass(48 * 3600);
  await enter();
  await expect(page.locator('.welcome')).toHaveText(/Stinky gathered 58 coins/);
  const paid = await purse.innerText();
  await lawn.press('Escape');
  await second.bringToFront();
  await second.locator('[data-place="garden"]').tap();
  await expect(second.getByRole('button', { name: /^Pot 6:.*Fully grown/ })).toBeVisible();
  await expect(second.locator('.wallet [title="Coins"] b')).toHaveText(paid);
  await second.close();
  await pass(-24 * 3600);
  await enter();
  await lawn.press('3');
  await pot.tap();
  await expect(lawn.button('Collect coins: 6')).toBeVisible();
  await expect(page.locator('.welcome')).toHaveCount(0);
  await expect(purse).toHaveText(paid);
});
