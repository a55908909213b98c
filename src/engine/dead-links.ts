import { groupBy } from '../util/memo.ts';
import { nameOf, parentOf } from '../util/paths.ts';
import { listOf, quote } from '../util/wording.ts';
import type { RawFinding } from './findings.ts';

const MANY = 3;

/**
 * Many dead links in one folder have one cause, such as a library that was moved, so a report shows them as one finding.
 * This is only for show: the policy, approval and delivery judge each link by itself.
 */
export function withDeadLinksTogether(findings: RawFinding[]): RawFinding[] {
  const links = findings.filter(({ rule, file, skill }) => rule === 'file/dangling' && file === skill);
  const crowds = [...groupBy(links, ({ severity, file }) => `${severity} ${parentOf(file)}`).values()].filter(
    ({ length }) => length >= MANY,
  );
  const merged = new Set(crowds.flat());
  const summaries = crowds.map((crowd): RawFinding => {
    const [first, ...others] = crowd as [RawFinding, ...RawFinding[]];
    const names = others.map(({ file }) => quote(nameOf(file)));
    return { ...first, message: `${first.message} So are ${names.length} more in its folder: ${listOf(names, 20)}.` };
  });
  return [...findings.filter((each) => !merged.has(each)), ...summaries];
}
