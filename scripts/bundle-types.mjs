import path from 'node:path';

/** unbash lists its types where the plugin does not look. */
const unbashTypes = {
  name: 'unbash-types',
  resolveId: (id) => (id === 'unbash' ? path.resolve('node_modules/unbash/dist/types.d.ts') : null),
};

/** The plugin forgets that a class was exported only as a type, and would promise a value that is not there. */
const markTypes = (code, values) =>
  code.replace(/(?<=^export \{ ).*(?= \})/gm, (list) =>
    list
      .split(', ')
      .map((item) => (values.includes(item.split(' ').at(-1)) ? item : `type ${item}`))
      .join(', '),
  );

/** Declaration files that need no other package, not even Node's types. `chunks` is the bundle that they describe. */
export async function bundleTypes(input, chunks) {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const build = await rollup({
    input,
    // No published type uses these, and theirs cannot be bundled.
    external: [/^(?:ajv|node:|markdown-it|unified)/],
    treeshake: { moduleSideEffects: false },
    // An inferred union is written in the order that its files were read, which must not vary.
    maxParallelFileOps: 1,
    plugins: [unbashTypes, dts({ respectExternal: true, compilerOptions: { preserveSymlinks: true } })],
    onwarn: () => {},
  });
  const { output } = await build.generate({ format: 'es', chunkFileNames: 'chunks/types.d.ts' });
  return output.map(({ fileName, name, isEntry, code }) => {
    const needed = code.match(/(?<=^(?:im|ex)port .*from ')[^.'][^']*/gm);
    if (needed) throw new Error(`The published types would need ${needed.join(', ')}.`);
    const marked = isEntry ? markTypes(code, chunks.find((chunk) => chunk.fileName === `${name}.js`).exports) : code;
    return { fileName, code: marked.replace(/\bBuffer\b/g, 'Uint8Array') };
  });
}
