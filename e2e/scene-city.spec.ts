import type { MonsterState } from '../runtime/games/monster-block/rules/state.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';
import { stateOf } from './pages/monster-page.ts';
import { ScenePage } from './pages/scene-page.ts';

const LAYOUT = 'monster-block/scenes/plaza.json';

// Without a GPU, a frame of a city costs by the pixel.
test.use({ deviceScaleFactor: 0.5 });

test('a baked seed is changed with the gizmo and a brush, and F6 plays it', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'monster-block/scenes/city' });
  const scene = new ScenePage(page);
  await scene.drawn();
  await editor.command('Bake as a new level');
  await editor.dialog.getByRole('textbox').fill('Plaza');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/scenes\/plaza/);

  // The corner building goes out into the ring road, and a copy of it on along that road.
  await scene.press('w');
  await scene.press('y');
  await scene.select('city.building-16');
  await scene.dragGizmo('move', 'x', 5);
  await scene.press('ControlOrMeta+d');
  await expect(scene.view.locator('.pin.error[data-node="city.building-17"]')).toHaveAttribute(
    'title',
    /overlaps city.building-16/,
  );
  await page.keyboard.press('F6');
  await expect(editor.toast).toContainText('Mend the errors');
  await scene.dragGizmo('move', 'z', -6);
  await expect(scene.view.locator('.pin.error')).toHaveCount(0);

  await scene.tool('Set the start');
  await scene.drag([
    [0, 0.2, 0],
    [6, 0.2, 0],
  ]);
  expect((await editor.steps()).slice(1)).toEqual([
    'Move city.building-16',
    'Duplicate city.building-16',
    'Move city.building-17',
    'Move city.start',
  ]);
  const { nodes } = JSON.parse(await editor.text(LAYOUT));
  const placeOf = (id: string) => nodes.find((node) => node.id === id).position;
  expect(['city.building-16', 'city.building-17'].map(placeOf)).toEqual([
    [20.6, 0.2, 15.6],
    [20.6, 0.2, 9.6],
  ]);

  const state = (await stateOf(await editor.play('F6'))) as MonsterState;
  expect(state).toMatchObject({
    level: 'plaza',
    monster: { x: 0, z: 0, heading: expect.closeTo(Math.PI / 2) },
  });
  expect(state.buildings).toHaveLength(17);
});
