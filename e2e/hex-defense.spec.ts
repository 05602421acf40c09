import { diorama } from './support/command-line.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { casualMoment, goodSites, HexPage, seedOfFourTwins } from './pages/hex-page.ts';
import { possibleCrafts } from '../runtime/games/hex-defense/rules/crafting.ts';
import { playerLevel } from '../runtime/games/hex-defense/rules/drafts.ts';
import { cellOf, hexOf, stepsBetween } from '../runtime/games/hex-defense/rules/grid.ts';

test.use({ viewport: { width: 1100, height: 640 }, deviceScaleFactor: 0.4 });

test('a wave is played with clicks and keys, and its replay gives the same hash on the command line', async ({
  page,
}, info) => {
  const game = await HexPage.open(page);
  const sites = await goodSites();
  await expect(page.getByText('Your next draft is a miner')).toBeVisible();
  for (const site of sites) await game.click(site);
  await page.keyboard.press('z');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Place your other drafts first: 1 to go.')).toBeVisible();
  await game.click(sites[4]);
  await page.keyboard.press('Enter');
  await game.expectPhase('select');

  const { towers } = (await game.state()).plan;
  expect(towers.map(({ cell }) => hexOf(cell))).toEqual(sites);
  await game.click(sites[0]);
  await expect(page.getByRole('heading', { name: 'Miner' })).toBeVisible();
  await page.keyboard.press('k');
  await game.click(sites[towers.findIndex(({ type }) => /^[TP][AEO]$/.test(type))]);
  await game.press(/^Keep/);
  await game.expectPhase('wave');

  await page.evaluate(() => window.diorama.step(6000));
  const after = await game.state();
  expect(after).toMatchObject({ wave: 2, phase: 'build' });
  expect(after.totals.kills).toBeGreaterThan(0);
  expect(after.totals.oreSpent).toBeGreaterThan(0);
  await expect(page.getByText('Damage last wave')).toBeVisible();

  const wall = after.plan.towers.find(({ type }) => type === 'TOWER_WALL');
  await game.hover(hexOf(wall.cell));
  await page.keyboard.press('Delete');
  expect((await game.state()).plan.towers).toHaveLength(4);

  await page.evaluate(() => window.diorama.autoplay('casual', 20_000));
  await page.keyboard.press('F9');
  const saving = page.waitForEvent('download');
  await game.press('Save replay');
  await (await saving).saveAs(info.outputPath('run.json'));
  const hash = await page.evaluate(() => window.diorama.hash());
  expect(diorama(['replay', info.outputPath('run.json')])).toMatchObject({ hash, warnings: [] });
});

test('the keyboard alone plays from the first draft to defeat and to victory, and is asked before an unpowered wave', async ({
  page,
}) => {
  const game = await HexPage.open(page);
  await page.keyboard.press('ArrowDown');
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowDown');
  while ((await game.state()).plan.draftsPlaced < 5) {
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
  }
  const slot = page.locator('.slot.unpowered').first();
  const [draft, mark] = [await slot.boundingBox(), await slot.locator('.badge.fault').boundingBox()];
  expect(mark.width, 'the mark of no power leaves the draft in sight').toBeLessThan(draft.width / 2);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Shift+Space');
  await page.keyboard.press('k');
  await expect(page.getByText('No attacker will have power')).toBeVisible();
  expect((await game.state()).phase).toBe('select');
  await page.keyboard.press('Enter');
  await game.expectPhase('wave');

  await page.evaluate(() => window.diorama.autoplay('idle', 100_000));
  await expect(page.getByRole('dialog', { name: 'Defeat' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect.poll(() => game.state()).toMatchObject({ wave: 1, phase: 'build', seed: '1' });

  await page.keyboard.press('F10');
  await page.evaluate(() => window.diorama.autoplay('idle', 1_000_000));
  await expect(page.getByRole('dialog', { name: 'Victory' })).toContainText('This run sets no record');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect.poll(() => game.state()).toMatchObject({ wave: 31, phase: 'build' });
  await page.keyboard.press('F9');
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expectAccessible(page);
});

test('drafts merge by four and by two, undo gives them back, and numbers stay on after a reload', async ({
  page,
}) => {
  const seed = await seedOfFourTwins();
  const game = await HexPage.open(page, { query: `map=${seed}` });
  const sites = await goodSites(seed);
  for (const site of sites) await game.click(site);
  await game.press('Choose towers');
  const { type } = await game.towerOn(sites[1]);
  const standing = async () =>
    (await Promise.all(sites.slice(1).map((site) => game.towerOn(site)))).map((tower) =>
      tower.type === type ? `${tower.draft > 0 ? 'draft' : 'kept'} ${tower.level}` : tower.type,
    );
  await expect(page.getByRole('img', { name: 'Can merge' })).toHaveCount(4);

  await game.click(sites[2]);
  await game.press('Merge 4');
  expect(await standing()).toEqual(['TOWER_WALL', 'kept 3', 'TOWER_WALL', 'TOWER_WALL']);
  await game.press('Undo');

  await game.click(sites[4]);
  await page.keyboard.down('Shift');
  for (const site of [sites[1], sites[3]]) await game.click(site);
  await game.click(sites[1], 'right');
  await page.keyboard.up('Shift');
  await page.keyboard.press('m');
  expect(await standing()).toEqual(['draft 1', 'draft 1', 'TOWER_WALL', 'kept 2']);

  const health = page.locator('.health .digits');
  await expect(health).toHaveCount(0);
  // A held key repeats, and must not switch them off again.
  await page.keyboard.down('n');
  await page.keyboard.press('n');
  await expect(health).toHaveText(String((await game.state()).health));
  await HexPage.open(page);
  await expect(health).toBeVisible();
  await page.keyboard.press('F9');
  await game.press('Settings');
  await page.getByRole('switch', { name: 'Show numbers' }).click();
  await expect(health).toHaveCount(0);
});

test('the mouse alone drags a link, switches a tower off, downgrades a draft and crafts in a wave', async ({
  page,
}) => {
  const game = await HexPage.open(page);
  const [ore, ...good] = await goodSites();
  // The first tower must be within reach of the second miner, which stands on the last site.
  const [first, nearest, other] = good.toSorted(
    (a, b) => stepsBetween(cellOf(good[0]), cellOf(a)) - stepsBetween(cellOf(good[0]), cellOf(b)),
  );
  const sites = [first, other, nearest];
  await game.click(ore);
  await page.keyboard.press('F3');
  for (const [index, key] of ['1', '2', '0'].entries()) {
    await game.hover(sites[index]);
    await page.keyboard.press(key);
  }
  await page.keyboard.press('F3');

  await game.press('Line mode');
  await game.hover(sites[0]);
  await page.mouse.down();
  await game.hover(sites[2]);
  await page.mouse.up();
  const [pin] = (await game.state()).plan.pins;
  expect([pin.anchor, pin.to].map(hexOf)).toEqual([sites[0], sites[2]]);
  await game.click(ore, 'right');

  await game.click(sites[1]);
  await game.press(/^Switch off/);
  expect((await game.state()).plan.towers.filter(({ off }) => off).map(({ cell }) => hexOf(cell))).toEqual([
    sites[1],
  ]);

  await expect(page.getByText('This run sets no record')).toBeVisible();

  // The bot plays on to the moments that are needed.
  const higher = await casualMoment(({ phase, plan }) =>
    phase === 'select' ? plan.towers.find(({ draft, level }) => draft > 0 && level > 1) : undefined,
  );
  const draft = hexOf(higher.found.cell);
  await HexPage.open(page);
  const risen = await casualMoment((state, content) => playerLevel(content, state.experience) > 1);
  await page.evaluate((ticks) => window.diorama.autoplay('casual', ticks), risen.tick);
  await expect(page.locator('.hex-hud').getByText('Level 2: better drafts')).toBeVisible();
  await page.evaluate((ticks) => window.diorama.autoplay('casual', ticks), higher.tick - risen.tick);
  await page.locator('button.slot:has(.portrait b)').first().click();
  await game.press('Downgrade');
  expect(await game.towerOn(draft)).toMatchObject({ draft: 0, level: higher.found.level - 1 });

  const craft = await casualMoment(
    (state, content) => state.phase === 'wave' && possibleCrafts(content, state)[0],
  );
  const hexes = craft.found.cells.map(hexOf);
  await HexPage.open(page);
  await page.evaluate((tick) => window.diorama.autoplay('casual', tick), craft.tick);
  await expect(page.getByText('complete a recipe')).toBeVisible();
  await game.click(hexes[1]);
  await page
    .getByRole('button', { name: /^Craft: / })
    .first()
    .click();
  expect((await game.towerOn(hexes[1])).type).toBe(craft.found.recipe.output.item);

  await game.press('Recipes and odds');
  const book = page.getByRole('region', { name: 'Recipes' });
  await expect(book.getByText('Silver Lance')).toBeVisible();
  await book.getByRole('checkbox').check();
  await expect(book.locator('.recipe:not(:has(.owned))')).toHaveCount(0);
  await expectAccessible(page);
  await book.getByRole('button', { name: 'Odds' }).click();
  await expect(book.getByRole('meter', { name: 'Level 1' })).toBeVisible();
});
