/**
 * Most runs end before V8's top tier repays its compiling, which also takes the core that our other thread needs. This
 * changes the whole process, so it is for our own programs and never for the API.
 */
export function tuneForShortRuns(): void {
  const major = Number.parseInt(process.versions.v8, 10);
  // V8 prints an error for a flag that it does not know, so only versions that were measured get one.
  const flag =
    major === 11 ? '--interrupt-budget=2000000' : major === 13 ? '--invocation-count-for-turbofan=50000' : undefined;
  if (flag) process.getBuiltinModule('node:v8').setFlagsFromString(flag);
}
