import type { Page } from '@playwright/test';
import { quantile } from '../editor/analysis/statistics.ts';
import { megabytesFetched, withPage } from './browser.ts';
import type { Row } from './row.ts';

const EDITS = 60;
const RESTARTS = 10;
const TOWERS = 'editor.html?test=1#doc=hex-defense/towers';
const THREE_EDITOR_MEGABYTES = 1.1;

function megabytesToOpen(table: string): Promise<number> {
  return withPage((page, site) =>
    megabytesFetched(page, async () => {
      await page.goto(`${site}editor.html?test=1#doc=${table}`);
      await page.getByRole('rowheader').first().click();
      await page.locator('inspector-panel').getByRole('textbox', { name: 'Id', exact: true }).waitFor();
    }),
  );
}

export async function editorSize(): Promise<Row> {
  const [ours, peer] = [await megabytesToOpen('hex-defense/towers'), THREE_EDITOR_MEGABYTES];
  const also: Row['also'] = [];
  for (const table of ['lawn-defense/plants', 'monster-block/characters'])
    also.push({ name: `opened on ${table}`, value: await megabytesToOpen(table), unit: 'MB' });
  return {
    name: 'editor-size',
    ours,
    peer,
    ratio: peer / ours,
    unit: 'MB',
    peerName: 'the three.js editor (quoted)',
    goal: '0.6 MB',
    met: ours <= 0.6,
    also,
  };
}

/** Presses a key, and times from its arrival until the preview's `method` has finished its work. */
async function timeKey(page: Page, key: string, method: 'open' | 'update'): Promise<number> {
  const stopwatch = await page.evaluateHandle(async (name) => {
    let started = 0;
    let stop = (_milliseconds: number): void => {};
    const result = new Promise<number>((resolve) => (stop = resolve));
    addEventListener('keydown', () => (started = performance.now()), { capture: true, once: true });
    const watch = async (frame: unknown): Promise<void> => {
      const preview =
        frame instanceof HTMLIFrameElement ? await frame.contentWindow?.dioramaPreview : undefined;
      if (!preview) return;
      const original: (...values: never[]) => Promise<void> | void = preview[name];
      Reflect.set(preview, name, (...values: never[]) => {
        Reflect.deleteProperty(preview, name);
        const done = (): void => stop(performance.now() - started);
        const pending = original.apply(preview, values);
        return pending ? pending.then(done) : done();
      });
    };
    if (name === 'update') await watch(document.querySelector('game-panel iframe'));
    else {
      // The Game panel's own files load before its frame does.
      const onLoad = ({ target }: Event): void => void watch(target);
      document.addEventListener('load', onLoad, { capture: true });
      void result.then(() => document.removeEventListener('load', onLoad, { capture: true }));
    }
    return { result };
  }, method);
  await page.keyboard.press(key);
  const milliseconds = await stopwatch.evaluate(({ result }) => result);
  // Drawing is no part of the figure, so each frame is over before the next key.
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  return milliseconds;
}

export function editToPreview(): Promise<Row> {
  return withPage(async (page, site) => {
    await page.goto(site + TOWERS);
    const cell = page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name: 'TA', exact: true }) })
      .locator('[data-column="damage"]');
    const edit = async (damage: number): Promise<number> => {
      await cell.click();
      await page.keyboard.type(String(damage));
      return timeKey(page, 'Enter', 'update');
    };
    await cell.click();
    await timeKey(page, 'F5', 'open');
    const game = page.frames()[1];
    await game?.evaluate(() => window.diorama?.autoplay('casual', 15_000));

    const edits: number[] = [];
    for (let index = 0; index < EDITS; index++) edits.push(await edit(100 + index));
    const taken = await game?.evaluate(
      () => window.diorama?.replay().log.filter(({ type }) => type === 'edit').length,
    );
    if (taken !== EDITS) throw new Error(`The run took ${taken} of ${EDITS} edits.`);

    const restarts: number[] = [];
    for (let index = 0; index < RESTARTS; index++) {
      const committing = await edit(300 + index);
      await page.getByRole('button', { name: /^Stop/ }).click();
      restarts.push(committing + (await timeKey(page, 'F5', 'open')));
    }
    const [ours, peer] = [quantile(edits, 0.95), quantile(restarts, 0.95)];
    return {
      name: 'edit-to-preview',
      ours,
      peer,
      ratio: peer / ours,
      unit: 'ms',
      peerName: 'the edit, then a fresh preview',
      goal: 'a tenth of the restart, and under 50 ms',
      met: ours <= peer / 10 && ours < 50,
    };
  });
}
