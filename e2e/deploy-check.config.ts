import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

const launch = config.use?.launchOptions;

export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: 'deploy.check.ts',
  outputDir: '../test-results',
  timeout: 300_000,
  workers: 1,
  use: {
    ...config.use,
    serviceWorkers: 'allow',
    // The certificate is self-signed. Only this flag makes a service worker accept it.
    launchOptions: { ...launch, args: [...(launch?.args ?? []), '--ignore-certificate-errors'] },
  },
});
