import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { BrowserContext, Page } from '@playwright/test';
import { expect, expectAccessible, SITE, test } from './support/fixtures.ts';
import { spareTheProcessor } from './support/leave-out-drawing.ts';
import { importProgress } from './support/save-file.ts';

const [NAME, PASSWORD] = ['<i>Аня</i>', 'sunflower seeds'];
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const who = (page: Page) => button(page, /^Profile:/);
const expectState = (page: Page, state: string) =>
  expect(page.locator('.who')).toHaveAttribute('aria-label', `Profile: ${NAME} · ${state}`);
const expectLevel = (page: Page, level: string) =>
  expect(page.locator('.signpost .primary')).toContainText(level);

async function startServer(data: string) {
  const args = ['scripts/diorama.js', 'serve', '--site', SITE, '--data', data, '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [printed] = await once(server.stdout, 'data');
  return { url: JSON.parse(String(printed)).url, stop: () => server.kill() };
}

async function open(context: BrowserContext, url: string) {
  const page = await context.newPage();
  await page.goto(`${url}?game=lawn-defense`);
  return page;
}

/** Stands for playing: both write the profile's save. */
async function reach(page: Page, levels: number, coins: number) {
  const cleared = Array.from({ length: levels }, (_, index) => `1-${index + 1}`);
  await button(page, 'Settings').press('Enter');
  await importProgress(button(page, 'Import save'), { cleared, materials: { coins } });
  await expectLevel(page, `1-${levels + 1}`);
  await page.keyboard.press('Escape');
}

/** A page looks at the server when the player comes back to it. */
function expectArrival(page: Page, level: string) {
  const comeBack = () =>
    page.evaluate(() => {
      window.dispatchEvent(new Event('focus'));
      return document.querySelector('.signpost .primary').textContent;
    });
  return expect.poll(comeBack).toContain(level);
}

async function fillIn(page: Page, form: string, ...values: string[]) {
  await button(page, form).press('Enter');
  await expect(page.locator('form input').first()).toBeFocused();
  for (const [index, value] of values.entries()) await page.locator('form input').nth(index).fill(value);
  await page.keyboard.press('Enter');
}

async function openAccount(page: Page) {
  await who(page).press('Enter');
  await button(page, /^(Play on any device|Account:)/).press('Enter');
}

async function closeAccount(page: Page) {
  await button(page, 'Back').press('Enter');
  await button(page, 'Done').press('Enter');
}

test('an account carries progress between two devices, and loses none when they diverge', async ({
  browser,
  context,
  expectedErrors,
}, { outputDir }) => {
  const server = await startServer(outputDir);
  const other = await browser.newContext({ serviceWorkers: 'block' });
  try {
    await spareTheProcessor(other);
    const faults: Error[] = [];
    other.on('weberror', (fault) => faults.push(fault.error()));
    const [desk, phone] = await Promise.all([open(context, server.url), open(other, server.url)]);

    await test.step('a guest becomes an account, whose progress appears on the other device', async () => {
      await who(phone).press('Enter');
      await button(phone, /^Guest/).press('Enter');
      await expect(who(phone)).toHaveText('Guest');
      await reach(phone, 1, 10);
      await openAccount(phone);
      await fillIn(phone, 'Create account', NAME, PASSWORD);
      await expectState(phone, 'Synced');
      await closeAccount(phone);

      expectedErrors.push(/status of 401/);
      await openAccount(desk);
      await fillIn(desk, 'Sign in', NAME, 'not the password');
      await expect(desk.getByRole('alert')).toHaveText('The name or the password is wrong.');
      await expectAccessible(desk);
      await desk.getByLabel('Password', { exact: true }).fill(PASSWORD);
      await desk.keyboard.press('Enter');
      await expectLevel(desk, '1-2');
      await closeAccount(desk);
      await expectState(desk, 'Synced');
    });

    await test.step('both play offline, and the player chooses', async () => {
      expectedErrors.push(/ERR_INTERNET_DISCONNECTED/);
      await Promise.all([context.setOffline(true), other.setOffline(true)]);
      await Promise.all([reach(phone, 3, 30), reach(desk, 2, 500)]);
      await Promise.all([expectState(phone, 'Offline'), expectState(desk, 'Offline')]);
      await other.setOffline(false);
      await expectState(phone, 'Synced');
      await context.setOffline(false);
      const side = (name: string) => desk.getByRole('region', { name });
      await expect(side('This device')).toContainText(/Levels won\s*2\s*Coins\s*500/);
      await expect(side('The account')).toContainText(/Levels won\s*3\s*Coins\s*30/);
      await expectAccessible(desk);
      await side('The account').getByRole('button').click();
      await expectLevel(desk, '1-4');
    });

    await test.step('the other save can be exported and restored', async () => {
      const [file] = await Promise.all([
        desk.waitForEvent('download'),
        button(desk, 'Export backup').click(),
      ]);
      expect(JSON.parse(readFileSync(await file.path(), 'utf8')).progress.materials).toEqual({ coins: 500 });
      await button(desk, 'Restore').click();
      await expect(desk.locator('.backups')).toContainText('Levels won: 3');
      await expectArrival(phone, '1-3');
    });

    await test.step('a session that has ended loses nothing, and nor does deleting the account', async () => {
      await fillIn(desk, 'Change password', PASSWORD, `new ${PASSWORD}`);
      await expect(button(desk, 'Sign out')).toBeVisible();
      await reach(phone, 4, 40);
      await expectState(phone, 'Signed out');
      await openAccount(phone);
      await fillIn(phone, 'Sign in', NAME, `new ${PASSWORD}`);
      await button(phone, 'Sign out').click();
      await expectState(phone, 'Signed out');
      await expectArrival(desk, '1-5');
      await fillIn(desk, 'Delete account', `new ${PASSWORD}`);
      await expect(desk.locator('.sync-state')).toContainText('Saved on this device only');
      await expectLevel(desk, '1-5');
    });
    expect(faults).toEqual([]);
  } finally {
    await other.close();
    await Promise.all(context.pages().map((page) => page.close()));
    server.stop();
  }
});
