import { FINGERPRINT_PREFIX } from '../config/fingerprints.ts';
import { SEVERITIES, type Severity } from '../config/types.ts';
import type { Report } from '../rule.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { sha256 } from '../util/hash.ts';
import { redact } from '../util/secrets.ts';
import type { Span } from '../util/span.ts';
import { bytewise, SECRET_MARGIN } from '../util/wording.ts';
import { findingIdOf } from './finding-id.ts';
import type { Excerpt, Finding } from './result.ts';

const EXCERPT_WIDTH = 160;
const EXCERPT_LEAD = 50;
const LONGEST_MESSAGE = 2_000;

/** A finding before the policy is applied: its severity is the rule's own, and its paths are absolute. */
export interface RawFinding extends Finding {
  related?: string[];
  causes?: string[];
  supersededOn?: string;
  convention?: string;
  /** The further occurrences that it stands for. */
  others?: RawFinding[];
}

export const occurrencesOf = (finding: RawFinding): RawFinding[] => [finding, ...(finding.others ?? [])];

export function addOccurrence(finding: RawFinding, other: RawFinding): void {
  finding.others ??= [];
  finding.others.push(other);
}

const fingerprintOf = (...parts: string[]): string => FINGERPRINT_PREFIX + sha256(parts.join('\n')).slice(0, 16);

export function excerptOf(file: SourceFile, span: Span, line: number): Excerpt | undefined {
  const { start, end } = file.lines.span(line);
  if (start === end) return undefined;
  const from = Math.min(Math.max(span.start, start), end);
  const first =
    end - start <= EXCERPT_WIDTH ? start : Math.max(start, Math.min(from - EXCERPT_LEAD, end - EXCERPT_WIDTH));
  const last = Math.min(end, first + EXCERPT_WIDTH);
  // A secret may begin before the part that is shown, even on an earlier line.
  const margin = Math.max(0, first - SECRET_MARGIN);
  const shown = redact(file.text.slice(margin, last + SECRET_MARGIN)).slice(first - margin, last - margin);
  const lead = first > start ? '…' : '';
  const text = `${lead}${shown}${last < end ? '…' : ''}`.replace(/(?<=^…)[\uDC00-\uDFFF]|[\uD800-\uDBFF](?=…$)/g, '…');
  return {
    text,
    start: from - first + lead.length,
    end: Math.max(from, Math.min(span.end, last)) - first + lead.length,
  };
}

const safe = (text: string): string =>
  redact(String(text).slice(0, LONGEST_MESSAGE + SECRET_MARGIN)).slice(0, LONGEST_MESSAGE);

function helpOf({ help, suggestion }: Pick<Report, 'help' | 'suggestion'>): string {
  const unquoted = (text: string): string => String(text).replace(/["`]/g, '');
  const isSaid = !suggestion || unquoted(help).includes(unquoted(suggestion.title));
  return isSaid ? help : `${help} Suggested edit: ${suggestion.title}.`;
}

export function toFinding(
  rule: string,
  severity: Severity,
  file: SourceFile,
  report: Report,
  location?: SkillLocation,
): RawFinding {
  const span = report.span ?? file.lines.span(1);
  const position = file.lines.position(span);
  const excerpt = report.span && excerptOf(file, span, position.line);
  const line = excerpt ? [excerpt.text.trim(), excerpt.text.slice(excerpt.start, excerpt.end).trim()] : [];
  const [fingerprint = fingerprintOf(rule, safe(report.subject ?? ''), ...line), ...more] = (report.members ?? []).map(
    (member) => fingerprintOf(rule, safe(member)),
  );
  const finding: RawFinding = {
    rule,
    severity,
    file: file.absolute,
    ...position,
    message: safe(report.message),
    help: safe(helpOf(report)),
    ...(location?.form === 'package' ? { package: location.path } : { skill: location?.path }),
    hosts: report.hosts,
    excerpt,
    fingerprint,
    id: findingIdOf(rule, severity, file, report),
    causes: report.cause === undefined ? undefined : [report.cause].flat(),
    supersededOn: report.supersededOn,
    // It may be cut from the skill's text, and only has to tell one convention from another.
    convention: report.convention === undefined ? undefined : sha256(report.convention).slice(0, 16),
    fix: report.fix && { ...report.fix, title: safe(report.fix.title) },
    suggestion: report.suggestion && { ...report.suggestion, title: safe(report.suggestion.title) },
  };
  return more.length > 0 ? { ...finding, others: more.map((each) => ({ ...finding, fingerprint: each })) } : finding;
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    bytewise(a.skill ?? a.file, b.skill ?? b.file) ||
    bytewise(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    bytewise(a.rule, b.rule) ||
    bytewise(a.message, b.message)
  );
}

/** A file can belong to a skill and to a package, or to two packages. What is wrong with it is said once. */
export function withoutRepeats(findings: RawFinding[]): RawFinding[] {
  if (!findings.some((finding) => finding.package)) return findings;
  const placeOf = ({ rule, file, line, column }: RawFinding): string => `${rule} ${line}:${column} ${file}`;
  const kept = new Map<string, RawFinding>();
  for (const finding of findings) {
    const other = kept.get(placeOf(finding));
    // A package that only covers a file judges it more mildly than one that runs it.
    const isGraver = other?.package && SEVERITIES.indexOf(finding.severity) > SEVERITIES.indexOf(other.severity);
    if (!other || isGraver) kept.set(placeOf(finding), finding);
  }
  return findings.filter(
    (each) =>
      each.rule.startsWith('approval/') ||
      each.package === undefined ||
      each.package === kept.get(placeOf(each))?.package,
  );
}
