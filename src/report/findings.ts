import { SEVERITIES } from '../config/types.ts';
import { type Finding, INCOMPLETE, type LintResult } from '../engine/result.ts';
import { sha256 } from '../util/hash.ts';
import { formatNumber } from '../util/wording.ts';
import type { FormatOptions } from './format.ts';

export const isSecurityRule = (rule: string): boolean => rule.startsWith('security/');

/** A rule crashed or a needed tool failed, so the findings are not all that there is. */
export const isIncomplete = ({ skipped }: LintResult): boolean => skipped.some(({ what }) => what === INCOMPLETE);

export const hasTooManyWarnings = ({ summary }: LintResult, maxWarnings: number | undefined): boolean =>
  maxWarnings !== undefined && summary.warnings > maxWarnings;

/** The findings that `--quiet` leaves. */
export const listedFindings = ({ findings }: LintResult, { quiet }: FormatOptions): Finding[] =>
  findings.filter(({ severity }) => !quiet || severity === 'error');

/** How many findings were excused in each way, as phrases. */
export function excusesOf({ suppressed, baselined, waived = 0 }: LintResult['summary']): string[] {
  const counts = { 'suppressed by comments': suppressed, 'in the baseline': baselined, 'waived in the config': waived };
  return Object.entries(counts).flatMap(([how, count]) => (count > 0 ? `${formatNumber(count)} ${how}` : []));
}

const gravityOf = ({ severity, rule }: Finding): number =>
  SEVERITIES.indexOf(severity) * 2 + Number(isSecurityRule(rule));

/** The findings for a CI platform: with paths from the repository's root, and worst first, since each cuts a long list. */
export function platformFindings(result: LintResult, options: FormatOptions): Finding[] {
  return listedFindings(result, options)
    .map((finding) => ({ ...finding, file: options.fromRepository(finding.file) }))
    .sort((a, b) => gravityOf(b) - gravityOf(a));
}

/** Gives each finding of one report an identity that survives moved lines, and that no two share. */
export function fingerprinter(): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return (finding) => {
    const key = `${finding.file.normalize()}\0${finding.fingerprint}`;
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return sha256(`${key}\0${seen.get(key)}`).slice(0, 32);
  };
}

export const withHelp = ({ message, help }: Finding): string => (help ? `${message} ${help}` : message);

/** A relative path as a URI reference. The trip through bytes mends a lone surrogate, which cannot be encoded. */
export function uriOf(path: string): string {
  return Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
}
