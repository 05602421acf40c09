import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { serveSite } from '../e2e/support/static-server.ts';
import { sumOf } from '../runtime/sim/sums.ts';
import { findBrowser, QUIET_FLAGS } from '../scripts/browser.js';

export const SITE = '.cache/bench-site';
const PATIENCE_MS = 5 * 60_000;
let built: Promise<unknown> | undefined;

/** Gives `work` a fresh page, and the address of a production build. */
export async function withPage<Result>(work: (page: Page, site: string) => Promise<Result>): Promise<Result> {
  await (built ??= build({ logLevel: 'error', build: { outDir: SITE } }));
  const server = await serveSite(SITE);
  const browser = await chromium.launch({ executablePath: findBrowser(), args: QUIET_FLAGS });
  // A wait inside the page has no timeout. Closing the browser makes it fail, with its place.
  const deadline = setTimeout(() => void browser.close(), PATIENCE_MS);
  try {
    return await work(
      await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' }),
      server.url,
    );
  } finally {
    clearTimeout(deadline);
    await browser.close();
    server.close();
  }
}

/** The megabytes, gzipped, of everything that a page fetches during `work`. */
export async function megabytesFetched(page: Page, work: () => Promise<unknown>): Promise<number> {
  const urls = new Set<string>();
  page.on('request', (request) => request.url().startsWith('http') && urls.add(request.url()));
  await work();
  await page.waitForLoadState('networkidle');
  // Chromium keeps no copy of a body that the page read as a stream, so each is fetched again.
  const bodies = await Promise.all([...urls].map(async (url) => (await fetch(url)).arrayBuffer()));
  return sumOf(bodies, (body) => gzipSync(body).length) / 1e6;
}
