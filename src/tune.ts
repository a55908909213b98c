/** By major version of V8, which prints an error for a flag that it does not know. Only these were measured. */
const OPTIMISING_THRESHOLDS: Record<number, { flag: string; usual: number; ours: number }> = {
  11: { flag: '--interrupt-budget', usual: 67_584, ours: 2_000_000 },
  13: { flag: '--invocation-count-for-turbofan', usual: 3_000, ours: 50_000 },
};

/** A regular expression's bytecode runs once before it is compiled in earnest, and no core is idle to help collect. */
const SWITCHED_OFF = ['regexp-peephole-optimization', 'parallel-scavenge'];

/** The launcher and the program are separate bundles, so they share this through the global object. */
const TUNED = Symbol.for('skill-lint.tuned');

function setFlags(which: 'usual' | 'ours'): void {
  const threshold = OPTIMISING_THRESHOLDS[Number.parseInt(process.versions.v8, 10)];
  if (!threshold) return;
  const switches = SWITCHED_OFF.map((name) => (which === 'ours' ? `--no-${name}` : `--${name}`));
  process.getBuiltinModule('node:v8').setFlagsFromString(`${threshold.flag}=${threshold[which]} ${switches.join(' ')}`);
}

/**
 * Most runs end before V8's top tier repays its compiling, which also takes the core that our other thread needs. This
 * changes the whole process, so it is for our own programs and never for the API.
 */
export function tuneForShortRuns(): void {
  Reflect.set(globalThis, TUNED, true);
  setFlags('ours');
}

export const isTuned = (): boolean => TUNED in globalThis;

/** Node's own compiled code holds only under V8's usual flags, and a thread takes twice as long to start without it. */
export const suspendTuning = (): void => setFlags('usual');
