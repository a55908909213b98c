import { namesRule, refusesComments } from '../config/policy.ts';
import type { Library } from '../rule.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { isWithin, nameOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { Judge } from './apply-policy.ts';
import type { Baseline } from './baseline/baseline.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

/** Whether a run would have found a rule's findings in a file, so that finding none means that there are none. */
export type Coverage = (rule: string, file: string) => boolean;

export function coverageOf(
  project: Project,
  selection: Selection,
  examined: readonly CheckedSkill[],
  ran: ReadonlySet<string>,
): Coverage {
  const linted = new Set(examined.filter(({ checked }) => checked).map(({ skill }) => skill.location.path));
  const searched = (file: string): boolean =>
    project.isWhole || project.targets.some(({ path }) => isWithin(path, file));
  const seesAll = selection.paths === undefined && searched(project.root);
  return (rule, file) => {
    if (!ran.has(rule)) return false;
    // A finding between skills may be gone only because the other skill was not looked at.
    if (/^(?:library|package)\//.test(rule)) return seesAll;
    return selfAndAncestors(file).some((above) => linted.has(above)) || (searched(file) && selection.touches(file));
  };
}

/** `ran` has the rules that had the chance to report. A comment for any other is not known to be unused. */
export function directiveUses(
  examined: readonly CheckedSkill[],
  judge: Judge,
  ruleIds: readonly string[],
  ran: ReadonlySet<string>,
): Library['directives'] {
  const named = (name: string): string[] => ruleIds.filter((id) => namesRule(name, id));
  const hadChance = (name: string): boolean =>
    refusesComments(name) || (ruleIds.includes(name) ? ran.has(name) : named(name).some((id) => ran.has(id)));
  return examined.flatMap(({ skill, checked }) =>
    (checked?.directives ?? []).map(({ file, directive }) => ({
      skill,
      file: relative(skill.location.folder, file),
      directive,
      unknown: directive.rules.filter((name) => named(name).length === 0),
      unused: directive.rules.filter(
        (name) => named(name).length > 0 && hadChance(name) && !judge.isUsed(directive, name),
      ),
    })),
  );
}

export function staleEntries(baseline: Baseline, covered: Coverage, { disk }: Project): Library['staleBaseline'] {
  return {
    file: new SourceFile(readContextFor(disk), nameOf(baseline.file), baseline.file, 'file'),
    entries: baseline.entries.filter((entry) => baseline.isStale(entry) && covered(entry.rule, baseline.pathOf(entry))),
  };
}
