import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, it, onTestFinished } from 'vitest';
import { scratch, startServer } from '../server/server.fixture.ts';

const SERVE = 'serve --site site --data data --port 0';
const PATIENCE = { timeout: 30_000, interval: 10 };

function diorama(folder, line) {
  const child = spawn(process.execPath, [resolve('scripts/diorama.js'), ...line.split(' '), '--json'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const status = once(child, 'close').then(([code]) => code);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await status;
  });
  return {
    child,
    status,
    answer: once(createInterface(child.stdout), 'line').then(([text]) => JSON.parse(text)),
  };
}

function restore(file, data) {
  mkdirSync(data);
  copyFileSync(file, join(data, 'diorama.db'));
}

/** The players are registered beforehand, with cheap hashes. The command gets a copy, which nothing else has open. */
async function served(...names) {
  const folder = scratch();
  const { player, stop } = await startServer({ folder, data: join(folder, 'first') });
  const players = await Promise.all(names.map(player));
  await stop();
  restore(join(folder, 'first/diorama.db'), join(folder, 'data'));
  const server = diorama(folder, SERVE);
  const { url } = await server.answer;
  for (const each of players) each.url = url;
  return { folder, players, server };
}

it('keeps every acknowledged save through kill -9, and in a backup taken under load', async () => {
  const { folder, players, server } = await served('Ann', 'Bob', 'Cy', 'Di');
  const acknowledged = players.map(() => 0);
  const saving = Promise.allSettled(
    players.map(async (player, index) => {
      for (let revision = 1; ; revision++) {
        const { status } = await player.save({ revision, filler: 'x'.repeat(20_000) }, revision - 1);
        if (status === 200) acknowledged[index] = revision;
      }
    }),
  );
  await expect.poll(() => Math.min(...acknowledged), PATIENCE).toBeGreaterThan(2);
  const beforeBackup = [...acknowledged];
  expect(await diorama(folder, 'backup copy.db --data data').answer).toMatchObject({ accounts: 4, saves: 4 });
  server.child.kill('SIGKILL');
  await saving;

  restore(join(folder, 'copy.db'), join(folder, 'restored'));
  for (const [data, least] of Object.entries({ data: acknowledged, restored: beforeBackup })) {
    const { url, database, stop } = await startServer({ folder, data: join(folder, data) });
    expect(database.row('PRAGMA integrity_check').integrity_check).toBe('ok');
    for (const [index, player] of players.entries()) {
      player.url = url;
      const { body, headers } = await player.load();
      expect(body.revision).toBeGreaterThanOrEqual(least[index]);
      expect(headers.get('ETag')).toBe(`"${body.revision}"`);
    }
    await stop();
  }
});

it('finishes a save that is under way at SIGTERM, and leaves all in one file', async () => {
  const { folder, players, server } = await served('Ann');
  const [ann] = players;
  const headers = { Cookie: ann.cookie, 'If-None-Match': '*', Expect: '100-continue' };
  const put = request(`${ann.url}api/saves/lawn`, { method: 'PUT', headers });
  await once(put, 'continue');
  server.child.kill('SIGTERM');
  await expect.poll(() => ann.account().catch(() => 'closed'), PATIENCE).toBe('closed');
  const [response] = await once(put.end('{"coins":5}'), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await server.status).toBe(0);
  expect(readdirSync(join(folder, 'data'))).toEqual(['diorama.db']);
  ann.url = (await startServer({ folder })).url;
  expect((await ann.load()).body).toEqual({ coins: 5 });
});

it('says why it cannot start', async () => {
  const { port } = new URL((await startServer()).url);
  const folder = scratch();
  for (const [option, status, sentence] of [
    [`--port ${port}`, 1, `Port ${port} is taken.`],
    ['--data site/data', 2, 'site/data lies in the site, where anyone could fetch the database.'],
  ]) {
    const run = diorama(folder, `${SERVE} ${option}`);
    expect([await run.status, (await run.answer).error]).toEqual([status, expect.stringContaining(sentence)]);
  }
});
