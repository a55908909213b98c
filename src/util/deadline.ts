import { codeOf } from './errors.ts';
import { once } from './memo.ts';

/** How the script reaches the work. A context of its own would take a millisecond to make. */
const WORK = 'skill-lint.work';
const script = once(() => new (process.getBuiltinModule('node:vm').Script)(`globalThis[Symbol.for('${WORK}')]()`));

/** Runs `work`, or gives undefined if it takes too long. Only a script run by `vm` can be stopped in the middle. */
export function withDeadline<Value>(seconds: number, work: () => Value): { value: Value } | undefined {
  Reflect.set(globalThis, Symbol.for(WORK), work);
  try {
    return { value: script().runInThisContext({ timeout: seconds * 1000 }) };
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, Symbol.for(WORK));
  }
}
