import { parse } from 'jsonc-parser';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';
import { ScenePage } from './pages/scene-page.ts';
import type { WorldPoint } from './pages/scene-page.ts';

const FILE = 'lawn-defense/scenes/lawns/1-2.json';

// Without a GPU, a frame costs by the pixel.
test.use({ deviceScaleFactor: 0.5 });

function cell(column: number, lane: number): WorldPoint {
  return [column + 0.5, 0, lane + 0.5];
}

test('a lawn is painted with water, graves and plants, a stroke a step, and F6 plays it', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/scenes/lawns/1-2' });
  const scene = new ScenePage(page);
  await scene.tool('Ground');
  await scene.drag([cell(2, 1), cell(5, 1)]);
  expect(await editor.text(FILE)).toContain('[".........", "..~~~~...", ".........", ');
  await expect(editor.problems).toHaveText([/Add lily-pad to requiredCards/]);
  await expect(scene.view.locator('.pin.warning')).toHaveAttribute('data-node', 'lawn');

  await scene.tool('Graves');
  await scene.drag([cell(5, 0), cell(5, 2)]);
  await test.step('the keys aim the brush, paint and erase', async () => {
    const painted = await editor.text(FILE);
    for (let step = 0; step < 12; step++) await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Enter');
    const { nodes } = parse(await editor.text(FILE));
    expect(nodes.at(-1)).toMatchObject({ type: 'grave', lane: 2 });
    expect(nodes.at(-1).column).toBeLessThan(5);
    await page.keyboard.press('Shift+Enter');
    expect(await editor.text(FILE)).toBe(painted);
    for (let step = 0; step < 2; step++) await page.keyboard.press('ControlOrMeta+z');
  });
  await scene.tool('Starting plants');
  await scene.view.getByRole('combobox', { name: 'Plant' }).selectOption('sunflower');
  await scene.drag([cell(1, 1), cell(2, 1)]);
  await scene.press('q');
  await scene.drag(['grave-2', cell(7, 3)]);
  expect(await editor.steps()).toEqual(['Paint water', 'Paint graves', 'Paint plants', 'Move grave-2']);

  const game = await editor.play('F6');
  expect(await game.evaluate(() => window.diorama.state())).toMatchObject({
    level: '1-2',
    graves: [
      { column: 5, lane: 0 },
      { column: 7, lane: 3 },
    ],
    plants: [
      { type: 'lily-pad', column: 2 },
      { type: 'sunflower', column: 1 },
      { type: 'sunflower', column: 2 },
    ],
  });
});
