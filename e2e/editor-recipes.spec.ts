import type { Page } from '@playwright/test';
import { hexOf } from '../runtime/games/hex-defense/rules/grid.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './support/fixtures.ts';
import { goodSites } from './pages/hex-page.ts';

test.use({ viewport: { width: 1600, height: 900 } });

async function openGraph(page: Page, doc: string, row = '') {
  const editor = await EditorPage.open(page, { doc, row });
  await page.getByRole('button', { name: 'Graph', exact: true }).click();
  const view = page.locator('recipes-view');
  const card = (id) => view.getByRole('group', { name: `Recipe ${id}`, exact: true });
  const [cost, effort] = ['cost', 'effort'].map((name) => view.locator(`[data-figure=${name}]`));
  return { editor, view, card, cost, effort };
}

test('a recipe that is dragged together in the graph is crafted in the running game', async ({ page }) => {
  const { editor, view, card, cost, effort } = await openGraph(page, 'hex-defense/recipes');
  const listed = (item) => view.locator(`.recipe-side [data-item=${item}]`);
  const made = card('TOWER_JADE-2');
  await listed('TA').dragTo(view.locator('.recipe-frame'), { targetPosition: { x: 5, y: 5 } });
  await editor.choose('TOWER_JADE');
  await expect(editor.problems).toContainText('3 different towers');
  await expect(effort).toContainText('9 drafts');
  await view.locator('.recipe-node[data-item=NI]').dragTo(made);
  await card('TOWER_SILVER').dragTo(made);
  await expect(cost).toHaveText(/2\s+Crossbow\s+2\s+Ice Cannon\s+1\s+Twin Crossbow/);
  await expect(editor.problems).toHaveCount(0);
  expect(await editor.steps()).toEqual([
    'Add TOWER_JADE-2',
    'Add NI to TOWER_JADE-2',
    'Add TOWER_SILVER to TOWER_JADE-2',
  ]);
  await expectAccessible(page);

  // The wheel zooms about the pointer, and the bare ground pans.
  const was = await made.boundingBox();
  await page.mouse.move(was.x, was.y);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await made.boundingBox()).width).toBeLessThan(was.width);
  const ground = view.locator('.recipe-frame');
  await ground.dragTo(ground, { sourcePosition: { x: 5, y: 5 }, targetPosition: { x: 45, y: 5 } });
  await expect.poll(async () => Math.abs((await made.boundingBox()).x - was.x - 40)).toBeLessThan(2);

  // The three debug towers are the three inputs. The bot then finishes the round.
  const frame = await editor.play();
  await editor.game.getByRole('textbox', { name: 'Seed' }).fill('1');
  await page.keyboard.press('Enter');
  const [, ...sites] = await goodSites();
  const point = await frame.evaluate((hexes) => {
    const { diorama } = window;
    for (const preset of [0, 1, 2]) diorama.send({ type: 'debug-place', hex: hexes[preset], preset });
    for (let tick = 0; tick < 500 && diorama.state().phase !== 'wave'; tick++) diorama.autoplay('idle', 1);
    return diorama.locate(hexes[0]);
  }, sites);
  await editor.game.locator('iframe').click({ position: point });
  await frame.getByRole('button', { name: /^Craft: Jade/ }).click();
  const { plan } = await frame.evaluate(() => window.diorama.state());
  const jades = plan.towers.filter(({ type }) => type === 'TOWER_JADE');
  expect(jades.map(({ cell, level }) => [hexOf(cell), level])).toEqual([[sites[0], 3]]);

  // On a laptop the game leaves no room for the lists, until they are asked for.
  await page.setViewportSize({ width: 1366, height: 768 });
  await expect(listed('TA')).toBeHidden();
  await view.getByRole('button', { name: 'Items, costs and findings' }).click();
  await expect(listed('TA')).toBeVisible();
  await editor.openFile('lawn-defense/recipes.json');
  await expect(page.getByRole('tab', { name: 'recipes' })).toHaveText([/hex-defense/, /lawn-defense/]);
});

test('the keyboard alone walks the graph, changes a recipe, finds what that breaks and deletes it', async ({
  page,
}) => {
  const { editor, view, card, cost, effort } = await openGraph(page, 'lawn-defense/recipes', 'peashooter-2');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const before = await editor.text('lawn-defense/recipes.json');
  await expect(card('peashooter-2').locator('.head')).toBeFocused();
  await expect(view.locator('.badge')).toHaveCount(0);
  await press('f');
  await expect(view.locator('[data-row]')).toHaveCount(2);
  await press('a');
  await editor.choose('essence');
  await card('peashooter-2').getByRole('textbox', { name: 'Sun essence count' }).fill('3*4');
  await press('Enter');
  await expect(effort).toContainText('120 suns');
  await card('peashooter-2').locator('.head').press('ArrowRight');
  await expect(page).toHaveURL(/row=peashooter-3/);
  await expect(cost).toContainText(/12\s+Sun essence/);
  await view.getByRole('button', { name: 'Check by rolling' }).press('Enter');
  await expect(effort).toContainText(/rolled players took 1[12]\d suns/);

  await card('peashooter-3').locator('.head').press('ArrowLeft');
  await press('Delete');
  await view.getByRole('button', { name: /^Findings/ }).press('Enter');
  await expect(view.locator('.finding')).toHaveText(/peashooter-3\s*No player can get peashooter at level 2/);
  await expectAccessibleInBothThemes(page);
  await press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  expect(await editor.text('lawn-defense/recipes.json')).toBe(before);
});
