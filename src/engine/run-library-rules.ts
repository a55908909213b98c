import type { Library, LibraryReport, Rule } from '../rule.ts';
import { toFinding } from './findings.ts';
import { failureOf, type RuleResults, type RuleRunner } from './run-rules.ts';

/** Runs the rules that judge skills together: the late ones, or the others. */
export function checkLibrary(library: Library, runner: RuleRunner, late: boolean): Omit<RuleResults, 'directives'> {
  const checked: Omit<RuleResults, 'directives'> = { findings: [], skipped: [], failures: [] };
  const record = (rule: Rule, report: LibraryReport): void => {
    const file = report.file ?? report.skill?.open().entry;
    if (!file) throw new Error('a report needs a file or a skill');
    const finding = toFinding(rule.id, report.severity ?? rule.severity, file, report, report.skill?.location);
    checked.findings.push({ ...finding, related: report.related?.map(({ location }) => location.path) });
  };
  for (const rule of runner.rules) {
    if (!rule.checkLibrary || Boolean(rule.late) !== late) continue;
    try {
      rule.checkLibrary(library, {
        options: runner.policy.optionsOf(rule),
        report: (report) => record(rule, report),
        skip: (what, why) => checked.skipped.push({ what, why }),
        wantsNotes: runner.wantsNotes || rule.severity === 'note',
      });
    } catch (error) {
      checked.failures.push(failureOf(rule, 'the library', error));
    }
  }
  return checked;
}
