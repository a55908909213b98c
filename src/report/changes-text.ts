import { describeFileChangeInFull } from '../approval/compare.ts';
import { countOf } from '../approval/entry-lists.ts';
import { describeReview } from '../approval/review.ts';
import type { Capabilities, ManifestEntry, SkillChange, SourceLine, WaivedError } from '../approval/types.ts';
import type { Finding } from '../engine/result.ts';
import { forLog } from '../util/escape.ts';
import { formatBytes } from '../util/limits.ts';
import { CAPABILITY_LABELS } from './capability-labels.ts';
import { gainsByLine } from './gains.ts';
import { paintPatch } from './patch.ts';
import type { Colors } from './style.ts';
import { describeFindings } from './text.ts';

/** A label, and beside it one or more lines that are already safe to print. */
function field(label: string, lines: readonly string[], colors: Colors): string[] {
  return lines.map((line, index) => `  ${colors.dim((index === 0 ? label : '').padEnd(15))} ${line}`);
}

function capabilityLines(capabilities: Partial<Capabilities>): [label: string, items: string][] {
  return CAPABILITY_LABELS.flatMap(([kind, label]) =>
    capabilities[kind]?.length ? [[label, forLog(capabilities[kind].join(', '))]] : [],
  );
}

function waivedLines(waived: readonly WaivedError[], colors: Colors): string[] {
  const lines = waived.map(
    ({ rule, file, line, message, by, reason }) =>
      `${rule} at ${file}:${line}, by ${by}${reason ? ` (${reason})` : ''}: ${message}`,
  );
  return field(
    'Waived errors',
    lines.map((line) => colors.yellow(forLog(line))),
    colors,
  );
}

function titleOf(subject: SkillChange, colors: Colors): string[] {
  const { name, path, package: isPackage, change, headline, newlyApproved, review } = subject;
  const claim = review && `the lock says: ${newlyApproved ? '' : 'last '}approved ${describeReview(review)}`;
  const paint = change === 'added' ? colors.green : change === 'removed' ? colors.red : colors.yellow;
  return [
    `${colors.bold(forLog(name))} ${colors.dim(forLog(`(${isPackage ? 'package in ' : ''}${path})`))}`,
    `  ${paint(forLog(`${headline}${newlyApproved ? '; newly approved' : ''}`))}`,
    ...(claim ? [`  ${colors.dim(forLog(`(${claim})`))}`] : []),
  ];
}

const quoted = ({ file, line, text }: SourceLine, colors: Colors): string =>
  `  ${colors.dim(forLog(`${file}:${line}`))} ${forLog(text)}`;

/** Each group of capabilities that one line brings, above that line. */
function gainLines(change: SkillChange, colors: Colors): string[] {
  return gainsByLine(change).flatMap(({ label, groups }) =>
    field(
      label,
      groups.flatMap(({ values, at }) => [
        `${colors.green('+')} ${forLog(values.join(', '))}`,
        ...(at ? [quoted(at, colors)] : []),
      ]),
      colors,
    ),
  );
}

function securityLines({ security = [] }: SkillChange, colors: Colors): string[] {
  const lines = security.flatMap((each) => [
    colors.yellow(forLog(`${each.severity}[${each.rule}]: ${each.message}`)),
    quoted(each, colors),
  ]);
  return field('Security', lines, colors);
}

function patchLines({ files }: SkillChange, colors: Colors): string[] {
  return files.flatMap(({ path, patch, patchNote }) => [
    ...(patch || patchNote ? [''] : []),
    ...(patchNote ? [`  ${colors.yellow(forLog(`${path}: ${patchNote}`))}`] : []),
    ...(patch ? paintPatch(patch, colors).map((line) => `  ${line}`) : []),
  ]);
}

function differenceLines(change: SkillChange, colors: Colors): string[] {
  const { description } = change;
  const sides = [
    description?.before && colors.red(forLog(`- ${description.before.trim()}`)),
    description && colors.green(forLog(`+ ${description.after.trim()}`)),
  ];
  const files = change.files.map((file) => forLog(`${file.path} ${describeFileChangeInFull(file)}`));
  return [
    ...gainLines(change, colors),
    ...securityLines(change, colors),
    ...waivedLines(change.newlyWaived, colors),
    ...capabilityLines(change.lost).flatMap(([label, items]) => field(label, [`${colors.red('-')} ${items}`], colors)),
    ...field('Description', sides.filter((side) => typeof side === 'string' && side !== '') as string[], colors),
    ...field(change.change === 'changed' ? 'Files changed' : 'Files', files, colors),
  ];
}

export function formatChangesText(changes: readonly SkillChange[], colors: Colors): string {
  if (changes.length === 0) return 'No skill has changed.\n';
  const blocks = changes.map((change) =>
    [
      ...titleOf(change, colors),
      ...(change.change === 'removed' ? [] : [...differenceLines(change, colors), ...patchLines(change, colors)]),
    ].join('\n'),
  );
  return `${blocks.join('\n\n')}\n\n${countOf(changes)} ${changes.length === 1 ? 'differs' : 'differ'}.\n`;
}

/** All that a person is asked to approve. Nothing is cut short, since what is hidden here goes unreviewed. */
export function formatReview(
  entry: ManifestEntry,
  change: SkillChange,
  findings: readonly Finding[],
  colors: Colors,
): string {
  const files = entry.files.map(
    ({ path, size, executable }) =>
      `${forLog(path)} ${colors.dim(formatBytes(size))}${executable ? colors.yellow(' executable') : ''}`,
  );
  const lines = [
    ...titleOf(change, colors),
    ...(change.change === 'changed'
      ? [...differenceLines(change, colors), ...patchLines(change, colors), '', `  ${colors.dim('As it now stands:')}`]
      : []),
    ...field(
      'Description',
      entry.package
        ? []
        : [forLog(entry.description.trim()) + (entry.commandOnly ? colors.dim(' (command only)') : '')],
      colors,
    ),
    ...field('Files', files, colors),
    ...(change.change === 'added' && change.gainedAt
      ? gainLines(change, colors)
      : capabilityLines(entry.capabilities).flatMap(([label, items]) => field(label, [items], colors))),
    ...waivedLines(entry.waived, colors),
    ...field(
      'Not checked',
      (entry.unchecked ?? []).map(({ file, why }) => colors.yellow(forLog(`${file}: ${why}`))),
      colors,
    ),
    ...field('Digest', [entry.digest], colors),
    ...(change.change === 'added' ? patchLines(change, colors) : []),
    '',
    ...describeFindings(findings, colors),
  ];
  return `${lines.join('\n')}\n`;
}
