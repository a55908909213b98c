/** By major version of V8, which prints an error for a flag that it does not know. Only these were measured. */
const OPTIMISE_LATE: Record<number, string> = {
  11: '--interrupt-budget=2000000',
  13: '--invocation-count-for-turbofan=50000',
};

/**
 * Most runs end before V8's top tier repays its compiling, which also takes the core that our other thread needs. Nor
 * is it worth polishing the bytecode of a regular expression, which runs only once before it is compiled in earnest.
 * This changes the whole process, so it is for our own programs and never for the API.
 */
export function tuneForShortRuns(): void {
  const flag = OPTIMISE_LATE[Number.parseInt(process.versions.v8, 10)];
  if (flag) process.getBuiltinModule('node:v8').setFlagsFromString(`${flag} --no-regexp-peephole-optimization`);
}
