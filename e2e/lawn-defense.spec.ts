import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ viewport: { width: 844, height: 480 }, deviceScaleFactor: 0.5, reducedMotion: 'reduce' });

const held = (page: Page, material: string) => page.locator(`.wallet [title="${material}"] b`);

/** Plays as the tutorial teaches, with the mouse: it collects sun, and gives each lane a shooter when a zombie comes down it. */
async function defend(lawn: LawnPage) {
  for (let state = await lawn.state(); state.phase === 'battle'; state = await lawn.state()) {
    const armed = new Set(state.plants.filter(({ type }) => type === 'peashooter').map(({ lane }) => lane));
    const bare = state.zombies.find(({ lane }) => !armed.has(lane));
    // Sun is only worth a click while there is a lane to arm.
    if (armed.size < state.mowers.length && state.sun < 200)
      for (const drop of state.drops) await lawn.click(drop);
    if (bare && (await lawn.state()).sun >= 100) await lawn.plant('peashooter', bare.lane, 1);
    await lawn.wait(armed.size < state.mowers.length ? 10 : 600);
  }
}

test('a win by mouse pays for a tier, which outlasts a reload and works in the next level', async ({
  page,
}) => {
  const lawn = await LawnPage.open(page);
  await lawn.plant('sunflower', 2, 0);
  await defend(lawn);
  const { phase, tally } = await lawn.state();
  expect(phase).toBe('won');
  expect(tally['damage.peashooter']).toBeGreaterThan(0);
  const victory = page.getByRole('dialog', { name: 'Victory' });
  await expect(victory).toContainText('New plant Wall-nut');
  await expect(victory).toContainText(/First win\s+Coins\s+\+100\s+Humus\s+\+2/);
  await expect(lawn.button('Next level')).toBeFocused();
  await expectAccessible(page);

  const coins = tally['loot.coins'] ?? 0;
  await page.keyboard.press('Tab');
  // A frame must leave the focus where the player put it.
  await lawn.wait(0);
  await page.keyboard.press('Enter');
  await expect(held(page, 'Coins')).toHaveText((coins + 100).toLocaleString('en'));
  await expect(page.locator('.changes')).toContainText(/Damage\s+20 →\s+25/);
  await lawn.button('Breed Peashooter').dblclick();
  await expect(page.getByRole('heading', { name: 'Rapid Shooter' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.locator('.notices')).toContainText('Not enough materials');

  await LawnPage.open(page);
  await lawn.button('Menu').click();
  await expect(held(page, 'Coins')).toHaveText(coins.toLocaleString('en'));
  await expect(page.locator('[aria-current="true"]')).toHaveAccessibleName('1-2 Roadworks');
  await expectAccessible(page);
  await lawn.button('Play').click();
  await lawn.digIn();
  while ((await lawn.state()).zombies.length === 0) {
    await lawn.wait(5);
    for (const drop of (await lawn.state()).drops) await lawn.click(drop);
  }
  await lawn.plant('peashooter', (await lawn.state()).zombies[0].lane, 4);
  await lawn.wait(2);
  // One or two peas of the second tier have landed, each for 25, or 50 on a crit. The first tier's do 20.
  const before = await lawn.state();
  expect([25, 50, 75, 100]).toContain(before.tally['damage.peashooter']);

  await test.step('the workshop opens over the battle, which is there again afterwards', async () => {
    await lawn.button('Workshop').click();
    await expect(page.getByRole('dialog', { name: 'Workshop' })).toContainText('The battle waits');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel', { name: 'Perks' })).toContainText('Golden hand');
    await expectAccessible(page);
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel', { name: 'Store' })).toContainText('Humus');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(lawn.button('Resume')).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await lawn.state()).toEqual(before);
  });
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('loot outlasts leaving, and a defeat leads on, in a level that the campaign has not reached', async ({
    page,
  }) => {
    const lawn = await LawnPage.open(page, 'level=1-3&map=1');
    await page.evaluate(() => {
      while (!diorama.outcome() && !diorama.state().tally['loot.essence']) diorama.autoplay('casual', 1500);
    });
    const { phase, tally } = await lawn.state();
    expect(phase).toBe('battle');
    await lawn.button('Workshop').tap();
    await expect(held(page, 'Sun essence')).toHaveText(String(tally['loot.essence']));

    await LawnPage.open(page, 'level=1-3&map=1');
    await lawn.wait(1000);
    const defeat = page.getByRole('dialog', { name: 'Defeat' });
    await expect(defeat).toContainText('You are only visiting');
    await expect(lawn.button('Try again')).toBeFocused();
    await expectAccessible(page);
    await defeat.getByRole('button', { name: 'Menu' }).tap();
    await expect(held(page, 'Sun essence')).toHaveText(String(tally['loot.essence']));
    await lawn.button('1-2 Roadworks Locked').tap();
    await expect(lawn.button('Play')).toBeHidden();
    await lawn.button('Back').tap();
    await expect(page.getByRole('heading', { name: 'Lawn Defense' })).toBeVisible();
    await expectAccessible(page);

    await lawn.button('Settings').tap();
    await lawn.importProgress({ materials: { coins: -5 } });
    await expect(page.locator('.notices')).toContainText('must be at least 0');
    await lawn.importProgress({ cleared: ['1-1', '1-2', '1-3', 'gone'], upgrades: { fern: 2 } });
    await lawn.button('Done').tap();
    await expect(lawn.button(/^Play 1-4/)).toBeVisible();
  });
});
