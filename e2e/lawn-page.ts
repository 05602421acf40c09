import type { Page } from '@playwright/test';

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

  async tap(target) {
    const { x, y } = await this.locate(target);
    await this.page.touchscreen.tap(x, y);
  }

  /** Puts a finger down on the first point, and lifts it at the last. */
  async swipe(from, ...rest) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const point of rest)
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** What grows on the lawn, as `type lane,column`. */
  async garden() {
    return (await this.state()).plants.map(({ type, lane, column }) => `${type} ${lane},${column}`);
  }
}
