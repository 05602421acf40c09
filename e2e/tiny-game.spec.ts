import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { diorama } from './support/command-line.ts';
import { EditorPage } from './pages/editor-page.ts';
import { expect, test } from './support/fixtures.ts';
import { serveSite } from './support/static-server.ts';

const PROJECT = [
  'bench',
  'cli',
  'content',
  'e2e',
  'editor',
  'runtime',
  'schemas',
  'scripts',
  'server',
  'editor.html',
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];

let project;
let site;

/** Adds the game as docs/contributors/new-game.md says to: three folders, and a line in each registry. */
test.beforeAll(async () => {
  test.setTimeout(240_000);
  project = mkdtempSync(join(tmpdir(), 'diorama-orchard-'));
  for (const name of PROJECT) cpSync(name, join(project, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  cpSync('e2e/tiny-game', project, { recursive: true });
  for (const [registry, half] of [
    ['registry', 'game'],
    ['presentations', 'present'],
  ]) {
    const file = join(project, `runtime/games/${registry}.ts`);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(
        "  'hex-defense':",
        `  orchard: () => import('./orchard/${half}.ts'),\n$&`,
      ),
    );
  }
  for (const args of [
    ['scripts/setup.js'],
    ['node_modules/typescript/bin/tsc'],
    ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'],
  ]) {
    execFileSync(process.execPath, args, { cwd: project, stdio: 'inherit' });
  }
  site = await serveSite(join(project, 'dist'));
});

test.afterAll(() => {
  site?.close();
  rmSync(project, { recursive: true });
});

test('a second game is listed and simulated', () => {
  expect(diorama(['list'], project).games.find(({ id }) => id === 'orchard')).toMatchObject({
    levels: ['meadow'],
    bots: ['idle', 'casual'],
  });
  const winRate = (bot) =>
    diorama(['simulate', 'orchard', '--bot', bot, '--seeds', '1..4'], project).summary.winRate;
  expect([winRate('idle'), winRate('casual')]).toEqual([0, 1]);
});

test('a second game is played from the launcher', async ({ page }) => {
  await page.goto(`${site.url}?test=1`);
  await page.getByRole('link', { name: /Orchard/ }).click();
  await expect(page.getByRole('img', { name: 'Score' })).toHaveJSProperty('naturalWidth', 20);
  await page.keyboard.press('Space');
  await expect(page.getByText('That tree is not ripe yet.')).toBeVisible();
  await page.evaluate(() => window.diorama.step(50));
  await page.keyboard.press('Space');
  expect(await page.evaluate(() => window.diorama.state().score)).toBe(2);
  expect(await page.evaluate(() => window.diorama.stats().triangles)).toBeGreaterThan(0);
});

test('a second game gets tables, an inspector and a live preview', async ({ page }) => {
  const editor = await EditorPage.open(page, { site: site.url, doc: 'orchard/trees', row: 'young' });
  await expect(editor.grid.getByRole('columnheader', { name: 'Harvests a minute' })).toBeVisible();
  const frame = await editor.play();
  await expect(frame.getByRole('img', { name: 'Score' })).toHaveJSProperty('naturalWidth', 20);
  const shake = () =>
    frame.evaluate(() => window.diorama.send({ shake: 'young' })?.reason ?? window.diorama.state().score);
  await frame.evaluate(() => window.diorama.step(25));
  expect(await shake()).toBe('unripe');

  await editor.editField('Ripens in', '1/2');
  await editor.openFile('orchard/fruits.json');
  await editor.editCell('apple', 'points', '40');
  expect(await shake()).toBe(80);
});
