import type { Page } from '@playwright/test';
import { quantile } from '../editor/analysis/statistics.ts';
import { games } from '../runtime/games/registry.ts';
import { Run } from '../runtime/sim/run.ts';
import { leaveOutDrawing } from '../e2e/support/leave-out-drawing.ts';
import { megabytesFetched, withPage } from './browser.ts';
import type { Row } from './row.ts';
import { shipped } from './shipped.ts';

/** The longest of their runs is searched, as a bot that loses early never sees a full field. */
const SEEDS = ['1', '2', '3'];
/** For a game whose first level is not its busiest. */
const BUSY_LEVELS: Record<string, string> = { 'lawn-defense': '5-3' };
/** A run is searched in about this many frames, which is every tick of a short one. */
const SEARCH_FRAMES = 2500;
/** Around a busy tick: the frames that warm the compiler up, and those that count. */
const CLOSE_LOOK = { warming: 200, counted: 31 };
const FRAME_MILLISECONDS = 1000 / 60;

interface FrameCost {
  tick: number;
  drawCalls: number;
  triangles: number;
  milliseconds: number;
}

type ByGame<Value> = Record<string, Value>;

async function forEachGame<Value>(measure: (id: string) => Promise<Value>): Promise<ByGame<Value>> {
  const values: ByGame<Value> = {};
  for (const id of Object.keys(games)) values[id] = await measure(id);
  return values;
}

/** Plays a fresh run up to a tick, and then draws frames that lie `stride` ticks apart. */
async function playFrames(
  page: Page,
  link: string,
  plan: { bot: string; from: number; stride: number; frames: number },
): Promise<FrameCost[]> {
  await page.goto(link);
  return page.evaluate(async ({ bot, from, stride, frames }) => {
    const { diorama } = window;
    if (!diorama) throw new Error('The page offers no test API.');
    await diorama.ready;
    diorama.autoplay(bot, from);
    const costs: FrameCost[] = [];
    while (costs.length < frames && !diorama.outcome()) {
      // Lets files arrive and the page lay itself out, as between real frames.
      if (stride === 1 || costs.length % 50 === 0) await new Promise((resolve) => void setTimeout(resolve));
      const started = performance.now();
      diorama.autoplay(bot, stride);
      const milliseconds = performance.now() - started;
      costs.push({ ...diorama.stats(), milliseconds, tick: from + (costs.length + 1) * stride });
    }
    return costs;
  }, plan);
}

async function busiestFrame(id: string): Promise<{ drawCalls: number; milliseconds: number }> {
  const { game, catalog } = await shipped(id);
  const bot = 'expert' in game.bots ? 'expert' : 'casual';
  const level = BUSY_LEVELS[id];
  const runs = SEEDS.map((seed) => new Run(game, catalog, { seed, ...(level !== undefined && { level }) }));
  for (const each of runs) each.step(game.tickLimit, each.createBot(bot));
  const run = runs.reduce((longest, each) => (each.tick > longest.tick ? each : longest));
  return withPage(async (page, site) => {
    await page.addInitScript(leaveOutDrawing);
    const link = `${site}index.html?game=${id}&level=${run.setup.level}&map=${run.setup.seed}&test=1`;
    const stride = Math.ceil(run.tick / SEARCH_FRAMES);
    const search = await playFrames(page, link, { bot, from: 0, stride, frames: SEARCH_FRAMES });
    const worst = { drawCalls: Math.max(...search.map(({ drawCalls }) => drawCalls)), milliseconds: 0 };
    for (const measure of ['drawCalls', 'triangles'] as const) {
      const busiest = search.reduce((most, frame) => (frame[measure] > most[measure] ? frame : most));
      const until = busiest.tick + Math.floor(CLOSE_LOOK.counted / 2);
      const from = Math.max(0, until - CLOSE_LOOK.counted - CLOSE_LOOK.warming);
      const near = await playFrames(page, link, { bot, from, stride: 1, frames: until - from });
      const times = near.slice(-CLOSE_LOOK.counted).map(({ milliseconds }) => milliseconds);
      worst.milliseconds = Math.max(worst.milliseconds, quantile(times, 0.5));
      worst.drawCalls = Math.max(worst.drawCalls, ...near.map(({ drawCalls }) => drawCalls));
    }
    return worst;
  });
}

let busiestFrames: Promise<ByGame<{ drawCalls: number; milliseconds: number }>> | undefined;

async function atBusiestFrames(measure: 'drawCalls' | 'milliseconds'): Promise<ByGame<number>> {
  const frames = await (busiestFrames ??= forEachGame(busiestFrame));
  return Object.fromEntries(Object.entries(frames).map(([id, frame]) => [id, frame[measure]]));
}

/** A row whose figure is the worst game's. */
function worstOf(
  byGame: ByGame<number>,
  most: number,
  row: Pick<Row, 'name' | 'unit' | 'peer' | 'peerName' | 'goal'>,
): Row {
  const ours = Math.max(...Object.values(byGame));
  return { ...row, ours, ratio: row.peer / ours, met: ours <= most, byGame };
}

export async function drawCallCount(): Promise<Row> {
  return worstOf(await atBusiestFrames('drawCalls'), 100, {
    name: 'draw-calls',
    unit: 'calls',
    peer: 100,
    peerName: 'a low-end phone, at least (quoted)',
    goal: '100',
  });
}

export async function frameScript(): Promise<Row> {
  return worstOf(await atBusiestFrames('milliseconds'), FRAME_MILLISECONDS / 4, {
    name: 'frame-script',
    unit: 'ms',
    peer: FRAME_MILLISECONDS,
    peerName: 'a frame at 60 a second',
    goal: 'a quarter of the frame',
  });
}

export async function playerSize(): Promise<Row> {
  // With no `test`, this is what a player's own first visit fetches, home screen included.
  const fetched = (id: string): Promise<number> =>
    withPage(async (page, site) => {
      await page.addInitScript(leaveOutDrawing);
      return megabytesFetched(page, async () => {
        await page.goto(`${site}index.html?game=${id}`);
        await page.locator('.screen button:visible').first().waitFor();
      });
    });
  return worstOf(await forEachGame(fetched), 1, {
    name: 'player-size',
    unit: 'MB',
    peer: 5,
    peerName: "web game portals' limit (quoted)",
    goal: '1 MB',
  });
}
