import { common } from '../../scripts/evaluate.mjs';

/** A `require()` that gives a module's exports by name: of one of our files, or of a package that is destructured. */
const NAMESPACE_REQUIRE = /\brequire\(('\.[^']+\.ts')\)|(?<=\} = )require\(('[^']+')\)/g;

const constantsAndRequire = {
  name: 'skill-lint-source',
  enforce: 'pre',
  config: () => ({ define: common.transform.define }),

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

/** Gives Vitest what the bundler gives the source: its constants, its generated modules and its lazy `require()`. */
export const sourcePlugin = [...common.plugins, constantsAndRequire];
