import { expect, expectAccessible, test } from './support/fixtures.ts';
import { goodSites, HexPage } from './pages/hex-page.ts';
import { hexOf } from '../runtime/games/hex-defense/rules/grid.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 0.5 });

test('a phone plays a whole round by touch, and moves the camera and a link', async ({ page }) => {
  const game = await HexPage.open(page);
  const sites = await goodSites();
  const built = async () => (await game.state()).plan.towers.map(({ cell }) => hexOf(cell));
  const tapButton = (name) => page.getByRole('button', { name, exact: true }).tap();
  await game.tap(sites[0]);
  expect(await built()).toEqual([]);
  await game.tap(sites[0]);
  await game.tap(sites[1]);
  await tapButton('Build');
  expect(await built()).toEqual(sites.slice(0, 2));

  const span = async () => {
    const [from, to] = [await game.locate(sites[0]), await game.locate({ ...sites[0], q: sites[0].q + 2 })];
    return { from, length: Math.hypot(to.x - from.x, to.y - from.y), slope: to.y - from.y };
  };
  const before = await span();
  const { x, y } = before.from;
  await game.swipe([{ x, y }], [{ x: x - 40, y }]);
  expect((await span()).from.x).toBeCloseTo(x - 40, -1);
  await game.swipe(
    [
      { x: 100, y: 300 },
      { x: 300, y: 300 },
    ],
    [
      { x: 150, y: 280 },
      { x: 250, y: 320 },
    ],
  );
  const after = await span();
  expect(after.length).toBeLessThan(before.length * 0.7);
  expect(after.slope).toBeGreaterThan(before.slope + 3);
  expect(await built()).toHaveLength(2);

  await tapButton('View');
  await tapButton('Reset the view');
  await tapButton('View');
  for (const site of sites.slice(2)) {
    await game.tap(site);
    await tapButton('Build');
  }
  expect(await built()).toEqual(sites);

  // A second miner, for a link to move to.
  const spare = await page.evaluate((tower) => {
    return [-1, 1]
      .flatMap((step) => [
        { ...tower, q: tower.q + step },
        { ...tower, r: tower.r + step },
      ])
      .find((hex) => !window.diorama.send({ type: 'debug-place', hex, preset: 3 }));
  }, sites[1]);
  await tapButton('Line mode');
  await game.swipe([await game.locate(sites[1])], [await game.locate(spare)]);
  expect((await game.state()).plan.pins.map(({ to }) => hexOf(to))).toEqual([spare]);
  await tapButton('Line mode');

  await tapButton('Choose towers');
  await game.tap(sites[0]);
  await tapButton('+1');
  await game.tap(sites[1]);
  await expect(page.locator('.slot[aria-pressed=true]')).toHaveCount(2);
  expect(await game.layoutFaults()).toEqual([]);
  await tapButton('Recipes and odds');
  await expect(page.getByRole('region', { name: 'Recipes' })).toBeVisible();
  expect(await game.layoutFaults()).toEqual([]);
  await tapButton('Keep');
  // The link that was moved leads to no ore once the other drafts are walls.
  await tapButton('Start the wave');
  const { towers } = (await game.state()).plan;
  const kept = towers.filter(({ type, draft }) => type !== 'TOWER_WALL' && draft === 0);
  expect(kept.map(({ cell }) => hexOf(cell))).toEqual([...sites.slice(0, 2), spare]);

  await tapButton('Close');
  await tapButton('Speed ×1');
  await expect(page.getByRole('button', { name: 'Speed ×2' })).toBeVisible();
  await page.evaluate(() => window.diorama.step(6000));
  expect(await game.state()).toMatchObject({ wave: 2, phase: 'build' });
});

test('the smallest phone holds every panel in Russian, either way up', async ({ page }) => {
  const game = await HexPage.open(page, { query: 'map=1&lang=ru' });
  await page.evaluate(
    (sites) => {
      for (const hex of sites) window.diorama.send({ type: 'place', hex });
      window.diorama.send({ type: 'end-build' });
    },
    await goodSites(),
  );
  await page.keyboard.press('n');
  await page.locator('button.slot').nth(1).tap();
  for (const panel of ['.unit', '.book']) {
    if (panel === '.book') await page.locator('[data-action=recipes]').tap();
    for (const [width, height] of [
      [640, 360],
      [360, 640],
      // The editor's Game panel on a laptop.
      [360, 390],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator(panel)).toBeVisible();
      await expect.poll(() => game.layoutFaults()).toEqual([]);
    }
  }
  await expect(page.locator('.book .recipe').first()).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(page);
});
