import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diorama } from './support/command-line.ts';
import { expect, expectAccessible, SITE, test } from './support/fixtures.ts';
import { openHeld, step } from './pages/monster-page.ts';
import { serveSite } from './support/static-server.ts';

test.use({ viewport: { width: 640, height: 480 } });

const releaseOf = (site) => JSON.parse(readFileSync(join(site, 'content/release.json'), 'utf8')).release;
const inPlay = (page) => page.evaluate(() => window.diorama.replay().release);
const promptOf = (page) => page.getByRole('alert').filter({ hasText: 'A new version is ready' });

/** Releases a round of six seconds, and gives the release and the one pack that differs. */
function releaseShortRound(site, info) {
  const content = info.outputPath('content');
  cpSync('content', content, { recursive: true });
  const file = join(content, 'monster-block/rules.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/("round": \{\s*"seconds": )[\d.]+/, '$16'));
  const { release, files } = diorama(['release', '--site', site, '--content', content]);
  const packs = files.filter((name) => /^files\/.*\.json$/.test(name));
  expect(packs).toHaveLength(1);
  return { release, pack: packs[0] };
}

/** Lets the round run out, and gives its length in ticks. */
function finishRound(page) {
  return page.evaluate(() => (window.diorama.step(20_000), window.diorama.replay().endTick));
}

async function takeUpdate(page) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await page.evaluate(() => window.diorama.ready);
}

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a release, and then a rollback, wait for the end of the round', async ({ page, context }, info) => {
    const site = info.outputPath('site');
    cpSync(SITE, site, { recursive: true });
    const [server, first] = [await serveSite(site), releaseOf(site)];
    await page.goto(server.url);
    await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 45_000 });
    const fetched = [];
    context.on('response', (response) => {
      const file = /\/content\/(.*\/.*)/.exec(response.url())?.[1];
      if (file && !response.fromServiceWorker()) fetched.push(file);
    });
    await openHeld(page, '', server.url);
    await step(page, 100);

    const { release, pack } = releaseShortRound(site, info);
    const longRound = await finishRound(page);
    expect(longRound).toBeGreaterThan(1000);
    expect(await inPlay(page)).toBe(first);
    await expect(promptOf(page)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Retry' })).toBeFocused();
    await expectAccessible(page);

    // Whoever plays on is left in peace, and is asked again after that round.
    await page.keyboard.press('Enter');
    await expect(promptOf(page)).toBeHidden();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
    await expect(promptOf(page)).toBeHidden();
    await page.getByRole('button', { name: 'Home' }).click();
    await takeUpdate(page);
    expect(await inPlay(page)).toBe(release);
    expect(fetched).toEqual([`releases/${release}.json`, pack]);

    await step(page, 100);
    diorama(['rollback', '--site', site]);
    expect(await finishRound(page)).toBe(300);
    await takeUpdate(page);
    expect(await inPlay(page)).toBe(first);
    expect(await finishRound(page)).toBe(longRound);

    // A challenge keeps its release, though the site has left it.
    await openHeld(page, `release=${release}`, server.url);
    expect(await finishRound(page)).toBe(300);
    await page.close();
    server.close();
  });
});

test('a release that is half copied or damaged leaves the player on the last good one', async ({
  page,
  browser,
  expectedErrors,
}, info) => {
  expectedErrors.push(/404/);
  const [site, staged] = [info.outputPath('site'), info.outputPath('staged')];
  for (const copy of [site, staged]) cpSync(SITE, copy, { recursive: true });
  const [server, first] = [await serveSite(site), releaseOf(site)];
  const { release, pack } = releaseShortRound(staged, info);
  const bytes = readFileSync(join(staged, 'content', pack));
  const copy = (file) => cpSync(join(staged, 'content', file), join(site, 'content', file));
  const writePack = (data) => writeFileSync(join(site, 'content', pack), data);
  await openHeld(page, '', server.url);

  for (const [spoil, fault] of [
    [() => ['release.json', `releases/${release}.json`].forEach(copy), 'could not be fetched (404)'],
    [() => writePack(bytes.subarray(0, bytes.length / 2)), 'is damaged'],
    [() => writePack(bytes.toString().replace('"seconds":6', '"seconds":7')), 'is damaged'],
  ] as const) {
    spoil();
    await page.goto(`${server.url}index.html?game=monster-block&test=1`);
    await expect(page.getByText('the last version that did')).toContainText(`${pack} ${fault}`);
    await page.evaluate(() => window.diorama.ready);
    expect(await inPlay(page)).toBe(first);
  }

  const newcomer = await browser.newPage();
  await newcomer.goto(`${server.url}index.html?game=monster-block`);
  await expect(newcomer.getByRole('alert')).toContainText(`${pack} is damaged`);
  await newcomer.close();

  // A page that is open offers the release only once it is whole. That needs no service worker.
  await page.goto(`${server.url}index.html?game=monster-block`);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  let asked = 0;
  page.on('requestfinished', (request) => request.url().endsWith(pack) && asked++);
  const comeOnline = () => page.evaluate(() => window.dispatchEvent(new Event('online')));
  // Each look asks twice, so a third request shows that one has ended.
  await expect.poll(() => comeOnline().then(() => asked)).toBeGreaterThan(2);
  await expect(promptOf(page)).toBeHidden();
  copy(pack);
  await comeOnline();
  await page.getByRole('button', { name: 'Later' }).click();
  await expect(promptOf(page)).toBeHidden();
  await page.close();
  server.close();
});
