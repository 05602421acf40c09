// Each game's picture, and its cover in the launcher.
import type { Page } from '@playwright/test';
import { JPEG, takePicture } from './picture.ts';

interface Moment {
  link: string;
  bot: string;
  ticks: number;
  /** Pressed before the cover is taken, to bring the camera round. */
  keys?: string[];
}

/** For each game, a moment of a bot's run at which much is going on. */
export const MOMENTS = {
  'monster-block': { link: 'map=1', bot: 'expert', ticks: 420 },
  'hex-defense': { link: 'map=1', bot: 'casual', ticks: 28_700, keys: ['r'] },
  'lawn-defense': { link: 'level=3-3&map=1', bot: 'expert', ticks: 14_560 },
} satisfies Record<string, Moment>;

export async function photographGame(page: Page, site: string, game: string, moment: Moment): Promise<void> {
  await page.goto(`${site}index.html?game=${game}&${moment.link}&test=1`);
  await page.evaluate(async ({ bot, ticks }) => {
    await window.diorama?.ready;
    // The last frames are drawn one by one, so that the camera and the effects are where a player would see them.
    window.diorama?.autoplay(bot, ticks - 50);
    for (let frame = 0; frame < 10; frame++) window.diorama?.autoplay(bot, 5);
  }, moment);
  await takePicture(page, game);

  await page.setViewportSize({ width: 960, height: 540 });
  await page.addStyleTag({ content: '.overlay, .notices { display: none }' });
  for (const key of moment.keys ?? []) await page.keyboard.press(key);
  await page.screenshot({ path: `content/${game}/assets/cover.jpg`, ...JPEG });
}
