import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page, TestInfo } from '@playwright/test';
import { diorama } from '../support/command-line.ts';
import { SITE } from '../support/fixtures.ts';
import { serveSite } from '../support/static-server.ts';

export const GAME = 'index.html?game=monster-block';

/** Opens a round with its clock held. */
export async function openHeld(page: Page, query = '', site = '') {
  await page.goto(`${site}${GAME}&test=1&${query}`);
  await page.evaluate(() => window.diorama.ready);
}

export function stateOf(page: Page | Frame) {
  return page.evaluate(() => window.diorama.state());
}

export function step(page: Page | Frame, ticks: number) {
  return page.evaluate((count) => window.diorama.step(count), ticks);
}

/** Presses a button, and gives the name and the bytes of the file that it downloads. */
export async function downloadFrom(page: Page, name: string, within: Page | Frame = page) {
  const saving = page.waitForEvent('download');
  await within.getByRole('button', { name, exact: true }).click();
  const file = await saving;
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Serves the build with a release of changed content. `change` gets a way to rewrite a file, and the folder. */
export function siteWith(info: TestInfo, change, policy?: string) {
  const [site, content] = [info.outputPath('site'), info.outputPath('content')];
  cpSync(SITE, site, { recursive: true });
  cpSync('content', content, { recursive: true });
  const rewrite = (file, from, to) =>
    writeFileSync(join(content, file), readFileSync(join(content, file), 'utf8').replace(from, to));
  change(rewrite, content);
  diorama(['release', '--site', site, '--content', content]);
  return serveSite(site, policy);
}
