import type { Locator, Page } from '@playwright/test';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

const HOST = 'hex-defense/scenes/parts/eye.json';
const SOURCE = 'hex-defense/scenes/parts/plinth.json';

async function drag(page: Page, from: Locator, to: Locator) {
  await from.hover({ position: { x: 70, y: 12 } });
  await page.mouse.down();
  await to.hover({ position: { x: 80, y: 12 }, force: true });
  await page.mouse.up();
}

/** How many of the viewport's pixels are of a pure hue, in any light: `[1, 0, 1]` is magenta. */
function pixelsOf(page: Page, hue: number[]) {
  return page.evaluate((channels) => {
    const canvas = document.querySelector<HTMLCanvasElement>('scene-view canvas');
    const data = canvas?.width
      ? canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data
      : [];
    let count = 0;
    for (let at = 0; data && at < data.length; at += 4)
      if (channels.every((isLit, part) => (isLit ? data[at + part] > 100 : data[at + part] < 50))) count++;
    return count;
  }, hue);
}

test(
  'an instance keeps its override and follows its source, and a loop is refused or reported',
  { tag: '@draws' },
  async ({ page }) => {
    const editor = await EditorPage.open(page, { doc: HOST.replace('.json', '') });
    const node = (id: string) => page.locator(`scene-tree [data-node="${id}"]`);
    const file = (path: string) => page.locator(`files-panel [data-path="${path}"]`);
    const written = async (name: string) => JSON.parse(await editor.text(name)).nodes;
    await page.getByRole('searchbox', { name: 'Filter files' }).fill('hex-defense/scenes/parts/');

    await test.step('instance a scene from Files, and drag it into a new group', async () => {
      await node('').click();
      await page.keyboard.press('ControlOrMeta+a');
      await editor.choose('group');
      await editor.editField('Position X', '0.2');
      await drag(page, file(SOURCE), node(''));
      await drag(page, node('plinth'), node('group'));
      await page.keyboard.press('F2');
      await page.getByRole('tree', { name: 'Nodes' }).getByRole('textbox').fill('Base');
      await page.keyboard.press('Enter');
      expect((await written(HOST)).at(-1)).toMatchObject({
        name: 'Base',
        parent: 'group',
        position: [-0.2, 0, 0],
      });
      expect((await editor.steps()).slice(2)).toEqual([
        'Instance plinth',
        'Reparent plinth',
        'Rename plinth to Base',
      ]);
    });

    await test.step('override a colour', async () => {
      await page.keyboard.press('f');
      await page.keyboard.press('ArrowRight');
      await node('plinth/trim').click();
      await editor.editField('Colour', '#ff00ff');
      await expect(node('plinth/trim').getByRole('img', { name: 'Overrides color' })).toBeVisible();
      await expect.poll(() => pixelsOf(page, [1, 0, 1])).toBeGreaterThan(300);
      expect(await pixelsOf(page, [0, 1, 1])).toBe(0);
      await expectAccessible(page);
    });

    await test.step('recolour two nodes of the source', async () => {
      await editor.inspector.getByRole('button', { name: 'Open source' }).click();
      await node('shaft').click({ modifiers: ['ControlOrMeta'] });
      await editor.editField('Colour', '#00ffff');
      await drag(page, file(HOST), node(''));
      await expect(editor.toast).toContainText('A scene cannot contain itself');
      await file(HOST).click();
      await expect.poll(() => pixelsOf(page, [0, 1, 1])).toBeGreaterThan(300);
      await expect(editor.field('Colour')).toHaveValue('#ff00ff');
      await editor.inspector.getByRole('button', { name: 'Revert Colour to #00ffff' }).click();
      await expect.poll(() => pixelsOf(page, [1, 0, 1])).toBe(0);
      expect((await written(HOST)).at(-1)).not.toHaveProperty('overrides');
    });

    await test.step('a loop that is typed in is marked on its node', async () => {
      await editor.showJson();
      await editor.selectInJson('parts/plinth');
      await page.keyboard.insertText('parts/eye');
      await expect(editor.problems.filter({ hasText: 'This scene contains itself' }).first()).toBeVisible();
      await page.getByRole('button', { name: '3D', exact: true }).click();
      await expect(node('plinth').getByRole('img', { name: '1 problem' })).toBeVisible();
      await node('plinth').click({ button: 'right' });
      await page.getByRole('menuitem', { name: 'Delete nodes' }).click();
      await expect(editor.problems).toHaveCount(0);
    });
  },
);
