import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import esbuild from 'esbuild';
import { texts, validators } from './bundle-plugins.mjs';

const { version } = JSON.parse(fs.readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
export const BUILD_ID_SLOT = 'build-id-goes-here';

export const common = {
  bundle: true,
  write: false,
  metafile: true,
  platform: 'node',
  target: 'node20.19',
  // Node starts CommonJS sooner, and only that can be given V8's saved code on Node 20.
  format: 'cjs',
  mainFields: ['module', 'main'],
  // The same source as ES modules, whose calls to each other the bundler makes direct.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  absWorkingDir: path.resolve(import.meta.dirname, '..'),
  preserveSymlinks: true,
  minify: !process.env.SKILL_LINT_DEBUG,
  legalComments: 'none',
  define: {
    VERSION: JSON.stringify(version),
    BUILD_ID: JSON.stringify(BUILD_ID_SLOT),
  },
};

/** Runs a piece of the source, for what is generated from it. */
export async function evaluate(contents) {
  const stdin = { contents, resolveDir: process.cwd(), loader: 'ts' };
  const { outputFiles } = await esbuild.build({ ...common, stdin, plugins: [validators, texts] });
  const module = { exports: {} };
  new Function('module', 'require', '__filename', outputFiles[0].text)(
    module,
    createRequire(import.meta.url),
    import.meta.filename,
  );
  return module.exports;
}
