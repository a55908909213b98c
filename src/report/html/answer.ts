import type { LintResult } from '../../engine/result.ts';
import { formatNumber, listOf, plural } from '../../util/wording.ts';
import { excusesOf, hasTooManyWarnings } from '../findings.ts';
import type { FormatOptions } from '../format.ts';
import { WORST_FIRST } from './page/labels.ts';
import type { Answer } from './types.ts';

function headlineOf(total: number, passing: number): string {
  if (total === 0) return 'No skills were checked';
  if (total === 1) return passing === 1 ? 'The skill passes' : 'The skill fails';
  if (passing === total) return `All ${formatNumber(total)} skills pass`;
  return `${formatNumber(passing)} of ${formatNumber(total)} skills ${passing === 1 ? 'passes' : 'pass'}`;
}

/** A skill passes when it has no error. A run can fail although every skill passes, and then the detail says why. */
export function answerOf(result: LintResult, { maxWarnings, quiet }: FormatOptions): Answer {
  const { passed, findings, summary } = result;
  const errors = findings.filter(({ severity }) => severity === 'error');
  const failing = new Set(errors.flatMap(({ skill }) => skill ?? []));
  const outside = errors.filter(({ skill }) => skill === undefined).length;
  const fixable = WORST_FIRST.flatMap((severity) => {
    const count = findings.filter((finding) => finding.fix && finding.severity === severity).length;
    return count > 0 ? plural(count, severity) : [];
  });
  const tooManyWarnings = hasTooManyWarnings(result, maxWarnings);
  const notes = summary.notes > 0 ? `, ${plural(summary.notes, 'note')}` : '';
  const sentences = [
    `${plural(summary.errors, 'error')}, ${plural(summary.warnings, 'warning')}${notes}.`,
    outside > 0 && `${plural(outside, 'error is', 'errors are')} outside any skill.`,
    tooManyWarnings && `--max-warnings allows ${formatNumber(maxWarnings ?? 0)}.`,
    !passed && errors.length === 0 && !tooManyWarnings && 'Part of the run did not finish.',
    fixable.length > 0 && `--fix mends ${listOf(fixable)}.`,
    ...excusesOf(summary).map((excuse) => `${excuse}.`),
    quiet && 'Only errors are listed (--quiet).',
  ];
  return {
    passed,
    headline: headlineOf(summary.skills, summary.skills - failing.size),
    detail: sentences.filter(Boolean).join(' '),
  };
}
