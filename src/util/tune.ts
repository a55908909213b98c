const BY_INVOCATIONS = '--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=100000';

/** When to optimise a function, by major version of V8. It prints an error for a flag that it does not know. */
const THRESHOLDS: Record<number, string> = {
  11: '--interrupt-budget=2000000',
  12: BY_INVOCATIONS,
  13: BY_INVOCATIONS,
  14: BY_INVOCATIONS,
};

/**
 * Most runs end before V8's optimisers repay their compiling, which also takes the core that our other thread needs.
 * The flags hold for the whole process, so our own programs call this once, as they start, and the API never does.
 */
export function tuneForShortRuns(): void {
  const thresholds = THRESHOLDS[Number.parseInt(process.versions.v8, 10)];
  if (!thresholds) return;
  // Node's modules come compiled for V8's usual flags, and these two are slow to compile again.
  process.getBuiltinModule('node:crypto');
  process.getBuiltinModule('node:child_process');
  // A regular expression's bytecode runs once before it is compiled in earnest, and no core is idle to help collect.
  const others = '--no-regexp-peephole-optimization --no-parallel-scavenge';
  process.getBuiltinModule('node:v8').setFlagsFromString(`${thresholds} ${others}`);
}
