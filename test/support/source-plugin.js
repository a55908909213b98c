import path from 'node:path';
import esbuild from 'esbuild';
import { texts, validators } from '../../scripts/bundle-plugins.mjs';
import { common } from '../../scripts/evaluate.mjs';

/** A `require()` that gives a module's exports by name: of one of our files, or of a package that is destructured. */
const NAMESPACE_REQUIRE = /\brequire\(('\.[^']+\.ts')\)|(?<=\} = )require\(('[^']+')\)/g;

/** Gives Vitest what the bundler gives the source: its constants, its generated modules and its lazy `require()`. */
export const sourcePlugin = {
  name: 'skill-lint-source',
  enforce: 'pre',
  config: () => ({ define: common.define }),

  // Vite would take these for a JSON file or a stylesheet, so they get an id that it leaves alone.
  resolveId: (id, importer) =>
    /\?(?:validator|text)$/.test(id) ? `\0${path.resolve(path.dirname(importer), id).replace('?', '!')}` : undefined,

  async load(id) {
    if (!/^\0.*!(?:validator|text)$/.test(id)) return undefined;
    const contents = `export { default } from ${JSON.stringify(id.slice(1).replace(/!(\w+)$/, '?$1'))};`;
    const stdin = { contents, resolveDir: common.absWorkingDir };
    const { outputFiles } = await esbuild.build({ ...common, stdin, format: 'esm', plugins: [validators, texts] });
    return outputFiles[0].text;
  },

  // Node's `require()` cannot load TypeScript, so each becomes an import. These go last, to keep the line numbers.
  transform(code, id) {
    if (!id.endsWith('.ts')) return undefined;
    const imports = [];
    const rewritten = code.replace(NAMESPACE_REQUIRE, (_call, file, packageName) => {
      const name = `required${imports.length}`;
      imports.push(`import * as ${name} from ${file ?? packageName};`);
      return name;
    });
    return imports.length > 0 ? { code: [rewritten, ...imports].join('\n'), map: null } : undefined;
  },
};
