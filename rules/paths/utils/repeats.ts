import { groupBy, plural, type Report } from '../../../src/rule-api.ts';
import type { Diagnosis } from './diagnose.ts';

const MANY = 3;
const LEVELS = ['error', 'warning', 'note'];

export const gravestFirst = (diagnoses: Diagnosis[]): Diagnosis[] =>
  diagnoses.toSorted((a, b) => LEVELS.indexOf(a.severity) - LEVELS.indexOf(b.severity));

/** A path that one page names many times is one fault. Each item comes with a sentence that says so, and its group. */
export function withRepeats(diagnoses: Diagnosis[]): [Diagnosis, again: string, group?: string][] {
  const groups = groupBy(diagnoses, ({ reference, path }) => `${reference.page.path}\n${path}`);
  return [...groups].flatMap(([group, same]): [Diagnosis, string, string?][] =>
    same.length < MANY
      ? same.map((each) => [each, ''])
      : gravestFirst(same).map((each) => [each, ` The page names it ${same.length} times.`, group]),
  );
}

/** A group is shown as its first report, so that one says how many it stands for. */
export function withCounts(reports: Report[]): Report[] {
  const keyOf = ({ group, severity }: Report): string => `${severity} ${group}`;
  const groups = groupBy(reports, keyOf);
  return reports.map((report) => {
    const more = report.group ? (groups.get(keyOf(report)) as Report[]).length - 1 : 0;
    return more ? { ...report, help: `${report.help} This stands for ${plural(more, 'more path')} like it.` } : report;
  });
}
