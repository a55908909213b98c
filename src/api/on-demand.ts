// The parts of the API that need the linter. Each loads it on first use, so that a host which only reads approved
// skills never does.
import type { LintOptions } from '../engine/options.ts';
import type { LintResult } from '../engine/result.ts';
import type { Example, Rule } from '../rule.ts';
import { once } from '../util/memo.ts';
import type { ExampleRun } from './test-rule.ts';

/** Lints skills. Throws a SkillLintError when the job cannot be done, so that nothing checked is never a pass. */
export const lint = async (options?: LintOptions): Promise<LintResult> => (await import('./lint.ts')).lint(options);

/** Throws unless every bad example triggers the rule, no good one does, and each fix removes its finding. */
export const testRule = async (rule: Rule): Promise<void> => (await import('./test-rule.ts')).testRule(rule);

/** Lints one example in a temporary repository, with every built-in rule beside this one. */
export const runExample = async (rule: Rule, example: Example, options?: LintOptions): Promise<ExampleRun> =>
  (await import('./test-rule.ts')).runExample(rule, example, options);

/** An array that is filled when it is first looked at. A getter would not do, since `import` calls every getter. */
function lazyArray<Item>(load: () => readonly Item[]): readonly Item[] {
  const items: Item[] = [];
  // `console.log` looks past a proxy, at its target.
  Object.defineProperty(items, Symbol.for('nodejs.util.inspect.custom'), { value: load });
  const fill = once(() => items.push(...load()));
  const trap =
    (name: keyof typeof Reflect) =>
    (...args: unknown[]): unknown => {
      fill();
      return Reflect.apply(Reflect[name], undefined, args);
    };
  return new Proxy(items, new Proxy({}, { get: (_, name: keyof typeof Reflect) => trap(name) }));
}

/** The built-in rules. */
export const rules: readonly Rule[] = lazyArray(
  () => (require('../../rules/index.ts') as typeof import('../../rules/index.ts')).RULES,
);
