import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { sourcePlugin } from './test/support/source-plugin.js';

export default defineConfig({
  plugins: [sourcePlugin],
  test: {
    include: ['test/{unit,e2e}/**/*.test.js'],
    globalSetup: 'test/support/setup.js',
    reporters: 'dot',
    // The bundler's plugins make these modules, so Node cannot load them itself.
    server: { deps: { inline: [/tree-sitter/] } },
    // Each worker loads the source once, and not once for each file of tests.
    isolate: false,
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
