import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import esbuild from 'esbuild';
import { keywordsOf } from './keywords.mjs';

/** A plugin that answers `import x from './FILE?SUFFIX'` with the module that `load` makes of the file. */
function withSuffix(suffix, load) {
  const ending = `.${suffix}.js`;
  return {
    name: suffix,
    enforce: 'pre',
    resolveId: {
      filter: { id: new RegExp(`\\?${suffix}$`) },
      handler: (specifier, importer) => path.resolve(path.dirname(importer), specifier.split('?')[0]) + ending,
    },
    load: {
      filter: { id: new RegExp(`\\.${suffix}\\.js$`) },
      handler: (id) => load(id.slice(0, -ending.length)),
    },
  };
}

/** `import validate from './x.schema.json?validator'`: compiling a schema at start-up would cost more than a whole run. */
export const validators = withSuffix('validator', (file) => {
  const ajv = new Ajv({
    code: { source: true, esm: true },
    allErrors: true,
    verbose: true,
    strictTypes: false,
    strictTuples: false,
    inlineRefs: false,
  });
  const read = (name) => JSON.parse(fs.readFileSync(name, 'utf8'));
  const referencesOf = (schema) => JSON.stringify(schema).match(/(?<="\$ref":")[\w.-]+\.json/g) ?? [];
  const referenced = new Set(referencesOf(read(file)));
  for (const name of referenced) {
    const schema = read(path.join(path.dirname(file), name));
    ajv.addSchema(schema, name);
    for (const further of referencesOf(schema)) referenced.add(further);
  }
  return standaloneCode(ajv, ajv.compile(read(file)));
});

const withoutSecretFormats = {
  name: 'without-secret-formats',
  setup: (build) =>
    build.onResolve({ filter: /\/secret-formats\.ts$/ }, ({ path: file, resolveDir }) => ({
      path: path.join(resolveDir, file),
      sideEffects: false,
    })),
};

/** `import css from './page.css?text'`: a stylesheet or browser script, bundled on its own. Rolldown bundles no CSS. */
export const texts = withSuffix('text', async (file) => {
  const { outputFiles } = await esbuild.build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
    // The page shares helpers with the linter. The tables that only their neighbours use must stay out of it.
    plugins: [withoutSecretFormats],
  });
  return `export default ${JSON.stringify(outputFiles[0].text)};`;
});

/** `import base64 from './grammar.wasm?base64'`: a binary file as a string, so that dist/ reads no file but its code. */
export const binaries = withSuffix('base64', (file) => `export default "${fs.readFileSync(file, 'base64')}";`);

/** A regular expression that is written out as the argument of `new Clue`. */
const CLUE = /(?<=new Clue\(\s*)\/(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[\n])+\/[gi]*/g;

/** `new Clue(/pattern/)` is given the pattern's keywords, which would take longer to work out than most runs take. */
export const clues = {
  name: 'clues',
  enforce: 'pre',
  transform: {
    filter: { id: /\.ts$/, code: 'new Clue(' },
    handler: (code) => ({
      code: code.replace(CLUE, (literal) => `${literal}, ${JSON.stringify(keywordsOf(literal))}`),
      map: null,
    }),
  },
};

/**
 * Bundlers split at `import()`, which a rule cannot wait for. This makes each `require()` in our source a split point
 * too, so that a parser is read only if that line runs.
 */
export const splitAtRequire = {
  name: 'split-at-require',
  async resolveId(specifier, importer, { kind }) {
    if (kind !== 'require-call' || !importer.endsWith('.ts') || specifier.startsWith('node:')) return null;
    const { id } = await this.resolve(specifier, importer);
    const name = specifier.startsWith('.') ? path.relative('.', id).replace(/^src.|\.ts$/g, '') : specifier;
    const fileName = `chunks/${name.match(/\w+/g).join('-')}.js`;
    this.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'allow-extension' });
    return { id: `dist:${fileName}`, external: true };
  },
  renderChunk: (code, { fileName }) =>
    code.replace(
      /(?<=require\(")dist:([^"]+)/g,
      (_, to) => `./${path.posix.relative(path.posix.dirname(fileName), to)}`,
    ),
};

/** `import fs from 'node:fs'` would otherwise copy all that the module exports, in each chunk that imports it. */
export const builtins = {
  name: 'builtins',
  transform: {
    filter: { id: /\.ts$/ },
    handler: (code) => code.replace(/^import (\w+) from ('node:\w+');$/gm, 'const $1 = process.getBuiltinModule($2);'),
  },
};
