import { expect, test } from './fixtures.ts';
import { goodSites, HexPage } from './hex-page.ts';
import { hexOf } from '../runtime/games/hex-defense/rules/grid.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 0.5 });

test('a phone previews, builds, moves the camera and keeps a group, all by touch', async ({ page }) => {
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

  // The other drafts, and a second miner for a link to move to.
  const spare = await page.evaluate(([tower, ...rest]) => {
    for (const hex of rest) window.diorama.send({ type: 'place', hex });
    return [-1, 1]
      .flatMap((step) => [
        { ...tower, q: tower.q + step },
        { ...tower, r: tower.r + step },
      ])
      .find((hex) => !window.diorama.send({ type: 'debug-place', hex, preset: 3 }));
  }, sites.slice(1));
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
});
