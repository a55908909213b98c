import type { Library, Rule } from '../rule.ts';
import type { RawFinding } from './findings.ts';
import type { RuleRunner } from './run-rules.ts';

/** Makes notes of the warnings about what a library does by convention. What the config makes an error stays one. */
export function withConventionsAsNotes(
  found: RawFinding[],
  library: Library,
  { rules, policy }: RuleRunner,
): RawFinding[] {
  const chosen = new Map<string, Rule>(
    rules.flatMap((rule) => (rule.isConventionIn?.(library) ? [[rule.id, rule]] : [])),
  );
  return found.map((finding) => {
    const rule = finding.severity === 'warning' && chosen.get(finding.rule);
    return rule && policy.levelOf(rule, 'warning', finding.file) === 'warning'
      ? { ...finding, severity: 'note' }
      : finding;
  });
}
