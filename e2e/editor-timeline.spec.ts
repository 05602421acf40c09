import { readFile } from 'node:fs/promises';
import type { LawnState } from '../runtime/games/lawn-defense/rules/state.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

test('a run is set up, rewound, asked what if, saved, opened again and picked from', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/plants' });
  const frame = await editor.play();
  const button = (name: string) => editor.game.getByRole('button', { name });
  const status = editor.game.locator('[data-state]');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const hash = () => frame.evaluate(() => window.diorama?.hash());
  const state = async () => (await frame.evaluate(() => window.diorama?.state())) as LawnState;

  await button('Setup options').click();
  await editor.dialog
    .getByRole('group', { name: 'Sunflower' })
    .getByRole('button', { name: 'Tier 2' })
    .click();
  await editor.dialog.getByRole('combobox', { name: 'Screen size' }).selectOption('Phone, on its side');
  await editor.dialog.getByRole('button', { name: 'Use these' }).click();
  await expect.poll(async () => (await state()).upgrades).toEqual({ sunflower: 2 });
  await expect.poll(() => frame.evaluate(() => innerWidth)).toBe(844);
  await frame.evaluate(() => window.diorama?.autoplay('casual', 3000));
  const end = await hash();

  await test.step('rewind, and come forward to the same state', async () => {
    await expect(status).toContainText('tick 3000');
    await timeline.press('PageDown');
    await expect(status).toHaveText('Paused · tick 2500');
    expect(await hash()).not.toBe(end);
    await timeline.press('End');
    await expect.poll(hash).toBe(end);
    await timeline.press('ArrowLeft');
    await expect(status).toContainText('tick 2950');
  });

  const saving = page.waitForEvent('download');
  await button('Save the replay').click();
  const saved = await readFile(await (await saving).path());

  await test.step('What if gives both outcomes, and what is now refused', async () => {
    await editor.editCell('peashooter', 'cost', '9000');
    await expect(timeline).toHaveAttribute('title', /1 live edit /);
    await button('What if').click();
    await expect(editor.game.getByRole('row', { name: /^result/ })).toHaveText(/Won\s*Lost/);
    await expect(editor.game.locator('.refusals .line').first()).toHaveText(
      /tick \d+.*peashooter.*Not enough sun/s,
    );
    await expectAccessibleInBothThemes(page);
    await button('Go on').click();
    await expect(timeline).toHaveAttribute('max', '2950');
  });

  await test.step('a broken file is refused, and a good one plays on the release that it was made on', async () => {
    const choosing = page.waitForEvent('filechooser');
    await button('Open a replay').click();
    await (
      await choosing
    ).setFiles({ name: 'cut.json', mimeType: 'application/json', buffer: saved.subarray(0, 200) });
    await expect(editor.toast).toContainText('cut.json cannot be opened. Line 1');
    await frame.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'friend.replay.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, String(saved));
    await expect(editor.game.locator('.banner')).toContainText(/made on release \w+, and plays on that/);
    await expect(status).toHaveText('Replaying · tick 0');
    await timeline.press('End');
    await expect.poll(hash).toBe(end);
  });

  await test.step('Remote shows the state, and a click on a plant opens its row', async () => {
    await button('Remote').click();
    const { sun, plants } = await state();
    await expect(editor.game.getByRole('treeitem', { name: `sun ${sun}`, exact: true })).toBeAttached();
    await expectAccessibleInBothThemes(page);
    await button('Pick a thing').click();
    const { lane, column } = plants.findLast(({ type }) => type === 'sunflower') ?? {};
    const { x = 0, y = 0 } =
      (await frame.evaluate((cell) => window.diorama?.locate(cell), { lane, column })) ?? {};
    const box = await editor.game.locator('iframe').boundingBox();
    const scale = (box?.width ?? 0) / 844;
    await page.mouse.click((box?.x ?? 0) + x * scale, (box?.y ?? 0) + (y - 8) * scale);
    await expect(page).toHaveURL(/doc=lawn-defense\/plants&row=sunflower/);
  });
});
