import type { Page } from '@playwright/test';
import { layoutFaults, swipe } from '../support/phone.ts';
import { importProgress } from '../support/save-file.ts';

/** Lawn Defense as a player works it. The test API only lets time pass and says where things are. */
export class LawnPage {
  constructor(readonly page: Page) {}

  static async open(page: Page, query = 'level=1-1&map=1') {
    await page.goto(`index.html?game=lawn-defense&test=1&${query}`);
    await page.evaluate(() => window.diorama.ready);
    return new LawnPage(page);
  }

  state() {
    return this.page.evaluate(() => window.diorama.state());
  }

  wait(seconds: number) {
    return this.page.evaluate((ticks) => window.diorama.step(ticks), Math.round(seconds * 50));
  }

  /** A cell, as `{ lane, column }`, or a drop. */
  locate(target) {
    return this.page.evaluate((it) => window.diorama.locate(it), target);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** In the open settings. */
  importProgress(progress: object) {
    return importProgress(this.button('Import save'), progress);
  }

  /** In the battle's tray. */
  card(plant: string) {
    return this.page.locator(`.tray [data-plant="${plant}"]`);
  }

  /** In the seed box of the card choice. */
  offer(plant: string) {
    return this.page.locator(`.offer [data-plant="${plant}"]`);
  }

  /** Picks these cards, leaves the other slots to the game, and starts the battle. */
  async digIn(plants: string[] = []) {
    for (const plant of plants) await this.offer(plant).click();
    await this.button('Dig in!').click();
    await this.page.locator('.tray .seed-card').first().waitFor();
  }

  async click(target, button: 'left' | 'right' = 'left') {
    const { x, y } = await this.locate(target);
    await this.page.mouse.click(x, y, { button });
  }

  async plant(plant: string, lane: number, column: number) {
    await this.card(plant).click();
    await this.click({ lane, column });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The faults of the panels, among which is the field itself. */
  async layoutFaults() {
    const { mowers } = await this.state();
    const corners = [0, 9].flatMap((x) => [0, mowers.length].map((y) => this.locate({ x, y })));
    const room = await this.page.locator('.field-room').boundingBox();
    const isOutside = ({ x, y }) =>
      x < room.x - 1 || y < room.y - 1 || x > room.x + room.width + 1 || y > room.y + room.height + 1;
    const panels = '.lawn-hud :is(.sun, .seed-card, .shovel, .gauge, .purse, .toolbar, .note, .field-room)';
    return [
      ...(await Promise.all(corners)).filter(isOutside).map(() => 'the field leaves its room'),
      ...(await layoutFaults(this.page, panels, '.lawn-hud button')),
    ];
  }

  async tap(target) {
    const { x, y } = await this.locate(target);
    await this.page.touchscreen.tap(x, y);
  }

  swipe(from, to) {
    return swipe(this.page, [from], [to]);
  }

  /** What grows on the lawn, as `type lane,column`. */
  async garden() {
    return (await this.state()).plants.map(({ type, lane, column }) => `${type} ${lane},${column}`);
  }
}
