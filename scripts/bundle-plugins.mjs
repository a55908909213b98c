import fs from 'node:fs';
import path from 'node:path';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import esbuild from 'esbuild';

const root = path.resolve(import.meta.dirname, '..');

function withSuffix(suffix, load) {
  return {
    name: suffix,
    setup(build) {
      build.onResolve({ filter: new RegExp(`\\?${suffix}$`) }, (args) => ({
        path: path.relative(root, path.resolve(args.resolveDir, args.path.split('?')[0])),
        namespace: suffix,
      }));
      build.onLoad({ filter: /./, namespace: suffix }, async (args) => ({
        resolveDir: root,
        ...(await load(args.path)),
      }));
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
  const read = (name) => JSON.parse(fs.readFileSync(path.resolve(root, name), 'utf8'));
  const referenced = JSON.stringify(read(file)).match(/(?<="\$ref":")[\w.-]+\.json/g);
  for (const name of new Set(referenced)) ajv.addSchema(read(path.join(path.dirname(file), name)), name);
  return { contents: standaloneCode(ajv, ajv.compile(read(file))) };
});

/** `import css from './page.css?text'`: a stylesheet or browser script, bundled on its own. */
export const texts = withSuffix('text', async (file) => {
  const { outputFiles } = await esbuild.build({
    entryPoints: [path.join(root, file)],
    bundle: true,
    minify: true,
    write: false,
    target: 'es2022',
  });
  return { contents: outputFiles[0].text, loader: 'text' };
});

/** `import fs from 'node:fs'` would otherwise copy all that the module exports, at start-up and for each importer. */
export const builtins = {
  name: 'builtins',
  setup(build) {
    build.onResolve({ filter: /^node:(?:fs|path|vm|zlib)$/ }, ({ path: name, kind, importer }) =>
      kind === 'import-statement' && !importer.includes('node_modules')
        ? { path: name, namespace: 'builtin' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path: name }) => ({
      contents: `const module = process.getBuiltinModule('${name}');
        export default module;
        ${name === 'node:path' ? 'export const { posix } = module;' : ''}`,
    }));
  },
};

/** Leaves each `require()` in our source to a chunk of its own, which is read only if that line runs. */
export function lazyChunks(chunks, folder) {
  return {
    name: 'lazy-chunks',
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path: specifier, kind, importer, resolveDir, namespace }) => {
        const isOurs = namespace === 'file' && !importer.includes('node_modules');
        if (kind !== 'require-call' || !isOurs || specifier.startsWith('node:')) return undefined;
        const isLocal = specifier.startsWith('.');
        const name = isLocal ? path.basename(specifier, '.ts') : specifier.replace('@', '').replaceAll('/', '-');
        chunks.set(name, isLocal ? path.resolve(resolveDir, specifier) : specifier);
        return { path: `${folder}/${name}.js`, external: true };
      });
    },
  };
}
