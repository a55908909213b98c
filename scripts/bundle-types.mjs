/** One declaration file that needs no other package, not even Node's types. */
export async function bundleTypes() {
  const [{ rollup }, { dts }] = await Promise.all([import('rollup'), import('rollup-plugin-dts')]);
  const build = await rollup({
    input: 'src/index.ts',
    plugins: [dts({ respectExternal: true, compilerOptions: { preserveSymlinks: true } })],
    onwarn: () => {},
  });
  const { output } = await build.generate({ format: 'es' });
  return output[0].code.replace(/\bBuffer\b/g, 'Uint8Array');
}
