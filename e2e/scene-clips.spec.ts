import type { Locator } from '@playwright/test';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';
import { ScenePage } from './pages/scene-page.ts';

const ROCK = 'hex-defense/scenes/field/rock';
const NODE = 'peak';

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error('It is not on the page.');
  return box;
}

test('keys a new clip with the gizmo, retimes, eases and plays it, and undoes each gesture', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: ROCK });
  const scene = new ScenePage(page);
  const dock = page.locator('animation-panel');
  const playhead = dock.getByRole('slider', { name: 'Playhead' });
  const keys = dock.getByRole('gridcell');
  const text = () => editor.text(`${ROCK}.json`);
  const written = async () => JSON.parse(await text());
  const before = await text();
  const { nodes } = await written();
  const [x, y, z] = nodes.find(({ id }: { id: string }) => id === NODE).position;
  const onRuler = async (seconds: number) => {
    const box = await boxOf(playhead);
    const extent = Number(await playhead.getAttribute('aria-valuemax'));
    return { x: box.x + (box.width * seconds) / extent, y: box.y + box.height / 2 };
  };
  const drawnHeight = async () => {
    await scene.drawn();
    return page.evaluate(
      (id) =>
        document.querySelector('scene-view')?.canvas?.viewport.staged?.model.joint(id)?.world.elements[13],
      NODE,
    );
  };

  await editor.command('New clip');
  await editor.dialog.getByRole('textbox').fill('rise');
  await page.keyboard.press('Enter');
  await scene.drag([await onRuler(0.1), await onRuler(0.4)]);
  await expect(playhead).toHaveAttribute('aria-valuenow', '0.4');
  await scene.select(NODE);
  await scene.dragGizmo('move', 'y', 0.2);
  await expect(keys).toHaveCount(2);

  const key = await boxOf(keys.last());
  const row = key.y + key.height / 2;
  await scene.drag([
    { ...(await onRuler(0.4)), y: row },
    { ...(await onRuler(0.8)), y: row },
  ]);
  await keys.first().click();
  await dock.getByRole('button', { name: 'Easing: linear' }).click();
  await editor.dialog.getByRole('option', { name: 'in', exact: true }).click();
  const after = await written();
  expect(after.nodes).toEqual(nodes);
  expect(after.clips.at(-1).tracks).toEqual([
    {
      node: NODE,
      property: 'position',
      keys: [
        { time: 0, value: [x, y, z], ease: 'in' },
        { time: 0.8, value: [x, expect.closeTo(y + 0.2, 1), z] },
      ],
    },
  ]);

  // Easing in, it has come a quarter of the way at half the time.
  const top = after.clips.at(-1).tracks[0].keys[1].value[1];
  await scene.drag([await onRuler(0.2), await onRuler(0.4)]);
  await expect.poll(drawnHeight).toBeCloseTo(y + (top - y) / 4);
  await dock.getByRole('button', { name: 'Play or pause clip' }).click();
  await expect(playhead).toHaveAttribute('aria-valuenow', '1');
  await expect.poll(drawnHeight).toBeCloseTo(top);
  await expectAccessibleInBothThemes(page);
  await dock.getByRole('button', { name: 'Done' }).click();
  await expect.poll(drawnHeight).toBeCloseTo(y);
  await expect(dock.getByRole('grid')).toBeFocused();

  const steps = await editor.steps();
  expect(steps).toEqual(['Add clip rise', `Move ${NODE}`, 'Move 1 key', 'Set easing of 1 key']);
  for (const _ of steps) await page.keyboard.press('ControlOrMeta+z');
  expect(await text()).toBe(before);
});
