import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { applyEdits, modify } from 'jsonc-parser';
import { openGame } from '../cli/command.ts';
import { Run } from '../runtime/sim/run.ts';
import { diorama } from './support/command-line.ts';
import { expect, SITE, test } from './support/fixtures.ts';
import { HexPage } from './pages/hex-page.ts';
import { serveSite } from './support/static-server.ts';

const OLD_SAVE = 'compatibility/examples/save/1/hex-defense.json';
const NAMES = { en: 'Lantern Moth', zh: '灯蛾', ru: 'Мотылёк' };
/** No other sound has this pitch. */
const HERTZ = 1234.5;

test.use({ viewport: { width: 1100, height: 640 }, deviceScaleFactor: 0.25 });

/** What a designer would write: a model in a colour that nothing else has, and a first row in each table. */
function addMoth(folder: string) {
  const addRow = (name, row) => {
    const file = join(folder, `${name}.json`);
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, applyEdits(text, modify(text, ['rows', 0], row, { isArrayInsertion: true })));
  };
  const nodes = [{ id: 'body', type: 'mesh', material: 'moth', position: [0, 1, 0], scale: [2, 2, 2] }];
  const scene = { $schema: '../../../schemas/scene.schema.json', version: 1, nodes };
  writeFileSync(join(folder, 'scenes/moth.json'), JSON.stringify(scene));
  addRow('materials', { id: 'moth', color: '#ff00ff', surface: 'glow' });
  for (const [language, text] of Object.entries(NAMES))
    addRow(`strings/${language}`, { id: 'enemy.moth', text });
  addRow('enemies', { id: 'MOTH', name: 'enemy.moth', health: 1, speed: 2, scene: 'scenes/moth' });
  addRow('sounds', { id: 'moth-falls', layers: [{ wave: 'sine', hertz: HERTZ }] });
  addRow('cues', { id: 'moth-killed', event: 'killed', when: { enemyType: 'MOTH' }, sound: 'moth-falls' });
  addRow('waves', { id: 'moths', groups: [{ enemy: 'MOTH', count: 5 }] });
}

/** Every step on the page draws a frame, so the moment is found here. */
async function tickOfFirstKill(content: string) {
  const { game, catalog } = await openGame('hex-defense', { content });
  const run = new Run(game, catalog, { seed: '1' });
  const bot = run.createBot('casual');
  while (run.state.totals.kills === 0 && !run.outcome()) run.step(1, bot);
  return run.tick;
}

/** Drawing in software is slow, so only these frames are filled in. */
function magentaPixelsAfter(page: Page, ticks: number) {
  return page.evaluate((count) => {
    window.isDrawing = true;
    window.diorama.autoplay('casual', count);
    window.isDrawing = false;
    const canvas = document.querySelector('canvas');
    const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    context.drawImage(canvas, 0, 0);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && Math.min(red, data[at + 2]) > data[at + 1] + 120).length;
  }, ticks);
}

/** Runs in the page. */
function watchSoundAndDrawing() {
  window.pitches = [];
  window.AudioContext = new Proxy(AudioContext, {
    construct: (target, options) => (window.audio = new target(...options)),
  });
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (time) {
    window.pitches.push(this.frequency.value);
    start.call(this, time);
  };
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      if (window.isDrawing) draw.apply(this, values);
    };
  }
}

async function openSettings(game: HexPage) {
  await game.page.keyboard.press('F9');
  await game.press('Settings');
}

test(
  'a new enemy ships as content alone, with its model, sound, name and wave, and an older save still opens',
  { tag: '@draws' },
  async ({ page }, info) => {
    const [site, content] = [info.outputPath('site'), info.outputPath('content')];
    cpSync(SITE, site, { recursive: true });
    cpSync('content', content, { recursive: true });
    const server = await serveSite(site);
    await page.addInitScript(watchSoundAndDrawing);
    try {
      const before = await HexPage.open(page, { site: server.url });
      await openSettings(before);
      const choosing = page.waitForEvent('filechooser');
      await before.press('Import save');
      await (await choosing).setFiles(OLD_SAVE);
      await expect(page.getByText('The save is imported')).toBeVisible();

      addMoth(join(content, 'hex-defense'));
      const { release } = diorama(['release', '--content', content, '--site', site]);

      const game = await HexPage.open(page, { site: server.url });
      expect(await page.evaluate(() => window.diorama.replay().release)).toBe(release);
      await expect(page.getByRole('img', { name: NAMES.en }).first()).toBeVisible();
      const onEmptyField = await magentaPixelsAfter(page, 0);
      const withMoths = await magentaPixelsAfter(page, (await tickOfFirstKill(content)) - 1);
      expect((await game.state()).enemies[0].type).toBe('MOTH');
      expect(withMoths).toBeGreaterThan(onEmptyField + 20);

      // A key lets the page make sound.
      await page.keyboard.press('ArrowDown');
      await page.waitForFunction(() => window.audio?.state === 'running');
      await page.evaluate(() => window.diorama.autoplay('casual', 1));
      await expect.poll(() => page.evaluate(() => window.pitches)).toContain(HERTZ);

      await openSettings(game);
      const exporting = page.waitForEvent('download');
      await game.press('Export save');
      const [exported, stored] = [await (await exporting).path(), OLD_SAVE].map((file) =>
        JSON.parse(readFileSync(file, 'utf8')),
      );
      expect(exported.records).toEqual(stored.records);
    } finally {
      server.close();
    }
  },
);
