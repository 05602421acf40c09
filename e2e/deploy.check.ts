// `npm run deploy-check`: the files of server/deploy/nginx in a real nginx, on this computer's loopback addresses.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { siteHeaders } from '../cli/serve/site-headers.ts';
import { ACCOUNT_LIMITS, SERVER_HEADER } from '../runtime/stage/saves/account-protocol.ts';
import { RATES } from '../server/rate-limit.ts';
import { diorama } from './support/command-line.ts';
import { Deployment } from './support/deployment.ts';
import { expect, test as base } from './support/fixtures.ts';
import { HexPage } from './pages/hex-page.ts';
import { spareTheProcessor } from './support/leave-out-drawing.ts';

const test = base.extend<{ deployment: Deployment }>({
  deployment: async ({ browserName: _browserName }, use) => {
    const deployment = new Deployment();
    await use(deployment);
    await deployment.stop();
  },
});

const GZIP = { 'Accept-Encoding': 'gzip' };
const SAVE = 'api/saves/lawn-defense';
const IVY = { name: 'Плющ', password: 'a long password' };

async function expectDocumentedHeaders(deployment: Deployment, analyticsHost = '') {
  const files = readdirSync(deployment.site, { recursive: true, encoding: 'utf8' });
  const hashed = [/^assets.*\.js$/, /^assets.*\.css$/, /\.glb$/, /^content.releases.*json$/].map((pattern) =>
    files.find((file) => pattern.test(file)),
  );
  for (const path of ['index.html', 'editor.html', 'sw.js', 'content/release.json', ...hashed]) {
    const { status, headers, text } = await deployment.ask(path, { headers: GZIP });
    expect(status, path).toBe(200);
    for (const [name, value] of Object.entries(siteHeaders(path, analyticsHost)))
      expect(headers[name.toLowerCase()], `${name} of ${path}`).toBe(value);
    if (text.length > 1024) expect(headers['content-encoding'], path).toBe('gzip');
  }
  mkdirSync(join(deployment.site, '.git'));
  writeFileSync(join(deployment.site, '.git/config'), 'private');
  for (const path of ['assets/gone.js', '.git/config'])
    expect(await deployment.ask(path)).toMatchObject({
      status: 404,
      headers: { 'cache-control': 'no-store' },
    });
}

test('the static site has its headers, plays offline, and asks for no server', async ({
  deployment,
  page,
}) => {
  const analyticsHost = 'https://analytics.example';
  await deployment.start({ accounts: false, analyticsHost });
  await expectDocumentedHeaders(deployment, analyticsHost);
  expect((await deployment.ask('')).headers).not.toHaveProperty([SERVER_HEADER.toLowerCase()]);

  const moved = await fetch(`${deployment.plainUrl}?game=hex-defense`, { redirect: 'manual' });
  expect(moved.headers.get('Location')).toBe('https://127.0.0.1/?game=hex-defense');
  writeFileSync(join(deployment.folder, 'acme/.well-known/acme-challenge/token'), 'proof');
  expect(await (await fetch(`${deployment.plainUrl}.well-known/acme-challenge/token`)).text()).toBe('proof');

  await page.goto(deployment.url);
  await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 120_000 });
  await page.goto(`${deployment.url}?game=lawn-defense&test=1`);
  await page.evaluate(() => window.diorama.ready);
  await page.context().close();
});

test.describe('with accounts', () => {
  test.use({ serviceWorkers: 'block' });
  test.beforeEach(({ deployment }) => deployment.start());

  test('the player starts, and a release reaches it with no restart', async ({ deployment, page }, info) => {
    await expectDocumentedHeaders(deployment);
    const inPlay = async () => {
      await HexPage.open(page, { site: deployment.url });
      return page.evaluate(() => window.diorama.replay().release);
    };
    const first = await inPlay();
    const content = info.outputPath('content');
    cpSync('content', content, { recursive: true });
    const towers = join(content, 'hex-defense/towers.json');
    writeFileSync(towers, readFileSync(towers, 'utf8').replace(/"damage": [\d.]+/, '"damage": 1234'));
    const { release } = diorama(['release', '--site', deployment.site, '--content', content]);
    expect(release).not.toBe(first);
    expect(await inPlay()).toBe(release);
    await page.goto('about:blank');
  });

  test('a player registers and syncs, and the next device signs in', async ({
    deployment,
    page,
    browser,
  }) => {
    async function enter(device: Page, form: string) {
      await device.goto(`${deployment.url}?game=lawn-defense`);
      for (const name of [/^Profile:/, /^Play on any device/, form])
        await device.getByRole('button', { name, exact: true }).press('Enter');
      await device.locator('form input').first().fill(IVY.name);
      await device.getByLabel('Password', { exact: true }).fill(IVY.password);
      await device.keyboard.press('Enter');
      await expect(device.locator('.who')).toHaveAttribute('aria-label', `Profile: ${IVY.name} · Synced`);
      const cookie = { secure: true, httpOnly: true, sameSite: 'Strict', path: '/api' };
      expect(await device.context().cookies()).toMatchObject([cookie]);
      await device.close();
    }
    await enter(page, 'Create account');
    const other = await browser.newPage();
    await spareTheProcessor(other);
    await enter(other, 'Sign in');
  });

  test('saves pass through compression, and outlast a stop of the server', async ({ deployment }) => {
    const registered = await deployment.ask('api/accounts', { method: 'POST', json: IVY });
    expect(registered.headers['set-cookie'][0]).toMatch(/; Secure/);
    const session = { ...GZIP, Cookie: registered.headers['set-cookie'][0].split(';')[0] };
    const get = () => deployment.ask(SAVE, { headers: session });
    const put = (json, headers) =>
      deployment.ask(SAVE, { method: 'PUT', json, headers: { ...session, ...headers } });
    const saveOf = (bytes) => ({ a: 'x'.repeat(bytes - '{"a":""}'.length) });

    expect((await put(saveOf(5000), { 'If-None-Match': '*' })).status).toBe(200);
    const { headers } = await get();
    expect(headers).toMatchObject({ 'content-encoding': 'gzip', etag: 'W/"1"', 'cache-control': 'no-store' });
    const largest = saveOf(ACCOUNT_LIMITS.saveBytes);
    const origin = new URL(deployment.url).origin;
    expect((await put(largest, { 'If-Match': headers.etag, Origin: origin })).status).toBe(200);

    const refusalOf = ({ status, text }) => [status, JSON.parse(text).error];
    const current = { 'If-Match': '"2"' };
    const elsewhere = { Origin: 'https://other.example', 'X-Forwarded-Host': 'other.example' };
    const tooLarge = saveOf(ACCOUNT_LIMITS.saveBytes + 1);
    expect(refusalOf(await put({}, { 'If-Match': headers.etag }))).toEqual([412, 'stale']);
    expect(refusalOf(await put({}, { ...current, ...elsewhere }))).toEqual([403, 'cross-origin']);
    expect(refusalOf(await put(tooLarge, current))).toEqual([413, 'too-large']);

    await deployment.stopServer();
    expect(refusalOf(await put({}, current))).toEqual([503, 'busy']);
    expect((await deployment.ask('content/release.json')).status).toBe(200);
    await deployment.startServer();
    expect((await get()).text).toBe(JSON.stringify(largest));
  });

  test('rate limits count the real client, whatever it says about itself', async ({ deployment }) => {
    const [flooder, neighbour] = ['127.0.0.2', '127.0.0.3'];
    const signIn = async (from, claimed, name) => {
      const headers = { 'X-Forwarded-For': claimed, 'X-Real-IP': claimed, Forwarded: `for=${claimed}` };
      const json = { name, password: IVY.password };
      return (await deployment.ask('api/session', { method: 'POST', json, headers, from })).status;
    };
    const { attempts } = RATES.passwordChecks;
    const statuses = await Promise.all(
      Array.from({ length: attempts + 5 }, (_, index) =>
        signIn(flooder, `192.0.2.${index}`, `name ${index}`),
      ),
    );
    expect(statuses.toSorted((a, b) => a - b)).toEqual([...Array(attempts).fill(401), ...Array(5).fill(429)]);
    expect(await signIn(neighbour, flooder, 'somebody')).toBe(401);
    await expect.poll(() => deployment.serverLog).toContain(neighbour);
    expect(deployment.serverLog).not.toContain('192.0.2.');
  });
});
