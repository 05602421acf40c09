import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';
import { ScenePage } from './pages/scene-page.ts';
import type { WorldPoint } from './pages/scene-page.ts';

const FILE = 'hex-defense/scenes/caldera.json';

/** The middle of a hex. From above its height makes no difference. */
function hex(q: number, r: number): WorldPoint {
  return [q + r / 2, 0, (r * Math.sqrt(3)) / 2];
}

test('a wall that is painted across the route bends it, and one that cuts it is a problem on the stop', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/scenes/caldera' });
  const scene = new ScenePage(page);
  const route = scene.foot.locator('dd').first();
  const steps = async () => Number.parseInt(await route.innerText());
  await scene.press('7');
  const [shipped, direct] = [await editor.text(FILE), await steps()];

  await scene.tool('Walls');
  await scene.drag([hex(3, -6), hex(5, -10)], () => expect.poll(steps).toBeGreaterThan(direct));
  expect(await editor.steps()).toEqual(['Paint walls']);

  await scene.drag([hex(15, -5), hex(10, 0), hex(10, 7)]);
  await expect(route).toHaveText('cut');
  await expect(editor.problems).toHaveText([/Enemies have no route to exit from checkpoint-6/]);
  await expect(scene.view.locator('.pin.error')).toHaveAttribute('data-node', 'exit');

  await scene.press('q');
  await scene.drag(['exit', hex(9, 3)]);
  await expect(editor.problems).toHaveCount(0);
  expect(await editor.steps()).toEqual(['Paint walls', 'Paint walls', 'Move exit']);

  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.text(FILE)).toBe(shipped);
  await expect.poll(steps).toBe(direct);
});
