import { violationsIn } from './support/accessibility.ts';
import { parse } from 'jsonc-parser';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a table is tuned as in a spreadsheet', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'hex-defense/towers' });
  const { keyboard } = page;
  const status = page.locator('.table-status');
  const heading = (name: string) => editor.grid.getByRole('columnheader', { name, exact: true });
  const damages = async (): Promise<number[]> => {
    const { rows }: { rows: { damage?: number }[] } = parse(await editor.text('hex-defense/towers.json'));
    return rows.map(({ damage = 0 }) => damage);
  };

  await test.step('the ids stay in sight at the far end of a row', async () => {
    await editor.cell('TA', 'id').waitFor();
    const left = await editor.grid.evaluate((grid) => {
      grid.scrollLeft = grid.scrollWidth;
      return grid.getBoundingClientRect().left;
    });
    await expect(editor.cell('TA', 'damage')).not.toBeInViewport();
    expect((await editor.cell('TA', 'id').boundingBox())?.x).toBeCloseTo(left, 0);
    await editor.grid.evaluate((grid) => (grid.scrollLeft = 0));
  });

  await test.step('a column is raised by 10% in one step', async () => {
    const before = await damages();
    await heading('Damage').click();
    await keyboard.type('*1.1\n');
    expect(await damages()).toEqual(before.map((damage) => expect.closeTo(damage * 1.1)));
    expect(await editor.steps()).toEqual([`Set damage of ${before.length} rows`]);
  });

  await test.step('a block is pasted and copied, and a bad one changes nothing', async () => {
    const paste = async (text: string) => {
      await page.evaluate((block) => navigator.clipboard.writeText(block), text);
      await keyboard.press('ControlOrMeta+v');
    };
    await editor.cell('TA', 'damage').click();
    await paste('30\tpure\r\n40\tfire\r\n');
    await expect(editor.toast).toContainText('Nothing was pasted. TE, Damage type: "fire" is not a choice');
    await paste('30\tpure\r\n40,5\tMagic\r\n');
    await expect(status).toContainText('Sum 70.5 Mean 35.25 Least 30 Most 40.5');
    await editor.cell('TE', 'damageType').dragTo(editor.cell('TA', 'damage'));
    await keyboard.press('ControlOrMeta+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('30\tpure\n40.5\tmagic');
  });

  await test.step('cells are filled down by the keys and by the handle', async () => {
    for (const key of ['Escape', 'Shift+ArrowDown', 'ControlOrMeta+Shift+d']) await keyboard.press(key);
    await editor.editCell('TE', 'damage', '900');
    await editor.cell('TE', 'damage').click();
    await editor.grid.locator('.fill-handle').dragTo(editor.cell('TO', 'damage'));
    expect((await damages()).slice(0, 3)).toEqual([30, 900, 900]);
    expect((await editor.steps()).slice(2)).toEqual([
      'Fill damage of TE',
      'Set damage of TE',
      'Fill damage of TO',
    ]);
  });

  await test.step('rows are filtered and sorted as a view, until the order is stored', async () => {
    const ids = editor.grid.getByRole('rowheader');
    await editor.editCell('TO', 'damage', '+1');
    await keyboard.press('ControlOrMeta+f');
    await keyboard.type('role=base damage>=900\n');
    await expect(ids).toHaveText(['TE', 'TO']);
    await keyboard.press('Alt+KeyS');
    await heading('Damage').locator('.sorter').click();
    await expect(ids).toHaveText(['TO', 'TE']);
    expect((await damages())[0]).toBe(30);
    expect(await violationsIn(page, { within: 'table-view' })).toEqual([]);
    await status.getByRole('button', { name: 'Store order' }).click();
    const stored = await damages();
    expect(stored).toEqual(stored.toSorted((a, b) => b - a));
  });

  await test.step('a plant is copied with its scene and strings, and its shot is tuned in a column', async () => {
    await editor.openFile('lawn-defense/plants.json');
    await editor.cell('peashooter', 'id').click();
    await keyboard.press('ControlOrMeta+d');
    await editor.dialog.getByRole('button', { name: 'Copy them too' }).click();
    await editor.editCell('peashooter-2', 'damage', 'cost / 2');
    expect(await editor.text('lawn-defense/plants.json')).toMatch(
      /"plant\.peashooter-2\.about",[^\]]*"scenes\/plants\/peashooter-2",\s*"behaviours": \[\{ "type": "shoot", "damage": 50,/,
    );
    expect(await editor.text('lawn-defense/scenes/plants/peashooter-2.json')).toContain('"nodes"');
  });
});
