import type { Page } from '@playwright/test';
import { expect } from './fixtures.ts';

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

  async hover(hex) {
    const { x, y } = await this.page.evaluate((target) => window.diorama.locate(target), hex);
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

  /** Where the `casual` bot builds in its first round on this map: a miner on ore, and four hexes that it powers. */
  async goodSites() {
    const log = await this.page.evaluate(() => {
      window.diorama.autoplay('casual', 45);
      return window.diorama.replay().log;
    });
    await this.page.reload();
    await this.page.evaluate(() => window.diorama.ready);
    return log.map(({ command }) => command.hex);
  }
}
