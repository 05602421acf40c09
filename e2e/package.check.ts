// `npm run package-check`: real installs, which need the npm registry. The git URL gives what is committed.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { expect } from './support/fixtures.ts';
import { HexPage } from './pages/hex-page.ts';
import { Installed, takeJourney, test } from './support/package-journey.ts';

test.use({ serviceWorkers: 'allow' });

/** As from a user's shell, without what `npm run` has put in the environment. */
function shell(cwd: string, command: string, ...args: string[]) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  );
  return execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function install(scratch: string, source: string) {
  const project = join(scratch, 'my games');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{}');
  shell(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  const { dependencies } = JSON.parse(
    readFileSync(join(project, 'node_modules/diorama/package.json'), 'utf8'),
  );
  expect(Object.keys(dependencies)).toEqual(['libsql']);
  expect(shell(project, 'npx', '--no', '--', 'diorama', '--help')).toContain('Usage: diorama');
  expect(() => shell(project, 'node', '-p', 'require.resolve("diorama/lib/diorama.js")')).toThrow(
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  );
  return new Installed(join(project, 'node_modules/diorama/lib/diorama.js'), project);
}

test('installed from a git URL', async ({ page, scratch }) => {
  await takeJourney(page, install(scratch, `git+${pathToFileURL(resolve('.')).href}`));
});

test('installed from npm pack', async ({ page, scratch, context, expectedErrors }) => {
  const [{ filename }] = JSON.parse(shell('.', 'npm', 'pack', '--json', '--pack-destination', scratch));
  const diorama = install(scratch, join(scratch, filename));
  await takeJourney(page, diorama);

  const site = join(diorama.project, 'site');
  const { releases } = diorama.run('releases --site site');
  diorama.run('build --out site --no-editor --game hex-defense');
  expect(diorama.run('releases --site site').releases).toEqual(releases);
  expect(readdirSync(site, { recursive: true }).filter((file) => /editor|monaco/.test(file))).toEqual([]);

  await test.step('the server finds its SQLite library', async () => {
    await diorama.serving('serve --site site --data data --port 0', async ({ url }) => {
      const body = JSON.stringify({ name: 'Ann', password: 'sunflower seeds' });
      expect((await fetch(`${url}api/accounts`, { method: 'POST', body })).status).toBe(201);
      expect(diorama.run('backup copy.db --data data').accounts).toBe(1);
    });
  });

  const server = createServer(sirv(site, { dev: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const address = `http://127.0.0.1:${port}/`;
  const workers = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

  await test.step('without the editor, the site still plays with no host', async () => {
    await page.goto(address);
    await expect(page.getByRole('link')).toHaveText([/Hex Defense/]);
    // The worker takes over only once every file on its list has arrived.
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await HexPage.open(page, { site: address });
    await page.waitForLoadState('networkidle');
    server.close().closeAllConnections();
    expectedErrors.push(/ERR_CONNECTION_REFUSED|fetching the script/);
    await HexPage.open(page, { site: address });
  });

  await test.step('the worker that it left does not outlast `edit` on the same port', () =>
    diorama.editing(port, async () => {
      await page.goto(address);
      await expect.poll(workers).toBe(0);
      await page.reload();
      await expect(page.getByRole('link')).toHaveText([/Hex Defense/, /editor/i]);
      await context.close();
    }));
});
