// V8's flags belong to the whole process, so they are set by our own programs and never by the API.

type Flags = 'usual' | 'ours';

const byInvocations = (usualForTurbofan: number): Record<Flags, string> => ({
  usual: `--invocation-count-for-maglev=400 --invocation-count-for-turbofan=${usualForTurbofan}`,
  ours: '--invocation-count-for-maglev=20000 --invocation-count-for-turbofan=100000',
});

/**
 * When a function is optimised, by major version of V8. It prints an error for a flag that it does not know, so only
 * the versions that were measured are here. The usual values are those that restore `v8.cachedDataVersionTag()`.
 */
const THRESHOLDS: Record<number, Record<Flags, string>> = {
  11: { usual: '--interrupt-budget=67584', ours: '--interrupt-budget=2000000' },
  12: byInvocations(3_000),
  13: byInvocations(10_000),
  14: byInvocations(16_000),
};

/** The launcher and the program are separate bundles, so they keep what was last set on the global object. */
const LAST_SET = Symbol.for('skill-lint.flags');
const shared = globalThis as { [LAST_SET]?: Flags };

function setFlags(which: Flags): void {
  shared[LAST_SET] = which;
  const thresholds = THRESHOLDS[Number.parseInt(process.versions.v8, 10)];
  if (!thresholds) return;
  // A regular expression's bytecode runs once before it is compiled in earnest, and no core is idle to help collect.
  const others = `--${which === 'ours' ? 'no-' : ''}regexp-peephole-optimization --no-parallel-scavenge`;
  process.getBuiltinModule('node:v8').setFlagsFromString(`${thresholds[which]} ${others}`);
}

/** Most runs end before V8's optimisers repay their compiling, which also takes the core that our other thread needs. */
export const tuneForShortRuns = (): void => setFlags('ours');

export const isTuned = (): boolean => LAST_SET in shared;

/** Node's own compiled code holds only under V8's usual flags, and a thread takes twice as long to start without it. */
export function suspendTuning(): void {
  if (isTuned()) setFlags('usual');
}

export function resumeTuning(): void {
  if (isTuned()) setFlags('ours');
}

/** For loading one of Node's larger modules. */
export function withUsualFlags<Value>(load: () => Value): Value {
  if (shared[LAST_SET] !== 'ours') return load();
  suspendTuning();
  try {
    return load();
  } finally {
    resumeTuning();
  }
}
