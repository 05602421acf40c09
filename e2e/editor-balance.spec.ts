import { BalancePage } from './pages/balance-page.ts';
import { diorama } from './support/command-line.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, expectAccessible, expectAccessibleInBothThemes, test } from './support/fixtures.ts';

test('an edited drop rate is compared with the saved content, and a run opens as a replay', async ({
  page,
}) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/loot', row: 'soft-zombie' });
  const balance = new BalancePage(editor);
  await editor.editField('Entry 1 Chance', '1');
  await balance.show('Compare');
  await balance.choose({ Seeds: '1..4' });
  await balance.measure();
  await expect(balance.lead).toHaveText(
    /^casual’s mean loot of humus is [\d.]+ higher \(95%: [\d.]+ to [\d.]+\)\.$/,
  );
  await expect(balance.cells('measures', 'Win rate').last()).toHaveText('Same');
  const [saved] = diorama([
    'simulate',
    'lawn-defense',
    '--bot',
    'casual',
    '--seeds',
    '2',
    '--workers',
    '1',
  ]).runs;
  await expect(balance.cells('seeds', '2').first()).toHaveText(String(saved.metrics['loot.humus']));
  const drafted = Number(await balance.cells('seeds', '2').last().innerText());
  await expectAccessibleInBothThemes(page);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(balance.view.getByText('out of date: loot changed')).toBeVisible();

  // The replay is of what was measured, though the draft has lost the edit.
  await balance.view.getByRole('button', { name: 'Replay seed 2 on the measured draft' }).click();
  await expect(editor.game.locator('[data-state]')).toContainText('tick', { timeout: 60_000 });
  const frame = await (await editor.game.locator('iframe').elementHandle())?.contentFrame();
  const outcome = await frame?.evaluate((ticks) => {
    window.diorama?.step(ticks);
    return window.diorama?.outcome();
  }, 2 * saved.ticks);
  expect(outcome?.metrics['loot.humus']).toBe(drafted);

  await editor.command('Redo');
  await expect(balance.view.getByText('out of date')).toBeHidden();
});

test('a number is tuned to a target from its menu, and the value is one edit', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/zombies' });
  const balance = new BalancePage(editor);
  await editor.cell('basic', 'health').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Tune this number…' }).click();
  await balance.choose({ Seeds: '1..2', From: '100', To: 'lots' });
  await balance.start.click();
  await expect(balance.view.getByRole('alert')).toContainText('To: "lots" is not a number');

  // The first level sends 29 of them and a flag zombie of 200, and Peashooters deal all of that.
  await balance.view.getByRole('button', { name: 'Measure: win rate' }).click();
  await editor.choose('damage by peashooter');
  await balance.choose({ To: '260', Target: String(29 * 140 + 200) });
  await balance.measure();
  await expect(balance.lead).toContainText('Set basic health to 140: on fresh seeds');
  await expectAccessibleInBothThemes(page);
  expect(await editor.steps()).toEqual([]);

  await balance.view.locator('.lab-lead').getByRole('button', { name: 'Set to 140' }).click();
  await expect(balance.view.locator('.lab-lead').getByRole('button')).toHaveText('The draft has 140');
  await expect(balance.view.getByText('out of date')).toBeHidden();
  expect(await editor.steps()).toEqual(['Set health of basic']);
  await editor.openFile('lawn-defense/zombies.json');
  await expect(editor.cell('basic', 'health')).toHaveText('140');
});

test('runs show as they come, and cancelling keeps them and ends the workers', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'lawn-defense/zombies' });
  const balance = new BalancePage(editor);
  await balance.show('Runs');
  await balance.choose({ Bot: 'idle', Seeds: '1..100000' });
  await page.keyboard.press('Enter');
  await expect(balance.lead).toHaveText(/^idle wins 0% .* on 1-1\.$/, { timeout: 30_000 });
  await expect(balance.start).toHaveText('Cancel');
  await balance.start.click();
  await expect(balance.progress).toHaveText(/^Cancelled after [\d,]+ of 100,000$/);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('job-worker'))).toEqual([]);
  await expect(balance.cells('runs', '1').first()).toHaveText('Lost');
  await expect(balance.view.getByRole('heading', { name: 'Difficulty across waves' })).toBeVisible();
  await expectAccessible(page);
});

test('a missed target is listed apart, and leads to its runs', async ({ page }) => {
  const editor = await EditorPage.open(page, { doc: 'monster-block/targets' });
  const balance = new BalancePage(editor);
  await page.evaluate(() => {
    const idle = { bot: 'idle', seeds: '1..2' };
    const value = [
      { ...idle, id: 'loses', max: 0 },
      { ...idle, id: 'wins', min: 0.5 },
    ];
    window.dioramaEditor?.project.edit('Set targets', [
      { op: 'set', file: 'monster-block/targets.json', path: ['rows'], value },
    ]);
  });
  await balance.show('Targets');
  await balance.measure();
  await expect(balance.lead).toHaveText('The draft misses 1 of 2 targets.');
  await expectAccessibleInBothThemes(page);
  await balance.view
    .getByRole('region', { name: 'Missed' })
    .getByRole('button', { name: 'Show the runs of wins' })
    .click();
  await expect(balance.lead).toHaveText(/^idle wins 0% .* of 2 runs on city\.$/);
});
