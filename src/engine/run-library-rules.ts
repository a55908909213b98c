import type { Library, LibraryReport, Rule } from '../rule.ts';
import { toFinding } from './findings.ts';
import { failureOf, type RuleResults, type RuleRunner } from './run-rules.ts';
import { loweredIfUnloaded } from './unloaded.ts';

/** Runs those of the rules that judge skills together. */
export function runLibraryRules(
  library: Library,
  rules: readonly Rule[],
  runner: RuleRunner,
): Omit<RuleResults, 'directives'> {
  const results: Omit<RuleResults, 'directives'> = { findings: [], skipped: [], failures: [] };
  const record = (rule: Rule, given: LibraryReport): void => {
    const report = loweredIfUnloaded(rule, given, given.skill?.location);
    const file = report.file ?? report.skill?.open().entry;
    if (!file) throw new Error('a report needs a file or a skill');
    const finding = toFinding(rule.id, report.severity ?? rule.severity, file, report, report.skill?.location);
    results.findings.push({ ...finding, related: report.related?.map(({ location }) => location.path) });
  };
  for (const rule of rules) {
    if (!rule.checkLibrary) continue;
    try {
      rule.checkLibrary(library, {
        options: runner.policy.optionsOf(rule),
        report: (report) => record(rule, report),
        skip: (what, why) => results.skipped.push({ what, why }),
        wantsNotes: runner.wantsNotes || rule.severity === 'note',
      });
    } catch (error) {
      results.failures.push(failureOf(rule, 'the library', error));
    }
  }
  return results;
}
