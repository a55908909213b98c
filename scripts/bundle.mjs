// Builds dist/ and schema/config.schema.json. With --quick, leaves out the types and the licences.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import esbuild from 'esbuild';
import { bundleLicences } from './bundle-licences.mjs';
import { builtins, lazyChunks, texts, validators } from './bundle-plugins.mjs';
import { bundleTypes } from './bundle-types.mjs';
import { BUILD_ID_SLOT, common, evaluate } from './evaluate.mjs';

process.chdir(path.resolve(import.meta.dirname, '..'));
const { schema } = await evaluate(`
  import { RULES } from './rules/index.ts';
  import { configSchemaFor } from './src/config/schema.ts';
  export const schema = configSchemaFor(RULES);
`);
fs.writeFileSync('schema/config.schema.json', `${JSON.stringify(schema, null, 2)}\n`);

const chunks = new Map([
  ['cli', 'src/cli/main.ts'],
  ['verify', 'src/cli/verify-main.ts'],
]);
const outputs = new Map();
const inputs = new Set();

async function bundle(entry, file, options) {
  const plugins = [builtins, validators, texts, lazyChunks(chunks, file.startsWith('chunks/') ? '.' : './chunks')];
  const { outputFiles, metafile } = await esbuild.build({ ...common, entryPoints: [entry], plugins, ...options });
  // The launcher reads chunks as Latin-1, which is quicker, and esbuild does not escape regular expressions.
  outputs.set(
    file,
    outputFiles[0].text.replace(/[^\0-\x7F]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
  for (const [input, { bytesInOutput }] of Object.entries(Object.values(metafile.outputs)[0].inputs)) {
    if (bytesInOutput > 0) inputs.add(input);
  }
}

await bundle('src/cli/launch.ts', 'cli.js', { banner: { js: '#!/usr/bin/env node' } });
await bundle('src/index.ts', 'index.js');
if (fs.existsSync('src/action/main.ts')) await bundle('src/action/main.ts', 'action.js');
for (const [name, entry] of chunks) await bundle(entry, `chunks/${name}.js`);

const buildId = createHash('sha256')
  .update(
    [...outputs.keys()]
      .sort()
      .map((file) => outputs.get(file))
      .join(),
  )
  .digest('hex');
fs.rmSync('dist', { recursive: true, force: true });
fs.mkdirSync('dist/chunks', { recursive: true });
for (const [file, text] of outputs) {
  fs.writeFileSync(`dist/${file}`, text.replaceAll(BUILD_ID_SLOT, buildId.slice(0, 16)), {
    mode: file === 'cli.js' ? 0o755 : 0o644,
  });
}
fs.writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
if (!process.argv.includes('--quick')) {
  fs.writeFileSync('dist/LICENSES.txt', bundleLicences(inputs));
  fs.writeFileSync('dist/index.d.ts', await bundleTypes());
}
