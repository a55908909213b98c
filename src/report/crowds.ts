import type { Finding } from '../engine/result.ts';
import { groupBy } from '../util/memo.ts';
import { nameOf, parentOf } from '../util/paths.ts';
import { listOf, quote } from '../util/wording.ts';

const MANY = 3;

function crowdOf({ rule, severity, file, skill, convention }: Finding): string | undefined {
  if (rule === 'file/dangling' && file === skill) return `${rule} ${severity} ${parentOf(file)}`;
  return convention !== undefined && severity !== 'note' ? `${rule} ${severity} ${convention}` : undefined;
}

function summaryOf(first: Finding, repeats: Finding[]): Finding {
  const namesOf = (some: Finding[]) => some.map(({ file, skill }) => quote(skill ? nameOf(skill) : file, 200));
  const names = [...new Set(namesOf(repeats))];
  // One skill may have the fault in several places, and a library may hold several copies of it.
  const isOneEach = new Set(namesOf([first, ...repeats])).size > repeats.length;
  const others = isOneEach ? `${first.skill ? 'skills' : 'files'} have this fault` : 'places have this fault, in';
  const more =
    first.convention === undefined ? `So are ${repeats.length} more in its folder` : `${repeats.length} more ${others}`;
  return { ...first, message: `${first.message} ${more}: ${listOf(names, 20)}.` };
}

/** Many dead links in one folder have one cause, and so have the findings about one convention. Each gets its crowd. */
export function crowdsAmong(findings: readonly Finding[]): Map<Finding, Finding[]> {
  const crowds = [...groupBy(findings.filter(crowdOf), crowdOf).values()].filter(({ length }) => length >= MANY);
  return new Map(crowds.flatMap((crowd) => crowd.map((finding) => [finding, crowd])));
}

/** A list for people shows each crowd as one finding. Whatever counts findings or marks lines takes each by itself. */
export function withCrowdsTogether(findings: readonly Finding[]): Finding[] {
  const crowds = crowdsAmong(findings);
  return findings.flatMap((finding) => {
    const crowd = crowds.get(finding);
    if (!crowd) return finding;
    return crowd[0] === finding ? summaryOf(finding, crowd.slice(1)) : [];
  });
}
