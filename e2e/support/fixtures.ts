import { test as base, expect } from '@playwright/test';
import { spareTheProcessor } from './leave-out-drawing.ts';
import { serveSite } from './static-server.ts';

export { expectAccessible, expectAccessibleInBothThemes } from './accessibility.ts';
export { expect };

/** The production build under test. */
export const SITE = process.env.DIORAMA_SITE ?? 'dist';

/** Every test runs on the production build, and fails on a console error or a request to another host. */
export const test = base.extend<{ expectedErrors: RegExp[]; watchdog: void }, { siteUrl: string }>({
  siteUrl: [
    async ({ browserName: _browserName }, use) => {
      const server = await serveSite(SITE);
      await use(server.url);
      server.close();
    },
    { scope: 'worker' },
  ],
  /** WebGL fills in pixels only in the tests that are tagged `@draws`. */
  async context({ context }, use, { tags }) {
    if (!tags.includes('@draws')) await spareTheProcessor(context);
    await use(context);
  },
  baseURL: ({ siteUrl }, use) => use(siteUrl),
  /** A test that provokes a console error pushes its pattern here. */
  expectedErrors: ({ browserName: _browserName }, use) => use([]),
  watchdog: [
    async ({ context, expectedErrors }, use) => {
      const faults: string[] = [];
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
      context.on('request', (request) => {
        if (!/^(https?:\/\/(127\.0\.0\.1|localhost)[:/]|blob:|data:)/.test(request.url())) {
          faults.push(`Outside request: ${request.url()}`);
        }
      });
      await use();
      expect(faults.filter((fault) => !expectedErrors.some((pattern) => pattern.test(fault)))).toEqual([]);
    },
    { auto: true },
  ],
});
