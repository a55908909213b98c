import type { Library, LibrarySkill, Rule } from '../rule.ts';
import type { Discovery } from '../skills/discover.ts';
import { Packages } from '../skills/packages/packages.ts';
import { sha256 } from '../util/hash.ts';
import type { ResultCache } from './cache.ts';
import type { CheckedProject } from './check-project.ts';
import { manifestsAround } from './find-packages.ts';
import type { Project } from './project.ts';
import type { View } from './readings.ts';
import { runLibraryRules } from './run-library-rules.ts';
import type { SkillChecker } from './skill-checker.ts';

/** A project as the rules across skills see it, before it is compared with a lock or the policy is applied. */
export function libraryOf(
  project: Project,
  discovery: Discovery,
  checked: CheckedProject,
  packages: Packages,
): Library {
  const targets = project.targets.map(({ path }) => path);
  return {
    skills: checked.skills.map(({ skill }) => skill),
    get packageFiles() {
      return manifestsAround(project, discovery, packages);
    },
    packages,
    tree: project.tree,
    targets,
    excludes: project.excludes,
    searched: checked.isComplete ? targets : [],
    lockStatus: undefined,
    directives: [],
    staleBaseline: undefined,
    ruleIds: project.rules.map(({ id }) => id),
  };
}

function* factsAsJson({ skills }: CheckedProject): Iterable<string> {
  for (const { skill } of skills) yield JSON.stringify(skill);
}

/**
 * What rules that need no lock find across skills. It is taken from the cache while the skills have the same facts, and
 * all else that the rules looked at is the same.
 */
export function recallLibraryRules(
  project: Project,
  discovery: Discovery,
  checked: CheckedProject,
  rules: readonly Rule[],
  checker: SkillChecker,
  cache: ResultCache,
): ReturnType<typeof runLibraryRules> {
  const run = (view: View): ReturnType<typeof runLibraryRules> => {
    const library = libraryOf({ ...project, ...view }, discovery, checked, new Packages(view.tree));
    const open = checker.openerIn(view.tree);
    library.skills = library.skills.map((skill): LibrarySkill => ({ ...skill, open: () => open(skill) }));
    return runLibraryRules(library, rules, checker.runner);
  };
  const inputs = ['library', sha256(factsAsJson(checked)), discovery.packageRoots, checked.isComplete];
  return cache.derive(inputs, project, run, ({ failures }) => failures.length === 0);
}
