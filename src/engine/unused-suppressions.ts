import { namesRule, refusesComments } from '../config/policy.ts';
import type { Waiver } from '../config/types.ts';
import type { Library } from '../rule.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { absolute, isWithin, nameOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { PolicyOutcome } from './apply-policy.ts';
import type { Baseline } from './baseline/baseline.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { Project } from './project.ts';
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

/** A config from another commit is not this change's to mend, and a late rule has not yet had its turn. */
export function unusedWaivers(left: readonly Waiver[], covered: Coverage, project: Project): Library['unusedWaivers'] {
  const { policyTree, configFiles, root, rules } = project;
  if (left.length === 0 || (policyTree !== project.disk && policyTree !== project.tree)) return [];
  const configs = configFiles.map((file) => {
    const tree = policyTree.kindOf(file) ? policyTree : project.disk;
    return new SourceFile(readContextFor(tree), nameOf(file), file, 'file');
  });
  return left
    .filter(({ rule, file }) => covered(rule, absolute(root, file)) && !rules.find(({ id }) => id === rule)?.late)
    .map((waiver) => ({
      waiver,
      config: configs.find(({ text }) => text.includes(waiver.id)) ?? (configs[0] as SourceFile),
    }));
}
