import { wholeManifestsIn } from '../approval/entry.ts';
import { packerOf } from '../fs/portable.ts';
import { entriesOf } from '../fs/tree.ts';
import { type Discovery, discover } from '../skills/discover.ts';
import { placeOf, type SkillLocation } from '../skills/location.ts';
import { Packages } from '../skills/packages/packages.ts';
import { markUnloaded } from '../skills/unloaded.ts';
import { childOf, nameOf, parentOf, relative } from '../util/paths.ts';
import { cacheFileFor, ResultCache } from './cache.ts';
import { type CheckContext, type CheckedSkill, checkSkills } from './check-skills.ts';
import { findPackages } from './find-packages.ts';
import type { Plan } from './plan.ts';
import type { Project } from './project.ts';
import { ShellCheck } from './shellcheck/shellcheck.ts';
import { type CheckSettings, SkillChecker } from './skill-checker.ts';
import { surroundingsOf } from './surroundings.ts';
import { WorkerPool } from './worker-pool.ts';

/** The skills and packages of a project, each with what the rules found in it alone. */
export interface CheckedProject {
  skills: CheckedSkill[];
  /** What plugins and Pi packages run beside their skills. */
  packages: CheckedSkill[];
  /** Every skill found was read, so rules across skills see the whole of what was searched. */
  isComplete: boolean;
  /** Whether the run would have found a package in this folder. */
  wasPackageSought(root: string): boolean;
}

function settingsOf(project: Project, plan: Plan): CheckSettings {
  const { cwd, root, config } = project;
  return {
    cwd,
    root,
    config,
    configLabel: relative(cwd, project.configFiles[0] ?? cwd),
    ruleIds: plan.rules.run.map(({ id }) => id),
    wantsNotes: plan.rules.wantsNotes,
    prefilter: plan.prefilter,
    wantsContents: plan.wantsEntries || project.locks.length > 0,
    wholeManifests: project.locks.flatMap(({ lock }) => wholeManifestsIn(lock)),
    wantsCapabilities: plan.wantsEntries,
    wantsPlaces: plan.wantsPlaces,
    wantsCacheKey: plan.cacheFolder !== undefined,
    trusted: plan.trusted,
  };
}

/** A guess that needs no word from git, so that threads can start while it is asked. */
function skillsInSight({ disk, targets: [first] }: Project): number {
  const folder = first && (nameOf(first.path) === 'skills' ? first.path : childOf(first.path, 'skills'));
  return folder && disk.kindOf(folder) === 'folder' ? entriesOf(disk, folder).length : 0;
}

/** Sets up the cache and the threads. With results to reuse, too little is left to do for either to pay. */
export function createCheckContext(project: Project, plan: Plan, reused?: CheckContext['reused']): CheckContext {
  const { tree } = project;
  const cacheFolder = reused ? undefined : plan.cacheFolder;
  const settings = settingsOf(project, { ...plan, cacheFolder });
  const checker = new SkillChecker(settings, tree, new Packages(tree), project.rules, new ShellCheck(plan.shellcheck));
  const cache = cacheFolder ? new ResultCache(cacheFileFor(cacheFolder, [settings, project.targets])) : undefined;
  // Another thread would not have a plugin's code.
  const packer = project.hasCustomRules || reused ? undefined : packerOf(tree);
  const pool = packer && new WorkerPool(packer, cache?.isWarm ? cache.file : undefined);
  pool?.expect(skillsInSight(project));
  return { checker, cache, pool, reused, shellchecks: [], onProgress: plan.onProgress };
}

export function discoverSkills(project: Project, { checker, pool }: CheckContext): Discovery {
  // A skill that is a whole repository holds its own lock.
  const isAtTop = (file: string): boolean => project.targets.some(({ boundary }) => boundary === parentOf(file));
  return discover(project.targets, {
    tree: project.tree,
    packages: checker.packages,
    outputs: [
      project.lockFile ?? [],
      project.otherLocks.map(({ file }) => file).filter(isAtTop),
      project.outputs,
    ].flat(),
    excludes: project.excludes,
    project: project.whole,
    around: surroundingsOf(project),
    isGitRoot: (folder) => project.disk.isGitRoot(folder),
    onSkill: (count) => pool?.expect(count),
  });
}

/** Analyses each skill and package, and runs on it the rules that need nothing else. */
export async function checkProject(
  project: Project,
  { checked, delivers }: Plan,
  discovery: Discovery,
  context: CheckContext,
): Promise<CheckedProject> {
  const isComplete = checked.needsOthers(discovery.locations);
  const reach = {
    packages: context.checker.packages,
    targets: project.targets.map(({ path }) => path),
    hosts: project.config.hosts,
    isDelivered: delivers || project.locks.length > 0,
  };
  const all = markUnloaded(discovery.locations, reach);
  const locations = isComplete ? all : all.filter(checked.has);
  const filesToRead = (location: SkillLocation): string[] =>
    (checked.has(location) ? location.files : [location.entry]).map(({ path }) => childOf(location.folder, path));
  project.tree.prefetch?.(locations.flatMap(filesToRead));
  const skills = await checkSkills(locations, checked.has, context);
  const found = findPackages(project, checked, discovery, skills, context);
  project.tree.prefetch?.(found.locations.flatMap((each) => each.files.map((file) => placeOf(each, file))));
  const packages = await checkSkills(markUnloaded(found.locations, reach), () => true, {
    ...context,
    reused: undefined,
    onProgress: undefined,
  });
  await Promise.all(context.shellchecks);
  return { skills, packages, isComplete, wasPackageSought: found.wasSought };
}
