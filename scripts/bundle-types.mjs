import path from 'node:path';

/** unbash lists its types where the plugin does not look. */
const unbashTypes = {
  name: 'unbash-types',
  resolveId: (id) => (id === 'unbash' ? path.resolve('node_modules/unbash/dist/types.d.ts') : null),
};

/** One declaration file that needs no other package, not even Node's types. */
export async function bundleTypes() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const build = await rollup({
    input: 'src/index.ts',
    // No published type uses these, and theirs cannot be bundled.
    external: [/^(?:ajv|node:|markdown-it|unified)/],
    treeshake: { moduleSideEffects: false },
    plugins: [unbashTypes, dts({ respectExternal: true, compilerOptions: { preserveSymlinks: true } })],
    onwarn: () => {},
  });
  const { output } = await build.generate({ format: 'es' });
  const imported = output[0].imports.filter((name) => output[0].code.includes(`from '${name}'`));
  if (imported.length > 0) throw new Error(`The published types would need ${imported.join(', ')}.`);
  return output[0].code.replace(/\bBuffer\b/g, 'Uint8Array');
}
