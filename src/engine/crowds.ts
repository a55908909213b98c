import { groupBy } from '../util/memo.ts';
import { nameOf, parentOf } from '../util/paths.ts';
import { listOf, quote } from '../util/wording.ts';
import type { RawFinding } from './findings.ts';

const MANY = 3;

function crowdOf({ rule, severity, file, skill, convention }: RawFinding): string | undefined {
  if (rule === 'file/dangling' && file === skill) return `${rule} ${severity} ${parentOf(file)}`;
  return convention !== undefined && severity !== 'note' ? `${rule} ${severity} ${convention}` : undefined;
}

/**
 * Many dead links in one folder have one cause, and so have the findings about one convention, so a report shows each
 * crowd as one finding. This is only for show: the policy, approval and delivery judge each finding by itself.
 */
export function withCrowdsTogether(findings: RawFinding[]): RawFinding[] {
  const crowds = [...groupBy(findings.filter(crowdOf), crowdOf).values()].filter(({ length }) => length >= MANY);
  const merged = new Set(crowds.flat());
  const summaries = crowds.map((crowd): RawFinding => {
    const [first, ...others] = crowd as [RawFinding, ...RawFinding[]];
    const names = others.map(({ file, skill }) =>
      quote(skill ? nameOf(skill) : `${nameOf(parentOf(file))}/${nameOf(file)}`),
    );
    const more =
      first.convention === undefined
        ? `So are ${names.length} more in its folder`
        : `${names.length} more ${first.skill ? 'skills' : 'files'} have this fault`;
    return { ...first, message: `${first.message} ${more}: ${listOf(names, 20)}.` };
  });
  return [...findings.filter((each) => !merged.has(each)), ...summaries];
}
