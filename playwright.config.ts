import { defineConfig } from '@playwright/test';
import { findBrowser, QUIET_FLAGS } from './scripts/browser.js';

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
    launchOptions: { executablePath: findBrowser(), args: QUIET_FLAGS },
  },
});
