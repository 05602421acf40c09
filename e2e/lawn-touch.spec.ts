import { expect, expectAccessible, test } from './support/fixtures.ts';
import { LawnPage } from './pages/lawn-page.ts';

test.use({ hasTouch: true, deviceScaleFactor: 0.5 });

for (const viewport of [
  { width: 844, height: 390 },
  { width: 390, height: 844 },
]) {
  test(`a phone of ${viewport.width} by ${viewport.height} plants, collects and digs by touch`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const game = await LawnPage.open(page);
    const note = page.locator('.note');
    await expect(note).toContainText('Sunflower');
    await game.card('sunflower').tap();
    await game.tap({ lane: 2, column: 0 });
    const card = await game.card('peashooter').boundingBox();
    await game.swipe({ x: card.x + 20, y: card.y + 20 }, await game.locate({ lane: 4, column: 8 }));
    expect(await game.garden()).toEqual(['sunflower 2,0', 'peashooter 4,8']);
    await expect(note).toContainText('Sun pays for plants');

    await game.card('sunflower').tap();
    await expect(page.locator('.notices')).toHaveText('That card is still recharging.');
    await game.wait(9);
    await expect(game.card('sunflower')).toHaveAccessibleName(/Not enough sun/);
    const { sun, drops } = await game.state();
    await game.tap(drops[0]);
    expect((await game.state()).sun).toBeGreaterThanOrEqual(sun + 25);

    // Both ends of the swipe are out of the magnet's reach.
    await game.wait(7);
    const drop = (await game.state()).drops[0];
    const side = drop.x < 4.5 ? [-1.2, 3] : [1.2, -3];
    const [from, to] = await Promise.all(side.map((cells) => game.locate({ ...drop, x: drop.x + cells })));
    await game.swipe(from, to);
    expect((await game.state()).drops).not.toContainEqual(drop);

    await game.button('Shovel').tap();
    await game.tap({ lane: 4, column: 8 });
    expect(await game.garden()).toEqual(['sunflower 2,0']);

    await game.button('Restart').tap();
    await expect(page.getByRole('dialog')).toHaveAccessibleName('Give up this battle?');
    await expectAccessible(page);
    await game.button('Keep playing').tap();
    expect(await game.garden()).toEqual(['sunflower 2,0']);
    expect(await game.layoutFaults()).toEqual([]);
  });
}

test('a mouse and the keys plant, collect and dig', async ({ page }) => {
  const game = await LawnPage.open(page);
  await game.card('peashooter').click();
  await game.click({ lane: 0, column: 0 }, 'right');
  await game.plant('sunflower', 0, 1);
  await game.press('Digit1', 'ArrowDown', 'KeyD', 'KeyD', 'Space');
  expect(await game.garden()).toEqual(['sunflower 0,1', 'peashooter 1,3']);

  await game.wait(9);
  const { drops } = await game.state();
  await game.press('KeyE');
  expect((await game.state()).drops).not.toContainEqual(drops[0]);
  await game.press('KeyQ', 'Escape', 'Space', 'KeyF');
  await expect(game.button('Double speed')).toHaveAttribute('aria-pressed', 'true');
  expect(await game.garden()).toHaveLength(2);
  await game.press('KeyQ', 'Enter');
  expect(await game.garden()).toEqual(['sunflower 0,1']);

  await game.wait(7);
  const drop = (await game.state()).drops[0];
  const { x, y } = await game.locate({ ...drop, x: drop.x + 0.7 });
  await page.mouse.move(x, y);
  expect((await game.state()).drops).not.toContainEqual(drop);
  const sunflower = await game.locate({ lane: 0, column: 1 });
  await game.button('Shovel').hover();
  await page.mouse.down();
  await page.mouse.move(sunflower.x, sunflower.y);
  await page.mouse.up();
  expect(await game.garden()).toEqual([]);
  await game.press('Escape');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('Paused');
  await expectAccessible(page);
});

test('the boss fight names each counter, and keeps the field clear on any screen', async ({ page }) => {
  const game = await LawnPage.open(page, 'level=5-5&map=1&lang=ru');
  await page.evaluate(() => {
    const { state, step, outcome } = window.diorama;
    while (state().balls.length === 0 && !outcome()) step(150);
  });
  await expect(page.locator('.note')).toContainText('Ледяной шар');
  await expect(page.locator('.seed-card.advised')).toHaveAttribute('data-plant', 'jalapeno');
  await expectAccessible(page);
  for (const [width, height] of [
    [360, 640],
    [640, 360],
    [900, 600],
    [768, 1024],
    [3840, 2160],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => game.layoutFaults(), `${width} by ${height}`).toEqual([]);
  }
});

test('the cards that are picked join the required one, and outlast a restart and a reload', async ({
  page,
}) => {
  const game = await LawnPage.open(page, 'level=3-1&map=1');
  const dealt = async () => (await game.state()).cards.map(({ plant }) => plant);
  await game.button('Menu').tap();
  await page.locator('.home .primary').tap();
  await expect(page.locator('.coming').getByRole('button', { name: 'Duck Ring Zombie' })).toBeVisible();
  await game.offer('lily-pad').tap();
  await expect(page.locator('.notices')).toHaveText('This level needs that card.');
  await expectAccessible(page);
  await game.digIn(['grave-buster', 'sun-shroom']);
  const cards = await dealt();
  expect(cards).toHaveLength(6);
  expect(cards.slice(0, 3)).toEqual(['lily-pad', 'grave-buster', 'sun-shroom']);
  await game.wait(1);
  await game.button('Restart').tap();
  expect((await game.state()).tick).toBe(0);
  expect(await dealt()).toEqual(cards);

  // Transactions on the save are done in turn, so the pick is stored once a later change shows.
  await game.button(/^Skin: Classic/).tap();
  await expect(game.button(/^Skin: Cyberpunk/)).toBeVisible();
  await LawnPage.open(page, 'level=3-1&map=2');
  await game.button('Menu').tap();
  await test.step('the map keeps the level in sight as the screen narrows', async () => {
    const stop = page.locator('.stop[aria-current="true"]');
    await expect(stop).toBeInViewport();
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(stop).toBeInViewport();
  });
  await page.locator('.home .primary').tap();
  const picked = page.locator('.deck [aria-pressed="true"]');
  await expect(picked).toHaveCount(3);
  await expect(picked.last()).toHaveAttribute('data-plant', 'sun-shroom');
});
