import type { Policy } from '../config/policy.ts';
import type { Rule } from '../rule.ts';
import type { RawFinding } from './findings.ts';

/**
 * Leaves out each finding whose cause a superseding rule has explained. A rule that the config turns off for the file, or
 * lowers to a note, explains nothing. One that a comment or the baseline waives still does.
 */
export function withoutSuperseded(
  findings: readonly RawFinding[],
  rules: ReadonlyMap<string, Rule>,
  policy: Policy,
): RawFinding[] {
  const keyOf = (rule: string, cause: string, finding: RawFinding): string =>
    `${rule}\0${cause}\0${finding.skill ?? finding.package}`;
  const explained = new Set<string>();
  for (const finding of findings) {
    const rule = rules.get(finding.rule);
    if (!finding.causes || !rule?.supersedes) continue;
    const level = policy.levelOf(rule, finding.severity, finding.file);
    if (level === 'off' || (level === 'note' && finding.severity !== 'note')) continue;
    for (const other of rule.supersedes)
      for (const cause of finding.causes) explained.add(keyOf(other, cause, finding));
  }
  return findings.filter((finding) => {
    const causes = finding.supersededOn === undefined ? (finding.causes ?? []) : [finding.supersededOn];
    // A cause may also be a whole file, by its absolute path.
    return ![...causes, finding.file].some((cause) => explained.has(keyOf(finding.rule, cause, finding)));
  });
}
