// Builds dist/ and schema/config.schema.json. With --quick, leaves out the types and the licences.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import { bundleLicences } from './bundle-licences.mjs';
import { builtins, splitAtRequire } from './bundle-plugins.mjs';
import { bundleTypes } from './bundle-types.mjs';
import { BUILD_ID_SLOT, common, evaluate } from './evaluate.mjs';

/** What other programs import, so each has types and a place in the `exports` of package.json. */
const LIBRARIES = { index: 'src/index.ts', 'rule-api': 'src/rule-api.ts' };

/** Each becomes dist/NAME.js. What several of them use is in dist/chunks/, once. */
const ENTRIES = {
  ...LIBRARIES,
  action: 'src/action/main.ts',
  pi: 'src/pi/main.ts',
  'chunks/main': 'src/cli/main.ts',
};

process.chdir(path.resolve(import.meta.dirname, '..'));
const { schema } = await evaluate(`
  import { RULES } from './rules/index.ts';
  import { configSchemaFor } from './src/config/schema.ts';
  export const schema = configSchemaFor(RULES);
`);
fs.writeFileSync('schema/config.schema.json', `${JSON.stringify(schema, null, 2)}\n`);

/**
 * Left to itself, the bundler spreads a lint over thirty chunks, and each costs time to load. These gather the modules
 * that are shared, with all that they import. Light commands and the API's readers import nothing from `linter`.
 */
const GROUPS = Object.entries({
  core: /^src\/(?:util\/|approval\/(?:verify|user-library\/guard)\.ts)|^node_modules\/ajv\/dist\/runtime\/ucs2length/,
  model: /^src\/(?:(?:fs|syntax|hosts|config|skills|approval)\/|rule\.ts|engine\/errors\.ts)/,
  linter: /^(?:rules|src\/analysis|src\/engine)\/|^src\/rule-api\.ts/,
}).map(([name, pattern]) => ({
  name,
  minShareCount: 2,
  test: (id) => pattern.test(path.relative('.', id).replaceAll('\\', '/')),
}));

async function bundle(input) {
  const { output } = await build({
    ...common,
    input,
    // Pi supplies its own packages to the extension.
    external: /^@earendil-works\//,
    plugins: [...common.plugins, builtins, splitAtRequire],
    output: {
      // Node starts CommonJS sooner, and only that can be given V8's saved code on Node 20.
      format: 'cjs',
      dynamicImportInCjs: false,
      externalLiveBindings: false,
      strict: true,
      chunkFileNames: 'chunks/[name].js',
      codeSplitting: { groups: GROUPS },
      minify: !process.env.SKILL_LINT_DEBUG,
      comments: false,
    },
  });
  return output;
}

// The launcher loads the chunks, so it cannot share any.
const chunks = [...(await bundle({ cli: 'src/cli/launch.ts' })), ...(await bundle(ENTRIES))];

// ASCII is quicker to read and to compile, and the minifier leaves other characters as they are.
const toAscii = (code) =>
  code.replace(/[^\0-\x7F]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
const codes = chunks.map(({ code }) => code).sort();
const buildId = createHash('sha256').update(codes.join()).digest('hex').slice(0, 16);
fs.rmSync('dist', { recursive: true, force: true });
fs.mkdirSync('dist/chunks', { recursive: true });
for (const { fileName, code } of chunks) {
  const mode = code.startsWith('#!') ? 0o755 : 0o644;
  fs.writeFileSync(`dist/${fileName}`, toAscii(code).replaceAll(BUILD_ID_SLOT, buildId), { mode });
}
fs.writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
if (!process.argv.includes('--quick')) {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules));
  fs.writeFileSync('dist/LICENSES.txt', bundleLicences(modules.flatMap(([id, { code }]) => (code ? id : []))));
  for (const { fileName, code } of await bundleTypes(LIBRARIES, chunks)) fs.writeFileSync(`dist/${fileName}`, code);
}
