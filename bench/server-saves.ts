import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { medianOf } from '../editor/analysis/statistics.ts';
import { Accounts } from '../server/accounts.ts';
import { connect, databasePath, openForServing } from '../server/database-file.ts';
import { Database } from '../server/database.ts';
import { Passwords } from '../server/passwords.ts';
import { Saves } from '../server/saves.ts';
import type { Row } from './row.ts';
import { Crowd, GAME, saveOf } from './save-crowd.ts';
import type { Load, Player } from './save-crowd.ts';

/** Not in the temporary folder, which may be memory, where waiting for the disk is free. */
const FOLDER = '.cache/bench-server';
const [SITE, DATA] = [`${FOLDER}/site`, `${FOLDER}/data`];
const PLAYERS = 200;
const ROUNDS = 3;
const ROUND_MILLISECONDS = 3000;
/** In each round. All rounds together stay within one client's rate limit. */
const SIGN_INS = 10;
const PASSWORD = 'a long password';
const GOAL_MILLISECONDS = 250;

/** Straight into the database and with one hash, as registering them would take a minute. */
async function registerPlayers(): Promise<Player[]> {
  const database = new Database(await openForServing(DATA));
  const [accounts, hash] = [new Accounts(database), await new Passwords().hash(PASSWORD)];
  const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index}`);
  const players = await Promise.all(
    names.map(async (name) => ({ name, token: (await accounts.register(name, hash)) ?? '', revision: 0 })),
  );
  database.close();
  return players;
}

/** The server is killed afterwards with no warning, so it keeps only what it had written. */
async function withServer<Result>(call: string, work: (url: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, call.split(' '), { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    for await (const line of createInterface(server.stdout)) return await work(JSON.parse(line).url);
    throw new Error(`"node ${call}" did not start.`);
  } finally {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }
}

function signInBurst(crowd: Crowd): Promise<unknown> {
  const forms = crowd.players.slice(0, SIGN_INS).map(({ name }) => ({ name, password: PASSWORD }));
  return Promise.all(forms.map((form) => crowd.send('POST', 'api/session', {}, JSON.stringify(form))));
}

/** They take turns, so that a busy moment costs all alike. */
async function takeTurns(ours: Crowd, bare: Crowd): Promise<Record<'calm' | 'burst' | 'bare', Load>> {
  // The first round is the compiler's.
  for (const crowd of [ours, bare]) await crowd.saveDuring(sleep(ROUND_MILLISECONDS));
  const loads: Record<'calm' | 'burst' | 'bare', Load[]> = { calm: [], burst: [], bare: [] };
  for (let round = 0; round < ROUNDS; round++) {
    loads.bare.push(await bare.saveDuring(sleep(ROUND_MILLISECONDS)));
    loads.calm.push(await ours.saveDuring(sleep(ROUND_MILLISECONDS)));
    loads.burst.push(await ours.saveDuring(signInBurst(ours)));
  }
  return { calm: medianLoad(loads.calm), burst: medianLoad(loads.burst), bare: medianLoad(loads.bare) };
}

function medianLoad(loads: Load[]): Load {
  const median = (figure: keyof Load): number => medianOf(loads.map((load) => load[figure]));
  return { savesASecond: median('savesASecond'), p99Milliseconds: median('p99Milliseconds') };
}

/** How many players' stored save is not the last that was acknowledged. */
async function lostSaves(players: Player[]): Promise<number> {
  const database = new Database(await connect(databasePath(DATA)));
  const [accounts, saves] = [new Accounts(database), new Saves(database)];
  const lost = players.filter(({ name, revision }) => {
    const stored = saves.read(accounts.named(name)?.id ?? 0, GAME);
    return stored?.revision !== revision || stored.body !== saveOf(name, revision);
  });
  database.close();
  return lost.length;
}

export async function serverSaves(): Promise<Row> {
  await rm(FOLDER, { recursive: true, force: true });
  await mkdir(SITE, { recursive: true });
  await writeFile(`${SITE}/index.html`, '');
  const players = await registerPlayers();
  const { calm, burst, bare } = await withServer('scripts/run.js bench/bare-server.ts', (peer) =>
    withServer(`scripts/diorama.js serve --site ${SITE} --data ${DATA} --port 0 --json`, (url) =>
      takeTurns(new Crowd(url, players), new Crowd(peer, structuredClone(players))),
    ),
  );
  const lost = await lostSaves(players);
  return {
    name: 'server-saves',
    ours: calm.savesASecond,
    peer: bare.savesASecond,
    ratio: calm.savesASecond / bare.savesASecond,
    unit: 'saves/s',
    peerName: 'a bare Hono route',
    goal: `none lost, and 99% within ${GOAL_MILLISECONDS} ms, during sign-ins too`,
    met: lost === 0 && Math.max(calm.p99Milliseconds, burst.p99Milliseconds) <= GOAL_MILLISECONDS,
    also: [
      { name: 'during sign-ins', value: burst.savesASecond, unit: 'saves/s' },
      { name: 'p99', value: calm.p99Milliseconds, unit: 'ms' },
      { name: 'p99, sign-ins', value: burst.p99Milliseconds, unit: 'ms' },
      { name: 'p99, bare', value: bare.p99Milliseconds, unit: 'ms' },
      { name: 'lost', value: lost, unit: 'saves' },
    ],
  };
}
