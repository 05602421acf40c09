import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: 'package.check.ts',
  outputDir: '../test-results',
  timeout: 900_000,
  workers: 1,
});
