import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/{unit,e2e}/**/*.test.js'],
    globalSetup: 'test/support/setup.js',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
