import path from 'node:path';

/** unbash lists its types where the plugin does not look. */
const unbashTypes = {
  name: 'unbash-types',
  resolveId: (id) => (id === 'unbash' ? path.resolve('node_modules/unbash/dist/types.d.ts') : null),
};

/** The declaration files. They share one copy of each type, and need no other package, not even Node's types. */
export async function bundleTypes() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const build = await rollup({
    input: { index: 'src/index.ts', 'rule-api': 'src/rule-api.ts' },
    // No published type uses these, and theirs cannot be bundled.
    external: [/^(?:ajv|node:|markdown-it|unified)/],
    treeshake: { moduleSideEffects: false },
    plugins: [unbashTypes, dts({ respectExternal: true, compilerOptions: { preserveSymlinks: true } })],
    onwarn: () => {},
  });
  const { output } = await build.generate({ format: 'es', chunkFileNames: 'chunks/types.d.ts' });
  return output.map(({ fileName, code, imports }) => {
    const imported = imports.filter((name) => code.includes(`from '${name}'`));
    if (imported.length > 0) throw new Error(`The published types would need ${imported.join(', ')}.`);
    return { fileName, code: code.replace(/\bBuffer\b/g, 'Uint8Array') };
  });
}
