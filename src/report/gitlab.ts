import type { Finding } from '../engine/result.ts';
import { forJson, visible } from '../util/escape.ts';
import { fingerprinter, isSecurityRule, platformFindings, withHelp } from './findings.ts';
import type { Formatter } from './format.ts';

const SEVERITY_NAMES = { error: 'major', warning: 'minor', note: 'info' } as const;

const severityOf = ({ severity, rule }: Finding): string =>
  severity === 'error' && isSecurityRule(rule) ? 'critical' : SEVERITY_NAMES[severity];

/** GitLab's Code Quality report. */
export const formatGitlab: Formatter = (result, options) => {
  const fingerprintOf = fingerprinter();
  return forJson(
    platformFindings(result, options).map((finding) => ({
      description: visible(withHelp(finding)),
      check_name: finding.rule,
      fingerprint: fingerprintOf(finding),
      severity: severityOf(finding),
      location: { path: finding.file, lines: { begin: finding.line, end: finding.endLine } },
    })),
  );
};
