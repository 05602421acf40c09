import type { Page } from '@playwright/test';
import { ScenePage } from '../../e2e/pages/scene-page.ts';
import { takePicture } from './picture.ts';

export async function photographScenes(page: Page, site: string): Promise<void> {
  const scene = new ScenePage(page);
  const open = async (document: string, node: string): Promise<void> => {
    await page.goto(`${site}editor.html?test=1#doc=${document}`);
    await page.locator('scene-panel').getByText(node, { exact: true }).click();
  };
  const take = async (name: string): Promise<void> => {
    await scene.drawn();
    // Files draws its pictures one by one, when the page is idle.
    await page.waitForTimeout(8000);
    await takePicture(page, `scene-${name}`);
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
