import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { parse } from 'jsonc-parser';
import type { TabulatorFull } from 'tabulator-tables';
import { EditorPage } from '../e2e/pages/editor-page.ts';
import { quantile } from '../editor/analysis/statistics.ts';
import { formatInline } from '../editor/project/text/json-format.ts';
import { leaveOutDrawing } from '../e2e/support/leave-out-drawing.ts';
import { withPage } from './browser.ts';
import type { Row } from './row.ts';
import { stopwatchOf } from './stopwatch.ts';
import type { Stopwatch } from './stopwatch.ts';

declare const Tabulator: typeof TabulatorFull;

type Times = Record<string, number[]>;

const FILE = 'hex-defense/enemies.json';
const ROWS = 10_000;
const ROUNDS = { open: 5, edit: 15, other: 5 };
const PEER = 'node_modules/tabulator-tables/dist';

/** The shipped enemies, then copies of them: a table that the game loads, with references and computed columns. */
function tableText(): string {
  const { $schema, rows }: { $schema: string; rows: { id: string }[] } = parse(
    readFileSync(`content/${FILE}`, 'utf8'),
  );
  const lines = Array.from({ length: ROWS }, (_, at) =>
    formatInline(
      rows[at] ?? { ...rows[at % rows.length], id: `ENEMY_${at}`, health: 100 + ((at * 37) % 900) },
    ),
  );
  return `{\n  "$schema": "${$schema}",\n  "version": 1,\n  "rows": [\n    ${lines.join(',\n    ')}\n  ]\n}\n`;
}

function stopwatch(page: Page): Promise<Stopwatch> {
  return stopwatchOf(page, () =>
    page.evaluate(async () => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    }),
  );
}

async function measureOurs(page: Page, site: string, text: string): Promise<Times> {
  await page.addInitScript(leaveOutDrawing);
  const editor = await EditorPage.open(page, { site, doc: 'hex-defense/levels' });
  const watch = await stopwatch(page);
  const held = await page.evaluateHandle((data) => ({ data }), text);
  const status = page.locator('.table-status');
  for (let round = 0; round < ROUNDS.open; round++) {
    if (round > 0) for (const key of ['Alt+KeyW', 'ControlOrMeta+z']) await page.keyboard.press(key);
    await editor.draftKept();
    await watch.time('open', async () => {
      await held.evaluate(({ data }, file) => {
        const { project } = window.dioramaEditor ?? {};
        project?.replaceFiles('Grow', new Map(project.files).set(file, data));
        window.dioramaEditor?.open({ file });
      }, FILE);
      await page.waitForFunction(() => document.querySelector('[aria-rowcount="10001"] .cursor'));
    });
  }
  await editor.cell('ENEMY_NORMAL', 'health').click();
  for (let round = 0; round < ROUNDS.edit; round++) {
    await page.keyboard.type(String(500 + round));
    await editor.draftKept();
    await watch.time('edit', () => page.keyboard.press('Enter'));
  }
  const isSound = await page.evaluate(
    (file) => window.dioramaEditor?.project.folder(file)?.catalog !== undefined,
    FILE,
  );
  if (!isSound || (await editor.steps()).length !== ROUNDS.edit + 1)
    throw new Error('The edits were not taken.');
  await editor.draftKept();

  const filter = page.getByRole('searchbox', { name: 'Filter rows' });
  for (let round = 0; round < ROUNDS.other; round++) {
    await watch.time('scroll', () => editor.grid.evaluate((grid) => grid.scrollBy(0, 40_000)));
    await watch.time('sort', () => page.keyboard.press('Alt+KeyS'));
  }
  await filter.focus();
  for (let round = 0; round < ROUNDS.other; round++) {
    await watch.time('filter', () => page.keyboard.insertText(`enemy_${round + 1}23`));
    await status.getByText(/^11 of 10,000/).waitFor();
    await filter.clear();
  }
  return watch.times;
}

/** The same text, columns and room, with an editor in each cell and no validation. */
async function measurePeer(page: Page, text: string): Promise<Times> {
  await page.setContent('<div id="table" style="width: 780px"></div>');
  await page.addStyleTag({ path: `${PEER}/css/tabulator.min.css` });
  await page.addScriptTag({ path: `${PEER}/js/tabulator.min.js` });
  const watch = await stopwatch(page);
  const held = await page.evaluateHandle((data) => ({ data }), text);
  for (let round = 0; round < ROUNDS.open; round++) {
    await page.evaluate(() => (Tabulator.findTable('#table') || [])[0]?.destroy());
    await watch.time('open', () =>
      held.evaluate(({ data }) => {
        const { rows }: { rows: object[] } = JSON.parse(data);
        const columns = [...new Set(rows.slice(0, 20).flatMap(Object.keys))].map((field) => ({
          field,
          title: field,
          editor: 'input' as const,
          frozen: field === 'id',
        }));
        const table = new Tabulator('#table', { data: rows, columns, height: 420 });
        return new Promise<void>((resolve) => table.on('tableBuilt', resolve));
      }),
    );
  }
  for (let round = 0; round < ROUNDS.edit; round++) {
    const cell = page.locator('.tabulator-cell[tabulator-field="health"]').nth(round);
    await cell.click();
    await cell.locator('input').fill(String(500 + round));
    await watch.time('edit', () => page.keyboard.press('Enter'));
    await cell.getByText(String(500 + round)).waitFor();
  }
  return watch.times;
}

let measured: Promise<Record<'ours' | 'peer', Times>> | undefined;

async function measure(): NonNullable<typeof measured> {
  const text = tableText();
  return {
    ours: await withPage((page, site) => measureOurs(page, site, text)),
    peer: await withPage((page) => measurePeer(page, text)),
  };
}

async function tableRow(work: 'open' | 'edit', others: readonly string[] = []): Promise<Row> {
  const times = await (measured ??= measure());
  const median = (side: 'ours' | 'peer', name: string = work): number =>
    quantile(times[side][name] ?? [], 0.5);
  const [ours, peer] = [median('ours'), median('peer')];
  return {
    name: `table-${work}`,
    ours,
    peer,
    ratio: peer / ours,
    unit: 'ms',
    peerName: 'bare Tabulator',
    goal: 'no slower',
    met: ours <= peer,
    parts: Object.fromEntries(others.map((name) => [name, median('ours', name)])),
  };
}

export const tableOpen = (): Promise<Row> => tableRow('open');
export const tableEdit = (): Promise<Row> => tableRow('edit', ['scroll', 'sort', 'filter']);
