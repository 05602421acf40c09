import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';

/** A test's page lives for seconds, too short to repay V8 for optimizing all but its hottest code. */
const SHORT_LIFE_FLAG =
  '--js-flags=--min-semi-space-size=64 --no-parallel-scavenge --invocation-count-for-maglev=5000 --invocation-count-for-turbofan=30000';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 30_000,
    // Each new context would fetch every game in the background. The tests of offline play allow it.
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: { executablePath: findBrowser(), args: [...QUIET_FLAGS, SHORT_LIFE_FLAG] },
  },
});
