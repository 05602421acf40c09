// Takes the launcher's covers and the pictures in docs/ from a production build.
// npm run screenshots takes all; -- editor, loot, scenes or a game's id takes some.
import { mkdir } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { withPage } from '../../bench/browser.ts';
import { ScenePage } from '../../e2e/pages/scene-page.ts';
import { photographBalance } from './balance.ts';
import { photographChanges } from './changes.ts';
import { photographImport } from './import.ts';
import { photographLoot, photographLootInPlay } from './loot.ts';
import { photographPlay } from './play.ts';
import { photographRecipes } from './recipes.ts';
import { photographRelease } from './release.ts';
import { photographSeeds } from './seeds.ts';
import { photographWaves } from './waves.ts';

interface Moment {
  link: string;
  bot: string;
  ticks: number;
  /** Pressed before the cover is taken, to bring the camera round. */
  keys?: string[];
}

/** For each game, a moment of a bot's run at which much is going on. */
const MOMENTS = {
  'monster-block': { link: 'map=1', bot: 'expert', ticks: 420 },
  'hex-defense': { link: 'map=1', bot: 'casual', ticks: 28_700, keys: ['r'] },
  'lawn-defense': { link: 'level=3-3&map=1', bot: 'expert', ticks: 14_560 },
} satisfies Record<string, Moment>;
const JPEG = { type: 'jpeg', quality: 85 } as const;

async function photographGame(page: Page, site: string, game: string, moment: Moment): Promise<void> {
  await page.goto(`${site}index.html?game=${game}&${moment.link}&test=1`);
  await page.evaluate(async ({ bot, ticks }) => {
    await window.diorama?.ready;
    // The last frames are drawn one by one, so that the camera and the effects are where a player would see them.
    window.diorama?.autoplay(bot, ticks - 50);
    for (let frame = 0; frame < 10; frame++) window.diorama?.autoplay(bot, 5);
  }, moment);
  await page.screenshot({ path: `docs/pictures/${game}.jpg`, ...JPEG });

  await page.setViewportSize({ width: 960, height: 540 });
  await page.addStyleTag({ content: '.overlay, .notices { display: none }' });
  for (const key of moment.keys ?? []) await page.keyboard.press(key);
  await page.screenshot({ path: `content/${game}/assets/cover.jpg`, ...JPEG });
}

async function photographScenes(page: Page, site: string): Promise<void> {
  const scene = new ScenePage(page);
  const open = async (document: string, node: string): Promise<void> => {
    await page.goto(`${site}editor.html?test=1#doc=${document}`);
    await page.locator('scene-panel').getByText(node, { exact: true }).click();
  };
  const take = async (name: string): Promise<void> => {
    await scene.drawn();
    // Files draws its pictures one by one, when the page is idle.
    await page.waitForTimeout(8000);
    await page.screenshot({ path: `docs/pictures/scene-${name}.jpg`, ...JPEG });
  };
  await page.setViewportSize({ width: 1500, height: 900 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await open('monster-block/scenes/roundabout', 'building-02');
  await scene.press('w');
  await take('city');
  await open('hex-defense/scenes/keep', 'checkpoint-2');
  await scene.tool('Walls');
  await take('map');
  await open('lawn-defense/scenes/lawns/5-1', 'pot-0-0');
  await scene.tool('Starting plants');
  await scene.drag([
    [2.5, 0, 1.5],
    [7.5, 0, 1.5],
  ]);
  await take('lawn');
  await page.keyboard.press('ControlOrMeta+z');
  await page.emulateMedia({ colorScheme: 'light' });
  await open('hex-defense/scenes/towers/crossbow', 'head');
  await page.keyboard.press('Alt+Shift+7');
  await take('clip');
}

await mkdir('docs/pictures', { recursive: true });
const sittings: Record<string, (page: Page, site: string) => Promise<void>> = {
  editor: (page, site) => photographLootInPlay(page, site, MOMENTS['hex-defense']),
  loot: photographLoot,
  scenes: photographScenes,
  balance: photographBalance,
  changes: photographChanges,
  play: photographPlay,
  recipes: photographRecipes,
  import: photographImport,
  waves: photographWaves,
  seeds: photographSeeds,
  release: photographRelease,
};
for (const [game, moment] of Object.entries(MOMENTS))
  sittings[game] = (page, site) => photographGame(page, site, game, moment);
const wanted = process.argv.slice(2);
for (const [name, sitting] of Object.entries(sittings))
  if (wanted.length === 0 || wanted.includes(name)) await withPage(sitting);
