import { namesRule, refusesComments } from '../config/policy.ts';
import type { Library } from '../rule.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { isWithin, nameOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { PolicyOutcome } from './apply-policy.ts';
import type { Baseline } from './baseline/baseline.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { Selection } from './selection.ts';
import type { Workspace } from './workspace.ts';

/** Whether a run would have found a rule's findings in a file, so that finding none means that there are none. */
export type Coverage = (rule: string, file: string) => boolean;

export function coverageOf(
  project: Workspace,
  selection: Selection,
  checked: readonly CheckedSkill[],
  ran: ReadonlySet<string>,
): Coverage {
  const linted = new Set(checked.filter(({ results }) => results).map(({ skill }) => skill.location.path));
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
  checked: readonly CheckedSkill[],
  used: PolicyOutcome['usedDirectives'],
  ruleIds: readonly string[],
  ran: ReadonlySet<string>,
): Library['directives'] {
  const named = (name: string): string[] => ruleIds.filter((id) => namesRule(name, id));
  const hadChance = (name: string): boolean =>
    refusesComments(name) || (ruleIds.includes(name) ? ran.has(name) : named(name).some((id) => ran.has(id)));
  return checked.flatMap(({ skill, results }) =>
    (results?.directives ?? []).map(({ file, directive }) => ({
      skill,
      file: relative(skill.location.folder, file),
      directive,
      unknown: directive.rules.filter((name) => named(name).length === 0),
      unused: directive.rules.filter(
        (name) => named(name).length > 0 && hadChance(name) && !used.get(directive)?.has(name),
      ),
    })),
  );
}

export function staleEntries(baseline: Baseline, covered: Coverage, { disk }: Workspace): Library['staleBaseline'] {
  return {
    file: new SourceFile(readContextFor(disk), nameOf(baseline.file), baseline.file, 'file'),
    entries: baseline.entries.filter((entry) => baseline.isStale(entry) && covered(entry.rule, baseline.pathOf(entry))),
  };
}
