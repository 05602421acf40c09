import type { Page } from '@playwright/test';
import { openGame } from '../cli/command.ts';
import { Run } from '../runtime/sim/run.ts';
import { expect } from './fixtures.ts';
import { layoutFaults, swipe } from './phone.ts';

/** The commands that the `casual` bot gives on the tests' map, each with its tick. */
export async function casualLog(ticks: number) {
  const { game, catalog } = await openGame('hex-defense', { content: 'content' });
  const run = new Run(game, catalog, { seed: '1' });
  run.step(ticks, run.createBot('casual'));
  return run.log;
}

/** Where the bot builds in its first round: a miner on ore, and four hexes that it powers. */
export async function goodSites() {
  return (await casualLog(45)).map(({ command }) => command.hex);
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
    return layoutFaults(this.page, '.hex-hud :is(.panel, .hint):not(.book *)', '.hex-hud button');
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
