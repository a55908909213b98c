import { codeOf } from './errors.ts';
import { once } from './memo.ts';

const runner = once(() => {
  const vm = process.getBuiltinModule('node:vm');
  return { script: new vm.Script('work()'), context: vm.createContext() };
});

/** Runs `work`, or gives undefined if it takes too long. Only a script run by `vm` can be stopped in the middle. */
export function withDeadline<Value>(seconds: number, work: () => Value): { value: Value } | undefined {
  const { script, context } = runner();
  context.work = work;
  try {
    return { value: script.runInContext(context, { timeout: seconds * 1000 }) };
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}
