import { SEVERITIES, type Severity } from '../config/types.ts';
import type { Finding } from '../engine/result.ts';
import { visible } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { bytewise, formatNumber } from '../util/wording.ts';
import { type Colors, paintSeverity } from './style.ts';

interface RuleCount {
  rule: string;
  severity: Severity;
  count: number;
  /** How many of them `--fix` mends. */
  fixable: number;
}

/** The commonest first. A rule that reports at two levels has a count for each. */
export function statisticsOf(findings: readonly Finding[]): RuleCount[] {
  const counts = [...groupBy(findings, ({ rule, severity }) => `${rule} ${severity}`).values()].map((alike) => {
    const { rule, severity } = alike[0] as Finding;
    return { rule, severity, count: alike.length, fixable: alike.filter(({ fix }) => fix).length };
  });
  const rank = ({ severity }: RuleCount): number => SEVERITIES.indexOf(severity);
  return counts.sort((a, b) => b.count - a.count || rank(b) - rank(a) || bytewise(a.rule, b.rule));
}

export function statisticsText(findings: readonly Finding[], colors: Colors): string[] {
  const counts = statisticsOf(findings);
  const width = formatNumber(counts[0]?.count ?? 0).length;
  const lines = counts.map(({ rule, severity, count, fixable }) => {
    const aside = fixable > 0 ? colors.dim(` (${formatNumber(fixable)} fixable)`) : '';
    const level = paintSeverity(colors, severity, severity.padEnd(7));
    return `${colors.bold(formatNumber(count).padStart(width))}  ${level}  ${visible(rule)}${aside}`;
  });
  return lines.length > 0 ? [...lines, ''] : [];
}
