import { groupBy } from '../../../src/rule-api.ts';
import type { Diagnosis } from './diagnose.ts';
import { rankOf } from './severity.ts';

const MANY = 3;

/** A path that one page names many times is one fault. Each item comes with a sentence that says so, and its group. */
export function withRepeats(diagnoses: Diagnosis[]): [Diagnosis, again: string, group?: string][] {
  const groups = groupBy(diagnoses, ({ reference, path }) => `${reference.page.path}\n${path}`);
  return [...groups].flatMap(([group, same]): [Diagnosis, string, string?][] =>
    same.length < MANY
      ? same.map((each) => [each, ''])
      : same
          .toSorted((a, b) => rankOf(b.severity) - rankOf(a.severity))
          .map((each) => [each, ` The page names it ${same.length} times.`, group]),
  );
}
