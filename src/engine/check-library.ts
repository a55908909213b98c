import { type Checked, type Checker, failureOf } from './check-skill.ts';
import { toFinding } from './findings.ts';
import type { Library, LibraryReport, Rule } from './rule.ts';

/** Runs the rules that judge skills together: the late ones, or the others. */
export function checkLibrary(library: Library, checker: Checker, late: boolean): Omit<Checked, 'directives'> {
  const checked: Omit<Checked, 'directives'> = { findings: [], skipped: [], failures: [] };
  const record = (rule: Rule, report: LibraryReport): void => {
    const file = report.file ?? report.skill?.open().entry;
    if (!file) throw new Error('a report needs a file or a skill');
    const finding = toFinding(rule.id, report.severity ?? rule.severity, file, report, report.skill?.site);
    checked.findings.push({ ...finding, related: report.related?.map(({ site }) => site.path) });
  };
  for (const rule of checker.rules) {
    if (!rule.checkLibrary || Boolean(rule.late) !== late) continue;
    try {
      rule.checkLibrary(library, {
        options: checker.policy.optionsOf(rule),
        report: (report) => record(rule, report),
        skip: (what, why) => checked.skipped.push({ what, why }),
        wantsNotes: checker.wantsNotes || rule.severity === 'note',
      });
    } catch (error) {
      checked.failures.push(failureOf(rule, 'the library', error));
    }
  }
  return checked;
}
