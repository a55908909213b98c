import type { Excerpt, Finding, LintResult } from '../engine/result.ts';
import { forLog, visible } from '../util/escape.ts';
import { groupBy } from '../util/memo.ts';
import { formatNumber, listOf, plural } from '../util/wording.ts';
import { withCrowdsTogether } from './crowds.ts';
import { excusesOf, hasTooManyWarnings, listedFindings } from './findings.ts';
import type { FormatOptions, Formatter } from './format.ts';
import { inspectionText } from './inspection.ts';
import { statisticsText } from './statistics.ts';
import { type Colors, colorsFor, paintSeverity, widthOf } from './style.ts';

/** A rule's findings in one file are shown in full up to this many, and then a line each. */
const FRAMES_PER_RULE = 3;
const IDS_SHOWN = 5;
const SKIPPED_SHOWN = 10;

const expandTabs = (text: string): string => text.replaceAll('\t', '    ');

function frameOf({ line, severity }: Finding, { text, start, end }: Excerpt, colors: Colors): string[] {
  const shown = (to: number): string => forLog(expandTabs(text.slice(0, to)));
  const gutter = ' '.repeat(String(line).length);
  const carets = '^'.repeat(Math.max(1, widthOf(shown(end)) - widthOf(shown(start))));
  return [
    `    ${colors.dim(`${line} |`)} ${shown(text.length)}`,
    `    ${colors.dim(`${gutter} |`)} ${' '.repeat(widthOf(shown(start)))}${paintSeverity(colors, severity, carets)}`,
  ];
}

const placeOf = ({ file, line, column }: Finding): string => `${file}:${line}:${column}`;

/** Only the config can excuse a security finding, and it names one by its id. */
function idsOf(alike: readonly Finding[], colors: Colors): string[] {
  return alike
    .filter(({ rule, severity }) => rule.startsWith('security/') && severity !== 'note')
    .slice(0, IDS_SHOWN)
    .map((finding) => {
      const which = alike.length > 1 ? ` (${forLog(placeOf(finding))})` : '';
      return colors.dim(`    id for "waivers" in the config: ${finding.id}${which}`);
    });
}

/** One skill's findings. Those that say the same thing are told once. */
export function describeFindings(findings: readonly Finding[], colors: Colors, showsIds = false): string[] {
  const lines: string[] = [];
  const framed = new Map<string, number>();
  for (const [first, ...repeats] of groupBy(
    findings,
    ({ rule, severity, message }) => `${rule} ${severity} ${message}`,
  ).values()) {
    if (!first) continue;
    const key = `${first.rule} ${first.file}`;
    framed.set(key, (framed.get(key) ?? 0) + 1);
    const label = colors.bold(paintSeverity(colors, first.severity, first.severity));
    lines.push(`  ${label}${colors.dim(`[${visible(first.rule)}]`)}: ${colors.bold(forLog(first.message))}`);
    lines.push(`    ${colors.dim('-->')} ${forLog(placeOf(first))}`);
    if (first.excerpt && (framed.get(key) ?? 0) <= FRAMES_PER_RULE)
      lines.push(...frameOf(first, first.excerpt, colors));
    if (repeats.length > 0) {
      const places = repeats.map((repeat) => (repeat.file === first.file ? `line ${repeat.line}` : placeOf(repeat)));
      lines.push(`    ${colors.dim('also:')} ${forLog(listOf([...new Set(places)]))}`);
    }
    if (first.help)
      lines.push(
        `    ${colors.green('help:')} ${forLog(first.help)}${first.fix ? colors.dim(' (--fix does this)') : ''}`,
      );
    if (showsIds) lines.push(...idsOf([first, ...repeats], colors));
    lines.push('');
  }
  return lines;
}

export function countsOf({ errors, warnings, notes }: LintResult['summary']): string {
  return [plural(errors, 'error'), plural(warnings, 'warning'), ...(notes > 0 ? [plural(notes, 'note')] : [])].join(
    ', ',
  );
}

export const skippedLines = (skipped: LintResult['skipped'], colors: Colors): string[] =>
  skipped.map(({ what, why }) => `${colors.yellow('Skipped')} ${forLog(`${what}: ${why}`)}`);

export function describeSkipped({ skipped }: LintResult, colors: Colors): string[] {
  const lines = skippedLines(skipped.slice(0, SKIPPED_SHOWN), colors);
  if (skipped.length > SKIPPED_SHOWN)
    lines.push(
      `${colors.yellow('Skipped')} ${formatNumber(skipped.length - SKIPPED_SHOWN)} more, which --format json lists`,
    );
  return lines;
}

export function summaryOf(result: LintResult, { maxWarnings }: FormatOptions, colors: Colors): string[] {
  const { summary, used } = result;
  const lines = describeSkipped(result, colors);
  const files = Object.values(used).filter(Boolean);
  if (files.length > 0) lines.push(colors.dim(`Using ${forLog(listOf(files))}`));
  const fixable = result.findings.filter(({ fix }) => fix).length;
  const asides = [
    ...excusesOf(summary),
    fixable > 0 && `${formatNumber(fixable)} fixable with --fix`,
    hasTooManyWarnings(result, maxWarnings) && `--max-warnings allows ${formatNumber(maxWarnings ?? 0)}`,
  ].filter(Boolean);
  const failing = new Set(
    result.findings.filter(({ severity, skill }) => severity === 'error' && skill).map(({ skill }) => skill),
  ).size;
  const packages = result.packages.length > 0 ? ` and ${plural(result.packages.length, 'package')}` : '';
  const checked = `${plural(summary.skills, 'skill')}${packages} checked${failing > 0 && summary.skills > 1 ? `, ${formatNumber(failing)} with errors` : ''}`;
  const verdict = result.passed ? colors.green('Passed') : colors.red('Failed');
  lines.push(
    `${colors.bold(verdict)}: ${checked}. ${countsOf(summary)}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}.`,
  );
  return lines;
}

export const formatText: Formatter = (result, options) => {
  const colors = colorsFor(options.color);
  const inFocus = (skill: string | undefined): boolean => skill === undefined || (options.focus?.has(skill) ?? true);
  const shown = listedFindings(result, options).filter(({ skill }) => inFocus(skill));
  const lines = options.statistics
    ? statisticsText(shown, colors)
    : [...groupBy(withCrowdsTogether(shown), ({ skill, file }) => skill ?? file)].flatMap(([heading, findings]) => [
        colors.bold(colors.underline(forLog(heading))),
        ...describeFindings(findings, colors, !result.source),
      ]);
  const inspected = options.quiet ? [] : inspectionText(result, colors);
  return `${[...inspected, ...lines, ...summaryOf(result, options, colors)].join('\n')}\n`;
};
