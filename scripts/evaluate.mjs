import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'rolldown';
import { binaries, clues, texts, validators } from './bundle-plugins.mjs';
import { synchronousTreeSitter } from './bundle-tree-sitter.mjs';

const root = path.resolve(import.meta.dirname, '..');
const { version } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
export const BUILD_ID_SLOT = 'build-id-goes-here';

/** How the source is read, whether for dist/ or for `evaluate`. */
export const common = {
  cwd: root,
  write: false,
  platform: 'node',
  plugins: [validators, texts, binaries, clues, synchronousTreeSitter],
  resolve: {
    mainFields: ['module', 'main'],
    // The same source as ES modules, whose calls to each other the bundler makes direct.
    alias: { yaml: path.join(root, 'node_modules/yaml/browser/index.js') },
    symlinks: false,
  },
  transform: {
    target: 'node20.19',
    define: { VERSION: JSON.stringify(version), BUILD_ID: JSON.stringify(BUILD_ID_SLOT) },
  },
};

/** Runs a piece of the source, for what is generated from it. */
export async function evaluate(contents) {
  const input = path.join(root, 'evaluated.ts');
  const piece = {
    name: 'piece',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? contents : null),
  };
  const { output } = await build({
    ...common,
    input,
    plugins: [piece, ...common.plugins],
    output: { format: 'cjs', codeSplitting: false },
  });
  const exports = {};
  new Function('exports', 'require', '__filename', output[0].code)(exports, createRequire(input), input);
  return exports;
}
