import type { HexState } from '../runtime/games/hex-defense/rules/state.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { ScenePage } from './pages/scene-page.ts';

const WALL = 'hex-defense/scenes/towers/wall';
/** A box is drawn once for the eye and once for its shadow. */
const BOX_TRIANGLES = 2 * 12;
/** What the first test lays out in the wall's place, so that it knows where each part is. */
const BLOCKS = [
  { id: 'block-west', position: [-0.2, 0.09, 0], scale: [0.39, 0.18, 0.78] },
  { id: 'block-east', position: [0.2, 0.09, 0], scale: [0.39, 0.18, 0.76] },
  { id: 'block-north', position: [0, 0.26, -0.19], scale: [0.74, 0.17, 0.35] },
  { id: 'clamp-left', position: [0.22, 0.32, 0], scale: [0.06, 0.06, 0.3] },
  { id: 'clamp-right', position: [-0.22, 0.32, 0], scale: [0.06, 0.06, 0.3] },
].map((block) => ({ ...block, type: 'mesh', material: 'stone' }));

test('nodes are selected, moved, turned, scaled and dropped in, a step each, with no frame to spare', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: WALL });
  const view = new ScenePage(page);
  await page.evaluate(
    ({ file, nodes }) =>
      window.dioramaEditor?.project.edit('Lay out blocks', [
        { file, op: 'set', path: ['clips'], value: [] },
        { file, op: 'set', path: ['nodes'], value: nodes },
      ]),
    { file: `${WALL}.json`, nodes: BLOCKS },
  );
  const original = await editor.text(`${WALL}.json`);
  const node = async (id: string) =>
    JSON.parse(await editor.text(`${WALL}.json`)).nodes.find((each) => each.id === id);

  await view.press('7');
  await expect(view.view.locator('.view-name')).toHaveText('top orthographic');
  const { pictures } = await view.frames();
  await view.press('w');
  await view.select('clamp-left');
  await view.click('clamp-right', { modifier: 'Shift' });
  expect(await view.selected()).toEqual(['clamp-left', 'clamp-right']);
  const selecting = await view.frames();
  expect(selecting.pictures).toBe(pictures);
  await expectAccessible(page);
  expect(await view.frames()).toEqual(selecting);

  await view.dragGizmo('move', 'x', 0.2, () => page.keyboard.press('Escape'));
  await view.press('e');
  await view.press('y');
  await view.dragGizmo('rotate', 'y', 87, () =>
    expect(view.view.locator('.readout')).toHaveText('Rotate 90°'),
  );
  expect(await node('clamp-left')).toMatchObject({ position: [0, 0.32, -0.22], rotation: [0, 90, 0] });
  await view.press('r');
  await view.press('t');
  await view.dragGizmo('scale', 'z', 1.52);
  expect(await node('clamp-right')).toMatchObject({ position: [0, 0.32, 0.22], scale: [0.06, 0.06, 0.45] });

  await view.press('y');
  await view.press('t');
  await view.press('q');
  await view.drag([
    [0.6, 0, -0.1],
    [-0.1, 0, 0.1],
  ]);
  expect(await view.selected()).toEqual(['block-east']);
  await view.drag([
    [0.38, 0, 0.36],
    [0.48, 0, 0.16],
  ]);
  expect((await node('block-east')).position).toEqual([
    expect.closeTo(0.3, 1),
    0.09,
    expect.closeTo(-0.2, 1),
  ]);

  await view.dropFile('hex-defense/scenes/towers/banner.json', [-0.6, 0, 0.2]);
  expect((await node('banner')).position).toEqual([expect.closeTo(-0.6, 1), 0, expect.closeTo(0.2, 1)]);
  expect(await editor.steps()).toEqual([
    'Lay out blocks',
    'Rotate 2 nodes',
    'Scale 2 nodes',
    'Move block-east',
    'Instance banner',
  ]);

  await view.press('f');
  const box = await view.surface.boundingBox();
  expect((await view.locate('banner')).x).toBeCloseTo(box.x + box.width / 2, -1);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(box.x + 200, box.y + 50);
  await page.mouse.up({ button: 'middle' });
  await expect(view.view.locator('.view-name')).toHaveText('perspective');

  for (let step = 0; step < 4; step++) await page.keyboard.press('ControlOrMeta+z');
  expect(await editor.text(`${WALL}.json`)).toBe(original);
});

test('a part added to a tower’s model shows on every such tower in the running game', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: WALL });
  const view = new ScenePage(page);
  await view.drawn();
  const game = await editor.play();
  const triangles = () =>
    game.evaluate(() => {
      window.diorama.step(0);
      return window.diorama.stats().triangles;
    });
  await game.evaluate(() => window.diorama.autoplay('casual', 400));
  const { plan } = (await game.evaluate(() => window.diorama.state())) as HexState;
  const walls = plan.towers.filter(({ type }) => type === 'TOWER_WALL').length;
  expect(walls).toBeGreaterThan(1);
  const before = await triangles();

  await view.select('clamp-left');
  await view.press('ControlOrMeta+d');
  await expect.poll(triangles).toBe(before + walls * BOX_TRIANGLES);
  await view.press('ControlOrMeta+z');
  await expect.poll(triangles).toBe(before);
  await expect(editor.game.locator('[data-state]')).toContainText('tick 400');
});
