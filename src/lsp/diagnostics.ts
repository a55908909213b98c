import { type Diagnostic, DiagnosticSeverity, Range } from 'vscode-languageserver/node';
import { groupOf } from '../config/policy.ts';
import { compareFindings, type RawFinding } from '../engine/findings.ts';
import { visible } from '../util/escape.ts';

const SOURCE = 'skill-lint';
const TOP = Range.create(0, 0, 0, 0);
const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
};

const isAboutApproval = ({ rule }: RawFinding): boolean => groupOf(rule) === 'approval';

/** Both count UTF-16 units. A BOM takes no column in a finding, and one in an editor that sends it. */
export function rangeOf({ line, column, endLine, endColumn }: RawFinding, text: string): Range {
  const shift = (at: number): number => (at === 1 && text.startsWith('\uFEFF') ? 0 : -1);
  return Range.create(line - 1, column + shift(line), endLine - 1, endColumn + shift(endLine));
}

export const diagnosticOf = (finding: RawFinding, text: string): Diagnostic => ({
  source: SOURCE,
  code: finding.rule,
  severity: SEVERITIES[finding.severity],
  range: rangeOf(finding, text),
  message: [finding.message, finding.help].filter(Boolean).map(visible).join('\n'),
});

/** Every edit voids an approval, so that is one quiet notice at the top, in words that do not change as one types. */
function approvalNotice({ rule, message }: RawFinding): Diagnostic {
  const said = rule === 'approval/changed' ? 'This has changed since it was approved.' : visible(message);
  const help = 'Run `skill-lint approve` when it is ready for review.';
  return {
    source: SOURCE,
    code: rule,
    severity: DiagnosticSeverity.Information,
    range: TOP,
    message: `${said} ${help}`,
  };
}

/** `failures` say why the file was not checked, or not wholly. */
export function diagnosticsOf(
  findings: readonly RawFinding[],
  failures: readonly string[],
  text: string,
): Diagnostic[] {
  const sorted = findings.toSorted(compareFindings);
  return [
    ...failures.map((why) => ({
      source: SOURCE,
      severity: DiagnosticSeverity.Error,
      range: TOP,
      message: visible(why),
    })),
    ...sorted.filter((finding) => !isAboutApproval(finding)).map((finding) => diagnosticOf(finding, text)),
    ...sorted.filter(isAboutApproval).slice(0, 1).map(approvalNotice),
  ];
}
