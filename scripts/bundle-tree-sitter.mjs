import fs from 'node:fs';
import path from 'node:path';

const ID = 'web-tree-sitter';
const source = path.resolve(import.meta.dirname, '../node_modules', ID, `${ID}.js`);
const patched = source.replace(/js$/, 'sync.js');

/** web-tree-sitter starts with promises only because browsers demand it. Each edit swaps one for the synchronous call. */
const EDITS = [
  [/\bawait import\(/g, 'process.getBuiltinModule('],
  [/\bimport\.meta\.url\b/g, 'process.execPath'],
  [/\bWebAssembly\.instantiate\(/g, 'instantiateNow('],
  [/(?<=[\s(])(?:async|await) (?=[\w(])/g, ''],
  // Only a grammar that holds JavaScript reaches these, and a direct `eval` would stop the minifier.
  [/\beval\(func\)/g, 'undefined'],
  [/^\/\/# sourceMappingURL=.*/gm, ''],
];
const INSTANTIATE_NOW = `function instantiateNow(bytes, imports) {
  const module = new WebAssembly.Module(bytes);
  return { module, instance: new WebAssembly.Instance(module, imports) };
}`;

/** A rule cannot wait, so this makes `Parser.init` synchronous. The build fails if a new version needs other edits. */
export const synchronousTreeSitter = {
  name: 'synchronous-tree-sitter',
  enforce: 'pre',
  resolveId: { filter: { id: /^web-tree-sitter\?sync$/ }, handler: () => patched },
  load: {
    filter: { id: /web-tree-sitter\.sync\.js$/ },
    handler() {
      let code = fs.readFileSync(source, 'utf8');
      for (const [pattern, replacement] of EDITS) {
        if (code.search(pattern) < 0) throw new Error(`${ID} no longer holds ${pattern}.`);
        code = code.replace(pattern, replacement);
      }
      return `${code}\n${INSTANTIATE_NOW}`;
    },
  },
};
