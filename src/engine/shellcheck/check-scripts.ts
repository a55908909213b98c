import type { Skill } from '../../skills/skill.ts';
import { type RuleResults, type RuleRunner, runRules, SHELLCHECK_RULE } from '../run-rules.ts';

/** What the rule on ShellCheck's comments found in one skill. */
export interface ShellCheckResults {
  results: RuleResults;
  /** The identity of the program. Absent if it missed a script, and must be asked again. */
  program: string | undefined;
  /** Whether any script was given to it. */
  sawAny: boolean;
}

export async function checkScripts(skill: Skill, runner: RuleRunner): Promise<ShellCheckResults> {
  const rules = runner.rules.filter(({ id }) => id === SHELLCHECK_RULE);
  const results = await (runRules([skill], { ...runner, rules })[0] as RuleResults | Promise<RuleResults>);
  const { sawAny, missedAny } = runner.shellcheck.outcomeFor(skill.scripts.map(({ absolute }) => absolute));
  const isWhole = !missedAny && results.failures.length === 0;
  return { results, program: isWhole ? runner.shellcheck.identity : undefined, sawAny };
}

export const withShellCheck = (results: RuleResults, { results: more }: ShellCheckResults): RuleResults => ({
  ...results,
  findings: [...results.findings, ...more.findings],
  skipped: [
    ...results.skipped,
    ...more.skipped.filter(({ why }) => !results.skipped.some((known) => known.why === why)),
  ],
  failures: [...results.failures, ...more.failures],
});
