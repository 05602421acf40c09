// Records the bots of every game, and fails unless Node, Chromium and Firefox replay them to the same state.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { chromium } from '@playwright/test';
import { launch } from 'puppeteer-core';
import type { LaunchOptions } from 'puppeteer-core';
import { build } from 'rolldown';
import { openGame } from '../../cli/command.ts';
import { games } from '../../runtime/games/registry.ts';
import { recordReplay } from '../../runtime/sim/replay.ts';
import { Run } from '../../runtime/sim/run.ts';
import { levelIds } from '../../runtime/sim/setup.ts';
import { findBrowser, findFirefox, QUIET_FLAGS } from '../browser.js';
import { replayHashes } from './replay-hashes.ts';
import type { Recordings } from './replay-hashes.ts';

/** Each bot plays this many runs, spread from the game's first level to its last. */
const RUNS_A_BOT = 3;

const BROWSERS: LaunchOptions[] = [
  {
    browser: 'chrome',
    executablePath: findBrowser() ?? chromium.executablePath(),
    args: [...QUIET_FLAGS, '--no-sandbox'],
  },
  // Without names to look up, Firefox cannot call home.
  { browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox: { 'network.dns.disabled': true } },
];

interface Trial {
  json: string;
  runs: { name: string; hash: string }[];
}

async function record(id: string): Promise<Trial> {
  const { game, catalog } = await openGame(id, { content: 'content' });
  const levels = levelIds(catalog);
  const played = Object.keys(game.bots).flatMap((bot) =>
    Array.from({ length: RUNS_A_BOT }, (_, index) => {
      const level = levels[Math.round((index * (levels.length - 1)) / (RUNS_A_BOT - 1))];
      const run = new Run(game, catalog, { seed: String(index + 1), level });
      run.step(game.tickLimit, run.createBot(bot));
      return { run, name: `${id}, ${bot} on ${run.setup.level} with seed ${run.setup.seed}` };
    }),
  );
  const recordings: Recordings = {
    game: id,
    documents: catalog.documents,
    replays: played.map(({ run }) => recordReplay(run)),
  };
  return {
    json: JSON.stringify(recordings),
    runs: played.map(({ run, name }) => ({ name, hash: run.hash() })),
  };
}

async function serveBundle(): Promise<{ server: Server; url: string }> {
  const { output } = await build({
    input: 'scripts/engines/replay-hashes.ts',
    platform: 'browser',
    write: false,
    output: { codeSplitting: false },
  });
  const server = createServer((request, response) => {
    const isScript = request.url === '/rules.js';
    response.setHeader('Content-Type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`);
    response.end(isScript ? output[0].code : '<!doctype html><title>Engines</title>');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The server has no port.');
  return { server, url: `http://127.0.0.1:${address.port}/` };
}

async function compare(
  engine: string,
  trials: Trial[],
  replay: (json: string) => Promise<unknown>,
): Promise<void> {
  const faults: string[] = [];
  for (const { json, runs } of trials) {
    const answer = await replay(json);
    for (const [index, { name, hash }] of runs.entries()) {
      const theirs: unknown = Array.isArray(answer) ? answer[index] : undefined;
      if (theirs !== hash) faults.push(`  ${name}: ${String(theirs)}, but it was recorded as ${hash}`);
    }
  }
  const total = trials.flatMap(({ runs }) => runs).length;
  console.log([`${engine}: ${total - faults.length} of ${total} replays agree.`, ...faults].join('\n'));
  if (faults.length > 0) process.exitCode = 1;
}

const trials = await Promise.all(Object.keys(games).map(record));
await compare(`Node ${process.versions.node}`, trials, replayHashes);
const { server, url } = await serveBundle();
try {
  for (const options of BROWSERS) {
    const browser = await launch(options);
    try {
      const page = await browser.newPage();
      await page.goto(url);
      await compare(await browser.version(), trials, (json) =>
        page.evaluate(`import('/rules.js').then((rules) => rules.replayHashes(${JSON.stringify(json)}))`),
      );
    } finally {
      await browser.close();
    }
  }
} finally {
  server.close();
}
