import { groupBy } from '../../src/engine/rule.ts';
import type { Diagnosis } from './diagnose.ts';

const MANY = 3;

/** A path that one page names many times is one fault. Each item comes with a sentence on those that it stands for. */
export function withoutRepeats(diagnoses: Diagnosis[]): [Diagnosis, again: string][] {
  const groups = groupBy(diagnoses, ({ reference, path }) => `${reference.page.path}\n${path}`);
  return [...groups.values()].flatMap((same): [Diagnosis, string][] =>
    same.length < MANY
      ? same.map((each) => [each, ''])
      : [[same.find(({ certain }) => certain) ?? (same[0] as Diagnosis), ` The page names it ${same.length} times.`]],
  );
}
