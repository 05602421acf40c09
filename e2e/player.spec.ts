import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diorama } from './support/command-line.ts';
import { expect, expectAccessible, SITE, test } from './support/fixtures.ts';
import { HexPage } from './pages/hex-page.ts';
import { serveSite } from './support/static-server.ts';

test.use({ viewport: { width: 800, height: 500 } });

function fingerprints(site) {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(site, file)).isFile(),
  );
  return files.map(
    (file) =>
      `${file} ${statSync(join(site, file)).mtimeMs} ${createHash('sha256')
        .update(readFileSync(join(site, file)))
        .digest('hex')}`,
  );
}

test('the launcher waits for no game, and leads to one', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('index.html');
  const card = page.getByRole('link', { name: /Hex Defense/ });
  await expect(card.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);
  const { release } = JSON.parse(readFileSync(join(SITE, 'content/release.json'), 'utf8'));
  const { files } = JSON.parse(readFileSync(join(SITE, `content/releases/${release}.json`), 'utf8'));
  expect(
    fetched.filter(
      (url) => url.endsWith(files['hex-defense/tables']) || /\/(present|game|editor)-/.test(url),
    ),
  ).toEqual([]);

  await card.click();
  await expect(page).toHaveURL(/game=hex-defense&map=\d+/);
  await expect(page).toHaveTitle('Hex Defense');
  expect(fetched.some((url) => url.endsWith(files['hex-defense/tables']))).toBe(true);
});

test('bad values in a link fall back with a notice, and stay text', async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  const markup = '<img src=x onerror=alert(1)>';
  const game = await HexPage.open(page, {
    query: new URLSearchParams({
      level: markup,
      lang: 'xx',
      beat: 'lots',
      release: 'abc123',
      map: markup,
    }).toString(),
  });
  await expect(page.locator('.notices p')).toHaveText([
    /no longer hosted/,
    /lang “xx”/,
    `This link asks for level “${markup}”, which is not available here.`,
    /beat “lots”/,
  ]);
  expect(await game.state()).toMatchObject({ level: 'island', seed: markup });
  await page.goto('index.html?game=constructor');
  await expect(page.getByText('game “constructor”')).toBeVisible();
  await expect(page.getByRole('link', { name: /Hex Defense/ })).toBeVisible();
});

test('the clock runs by itself, and stops on the pause key and on loss of focus', async ({ page }) => {
  await page.goto('index.html?game=hex-defense&map=1');
  await page.getByRole('button', { name: 'Play' }).click();
  await expect(page.getByText('Your next draft is a miner')).toBeVisible();
  const tickWhenSaved = async () => {
    const saving = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Save replay' }).click();
    return JSON.parse(readFileSync(await (await saving).path(), 'utf8')).endTick;
  };
  const menu = page.getByRole('dialog', { name: 'Paused' });
  await page.keyboard.press('F9');
  await expect(menu.getByRole('button', { name: 'Resume' })).toBeFocused();
  await expectAccessible(page);
  const first = await tickWhenSaved();
  await page.waitForTimeout(500);
  expect(await tickWhenSaved()).toBe(first);

  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await page.evaluate(async () => {
    // Frames that ask for the next, as the game's do, come at the game's pace.
    await new Promise((done) => {
      const wait = (frames) => (frames > 0 ? requestAnimationFrame(() => wait(frames - 1)) : done(0));
      wait(4);
    });
    window.dispatchEvent(new Event('blur'));
  });
  await expect(menu).toBeVisible();
  expect(await tickWhenSaved()).toBeGreaterThan(first);
});

test('a release changes only content/, and the player plays it from a sub-path', async ({ page }, info) => {
  const [site, content] = [info.outputPath('site'), info.outputPath('content')];
  cpSync(SITE, site, { recursive: true });
  cpSync('content', content, { recursive: true });
  const server = await serveSite(site);
  const draftTypes = async (query = '') => {
    const game = await HexPage.open(page, { site: server.url, query: `map=1&${query}` });
    await page.evaluate(() => window.diorama.autoplay('casual', 45));
    return (await game.state()).plan.towers.slice(1).map(({ type }) => type);
  };
  const before = await draftTypes();
  const oldRelease = await page.evaluate(() => window.diorama.replay().release);
  const outsideContent = () => fingerprints(site).filter((line) => !line.startsWith('content'));
  const pages = outsideContent();

  const loot = join(content, 'hex-defense/loot_tables.json');
  writeFileSync(loot, readFileSync(loot, 'utf8').replace(/("item": "NU", "weight": )[\d.]+/, '$11000000'));
  diorama(['release', '--site', site, '--content', content]);
  expect(outsideContent()).toEqual(pages);
  expect(before).not.toEqual(['NU', 'NU', 'NU', 'NU']);
  expect(await draftTypes()).toEqual(['NU', 'NU', 'NU', 'NU']);
  expect(await draftTypes(`release=${oldRelease}`)).toEqual(before);
  server.close();
});
