// V8's flags belong to the whole process, so they are set by our own programs and never by the API.

/** By major version of V8, which prints an error for a flag that it does not know. Only these were measured. */
const OPTIMISING_THRESHOLDS: Record<number, { flag: string; usual: number; ours: number }> = {
  11: { flag: '--interrupt-budget', usual: 67_584, ours: 2_000_000 },
  13: { flag: '--invocation-count-for-turbofan', usual: 3_000, ours: 50_000 },
};

type Flags = 'usual' | 'ours';

/** The launcher and the program are separate bundles, so they keep what was last set on the global object. */
const LAST_SET = Symbol.for('skill-lint.flags');
const shared = globalThis as { [LAST_SET]?: Flags };

function setFlags(which: Flags): void {
  shared[LAST_SET] = which;
  const threshold = OPTIMISING_THRESHOLDS[Number.parseInt(process.versions.v8, 10)];
  if (!threshold) return;
  // A regular expression's bytecode runs once before it is compiled in earnest, and no core is idle to help collect.
  const others = `--${which === 'ours' ? 'no-' : ''}regexp-peephole-optimization --no-parallel-scavenge`;
  process.getBuiltinModule('node:v8').setFlagsFromString(`${threshold.flag}=${threshold[which]} ${others}`);
}

/** Most runs end before V8's top tier repays its compiling, which also takes the core that our other thread needs. */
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
