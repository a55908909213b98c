import { groupOf } from '../config/policy.ts';
import type { Severity } from '../config/types.ts';
import type { Report } from '../rule.ts';
import { type SourceFile, wholeTextOf } from '../skills/source-file.ts';
import { sha256 } from '../util/hash.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import type { Span } from '../util/span.ts';

/** The author of a skill chooses the text, so the hash is too long for two texts to be made to share it. */
const ID_LENGTH = 32;

/** The letter keeps YAML from reading it as a number. */
export const idOf = (parts: readonly unknown[]): string => `f${sha256(JSON.stringify(parts)).slice(0, ID_LENGTH - 1)}`;

const withoutIndents = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join('\n');

/** One long line may have hundreds of findings. */
const knownLines = memoize((_file: SourceFile) => new Map<string, string>());

function hashOfLines(file: SourceFile, { start, end }: Span): string {
  const { lines, text } = file;
  const [first, last] = [lines.lineAt(start), lines.lineAt(Math.max(start, end - 1))];
  return getOrCompute(knownLines(file), `${first} ${last}`, () =>
    sha256(withoutIndents(text.slice(lines.span(first).start, lines.span(last).end))),
  );
}

/**
 * What a waiver names a finding by. A baseline's fingerprint is too forgiving for that: it sees one line, cut short and
 * with its secrets masked.
 */
export function findingIdOf(rule: string, severity: Severity, file: SourceFile, report: Report): string {
  const { span, subject, members } = report;
  const isSecurity = groupOf(rule) === 'security';
  const text = span
    ? [withoutIndents(file.text.slice(span.start, span.end)), hashOfLines(file, span)]
    : isSecurity && (file.hasText ? wholeTextOf(file) : sha256(file.bytes));
  return idOf([rule, isSecurity && severity, subject, members, text]);
}
