import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{runtime,editor,cli,scripts}/**/*.test.ts'],
    testTimeout: 60_000,
  },
});
