import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SITE, test } from './support/fixtures.ts';
import { serveSite } from './support/static-server.ts';

test.use({ viewport: { width: 640, height: 480 }, serviceWorkers: 'allow' });

test('after one visit, a new build is offered once whole, and every game starts with no network', async ({
  page,
  context,
  expectedErrors,
}, info) => {
  const site = info.outputPath('site');
  cpSync(SITE, site, { recursive: true });
  const server = await serveSite(site);
  const fetched = [];
  context.on('request', (request) => fetched.push(request.url()));
  await page.goto(server.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 45_000 });
  expect(fetched.filter((url) => /\/present-.*\.js$/.test(url))).toHaveLength(3);
  expect(fetched.filter((url) => /editor|monaco|preview|posthog|module\.slim|\.zip$/.test(url))).toEqual([]);
  const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([[], { display: 'standalone', start_url: './' }]);
  const leftAlone = ['editor.html', 'index.html?preview=1', 'content/release.json'];
  for (const path of leftAlone) {
    const answering = page.waitForResponse(server.url + path);
    await page.evaluate((url) => fetch(url).then((response) => response.text()), path);
    expect((await answering).fromServiceWorker()).toBe(false);
  }

  // The next build's worker comes first, while the page on the host is still of some other build.
  const [html, worker] = ['index.html', 'sw.js'].map((file) => readFileSync(join(site, file), 'utf8'));
  writeFileSync(
    join(site, 'sw.js'),
    worker.replace(/"revision":"[^"]+"(?=,"url":"index\.html")/, '"revision":"next"'),
  );
  writeFileSync(join(site, 'index.html'), html.replace('assets/player-', 'assets/other-'));
  expectedErrors.push(/bad-precaching-response/);
  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const ending = new Promise((resolve) => {
      registration.onupdatefound = () =>
        (registration.installing.onstatechange = ({ target }) => resolve(target.state));
    });
    await registration.update();
    return ending;
  });
  expect(outcome).toBe('redundant');
  writeFileSync(join(site, 'index.html'), html.replace('<html', '<html data-build="next"'));
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('html')).toHaveAttribute('data-build', 'next');
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();

  expectedErrors.push(/net::ERR_/, /unknown error occurred when fetching the script/);
  const failed = new Set();
  context.on('requestfailed', (request) => {
    if (request.failure().errorText !== 'net::ERR_ABORTED')
      failed.add(request.url().slice(server.url.length));
  });
  await context.setOffline(true);
  server.close();
  for (const [game, language] of [
    ['monster-block', 'ru'],
    ['hex-defense', 'zh'],
    ['lawn-defense', 'en'],
  ]) {
    await page.goto(`${server.url}?game=${game}&lang=${language}&test=1`);
    await page.evaluate(async () => {
      await window.diorama.ready;
      window.diorama.autoplay('casual', 50);
    });
    expect(await page.evaluate(() => window.diorama.replay())).toMatchObject({ game, endTick: 50 });
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    expect(await page.locator('.notices p').count()).toBe(0);
  }
  failed.delete('sw.js');
  expect([...failed]).toEqual(['content/release.json']);
});
