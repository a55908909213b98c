import { SkillLintError } from '../util/errors.ts';
import { plural } from '../util/wording.ts';
import type { LintResult } from './result.ts';

/** A rule crashed, or a tool that the policy needs failed. `result` has what the other rules found. */
export class IncompleteLintError extends SkillLintError {
  readonly result: LintResult;

  constructor(failures: readonly string[], result: LintResult) {
    super(
      failures.length > 1
        ? `${failures[0]} (and ${plural(failures.length - 1, 'more failure')})`
        : (failures[0] as string),
    );
    this.result = result;
  }
}
