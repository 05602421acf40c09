import type { Page } from '@playwright/test';
import { openGame } from '../../cli/command.ts';
import { rollDraft } from '../../runtime/games/hex-defense/rules/drafts.ts';
import { cellOf } from '../../runtime/games/hex-defense/rules/grid.ts';
import { Run } from '../../runtime/sim/run.ts';
import { expect } from '../support/fixtures.ts';
import { layoutFaults, swipe } from '../support/phone.ts';

async function runOn(seed: string) {
  const { game, catalog } = await openGame('hex-defense', { content: 'content' });
  return new Run(game, catalog, { seed });
}

/** Where the `casual` bot builds in its first round: a miner on ore, and four hexes that it powers. */
export async function goodSites(seed = '1') {
  const run = await runOn(seed);
  run.step(45, run.createBot('casual'));
  return run.log.map(({ command }) => command.hex);
}

/** The first tick, as that bot plays the tests' map, at which `find` gives something, and what it gives. */
export async function casualMoment(find) {
  const run = await runOn('1');
  const bot = run.createBot('casual');
  for (; !run.outcome(); run.step(1, bot)) {
    const found = find(run.state, run.content);
    if (found) return { tick: run.tick, found };
  }
  throw new Error('The run ended before the moment came.');
}

/** A seed whose first round deals a miner and four identical drafts. */
export async function seedOfFourTwins() {
  const { content, state } = await runOn('1');
  for (let seed = 1; seed < 100_000; seed++) {
    const rolls = [1, 2, 3, 4].map((draftsPlaced) =>
      rollDraft(content, { ...state, seed: String(seed), plan: { ...state.plan, draftsPlaced } }),
    );
    if (new Set(rolls.map(({ type }) => type)).size === 1) return String(seed);
  }
  throw new Error('No seed deals four identical drafts.');
}

/** Hex Defense as a player works it. The test API only lets time pass and says where things are. */
export class HexPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, { site = '', query = 'map=1' } = {}) {
    await page.goto(`${site}index.html?game=hex-defense&test=1&${query}`);
    await page.evaluate(() => window.diorama.ready);
    return new HexPage(page);
  }

  state() {
    return this.page.evaluate(() => window.diorama.state());
  }

  async towerOn(hex) {
    return (await this.state()).plan.towers.find(({ cell }) => cell === cellOf(hex));
  }

  locate(hex) {
    return this.page.evaluate((target) => window.diorama.locate(target), hex);
  }

  async tap(hex) {
    const { x, y } = await this.locate(hex);
    await this.page.touchscreen.tap(x, y);
  }

  swipe(from, to) {
    return swipe(this.page, from, to);
  }

  layoutFaults() {
    return layoutFaults(
      this.page,
      '.hex-hud :is(.panel, .hint):not(.silent):not(.book *)',
      '.hex-hud button',
    );
  }

  async hover(hex) {
    const { x, y } = await this.locate(hex);
    await this.page.mouse.move(x, y);
  }

  async click(hex, button: 'left' | 'right' = 'left') {
    await this.hover(hex);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
  }

  /** Presses a button of the interface once the next frame has put it there. */
  async press(name: string | RegExp) {
    await this.page.getByRole('button', { name }).click();
  }

  async expectPhase(phase: string) {
    await expect.poll(async () => (await this.state()).phase).toBe(phase);
  }
}
