import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { sourcePlugin } from './test/support/source-plugin.js';

/** The end-to-end files are the slow ones, and one of them begun last would leave the other cores idle. */
class EndToEndFirst extends BaseSequencer {
  async sort(files) {
    const isUnit = ({ moduleId }) => Number(moduleId.includes('/test/unit/'));
    return (await super.sort(files)).sort((a, b) => isUnit(a) - isUnit(b));
  }
}

export default defineConfig({
  plugins: [sourcePlugin],
  test: {
    include: ['test/{unit,e2e}/**/*.test.js'],
    globalSetup: 'test/support/setup.js',
    setupFiles: 'test/support/setup-file.js',
    reporters: 'dot',
    sequence: { sequencer: EndToEndFirst },
    // The bundler's plugins make these modules, so Node cannot load them itself.
    server: { deps: { inline: [/tree-sitter/] } },
    // Each worker loads the source once, and not once for each file of tests.
    isolate: false,
    // Vitest would leave a core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    unstubEnvs: true,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
