import { chromium } from '@playwright/test';
import { build } from 'rolldown';
import { findBrowser, QUIET_FLAGS } from '../browser.js';
import { palettePng } from './palette-png.ts';
import type { Shot } from './studio-page.ts';

export type Photograph = (glb: Uint8Array, shots: Shot[]) => Promise<Buffer[]>;

/** Lends `work` a camera in Chromium that gives a transparent PNG for each shot of a GLB. */
export async function withStudio(work: (photograph: Photograph) => Promise<void>): Promise<void> {
  const { output } = await build({ input: 'scripts/characters/studio-page.ts', write: false });
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: output[0].code, type: 'module' });
    await page.waitForFunction(() => 'photograph' in window);
    await work(async (glb, shots) => {
      const order = { glb: Buffer.from(glb).toString('base64'), shots };
      const pictures = await page.evaluate(({ glb, shots }) => window.photograph(glb, shots), order);
      return pictures.map((picture) => palettePng(Buffer.from(picture, 'base64')));
    });
  } finally {
    await browser.close();
  }
}
