import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';
import { riggedBox } from '../runtime/content/glb/glb.fixture.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

const HERO = 'monster-block/assets/Мой Hero.GLB';
/** In centimetres, with an animator's names for its clips. */
const hero = await riggedBox({ size: [40, 200, 30], clips: ['Rig|Breathe', 'Rig|Sprint', 'Take 001'] });
const photo = await readFile('content/hex-defense/assets/cover.jpg');

/** A number stands for a file of that many bytes. */
async function drop(target: Locator, files: Record<string, Uint8Array | number>) {
  const sent = Object.entries(files).map(
    ([name, data]) => [name, typeof data === 'number' ? data : Buffer.from(data).toString('base64')] as const,
  );
  await target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of entries) {
      const bytes =
        typeof data === 'number'
          ? new Uint8Array(data)
          : Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
    }
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, ...at, bubbles: true, cancelable: true }));
  }, sent);
}

test(
  'files from the desktop are checked, shown, placed in a scene and given to a character',
  { tag: '@draws' },
  async ({ page }) => {
    const editor = await EditorPage.open(page, { doc: 'monster-block/characters', row: 'bongo' });
    const view = page.locator('asset-view');
    const picture = editor.cell('bongo', 'id').locator('img');
    const ape = await picture.getAttribute('src');
    const footprints = await editor.text('monster-block/footprints.json');

    await test.step('a broken or too large file changes nothing', async () => {
      await drop(editor.grid, { 'hero.glb': hero.slice(0, 600) });
      await expect(editor.toast).toContainText('hero.glb is cut short after 600 bytes');
      await drop(editor.grid, { 'city.glb': 50_000_001 });
      await expect(editor.toast).toContainText(/city.glb: .*50 MB/);
      expect(await editor.steps()).toEqual([]);
    });

    await test.step('an image and a model are shown', async () => {
      await drop(editor.grid, { 'Holiday.JPG': photo, 'logo.svg': Buffer.from('<svg><g></svg>') });
      await expect(editor.dialog).toContainText('logo.svg is damaged');
      await editor.dialog.getByRole('button', { name: 'Import the other 1' }).click();
      await expect(view).toContainText(/\d+ × \d+ pixels/);
      await drop(view, { 'Мой Hero.GLB': hero });
      await expect(view).toContainText(/40 × 200 × 30\s*Triangles\s*3/);
      await page.getByRole('tab', { name: 'Holiday' }).click();
      await page.getByRole('tab', { name: 'Мой Hero' }).click();
      await expect(view.locator('canvas')).toBeVisible();
    });

    await test.step('a character gets the model, a footprint and a new picture', async () => {
      await view.getByRole('button', { name: 'Replace a character' }).click();
      const choice = (name: string) => editor.dialog.getByRole('combobox', { name, exact: true });
      await expect(choice('Run')).toHaveValue('Rig|Sprint');
      await choice('Character').selectOption('bongo');
      const confirm = editor.dialog.getByRole('button', { name: 'Replace and bake' });
      await confirm.click();
      await expect(editor.dialog).toContainText('No clip is chosen for "attack"');
      await expectAccessibleInBothThemes(page);
      await choice('Attack').selectOption('Take 001');
      await confirm.click();
      await page.getByRole('tab', { name: 'characters' }).click();
      await expect(picture).not.toHaveAttribute('src', ape ?? '');
      expect((await editor.steps()).slice(1)).toEqual([
        `Import ${HERO}`,
        'Give bongo the model Мой Hero.GLB',
      ]);
      expect(await editor.text('monster-block/footprints.json')).not.toBe(footprints);
      await expect(editor.problems).toHaveCount(0);
    });

    await test.step('a drop on the viewport imports and places in one step', async () => {
      const scene = 'monster-block/scenes/characters/bongo.json';
      await editor.openFile(scene);
      await drop(page.locator('scene-view canvas').first(), { 'badge.jpg': photo });
      await expect.poll(() => editor.text(scene)).toContain('assets/badge.jpg');
      expect((await editor.steps()).slice(3)).toEqual(['Import monster-block/assets/badge.jpg']);
    });
  },
);
