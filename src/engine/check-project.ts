import type { Lock } from '../approval/types.ts';
import type { Policy } from '../config/policy.ts';
import { cacheFolder } from '../fs/cache-folder.ts';
import { entriesOf, type Tree } from '../fs/tree.ts';
import { WorkTree } from '../fs/work-tree.ts';
import type { Rule } from '../rule.ts';
import { type Discovery, discover } from '../skills/discover.ts';
import type { SkillLocation } from '../skills/location.ts';
import { Packages } from '../skills/packages/packages.ts';
import { absolute, childOf, nameOf, parentOf, relative } from '../util/paths.ts';
import { sortedUnique } from '../util/wording.ts';
import { cacheFileFor, ResultCache } from './cache.ts';
import { type CheckedSkill, checkSkills } from './check-skills.ts';
import { type FoundPackages, findPackages } from './find-packages.ts';
import type { RunOptions } from './lint.ts';
import type { OtherLock } from './other-locks.ts';
import type { Project } from './project.ts';
import { type RuleSelection, wantsNotes } from './rule-set.ts';
import { type RuleRunner, SHELLCHECK_RULE } from './run-rules.ts';
import type { Selection } from './selection.ts';
import { ShellCheck } from './shellcheck/shellcheck.ts';
import { type CheckSettings, SkillChecker } from './skill-checker.ts';
import { WorkerPool } from './worker-pool.ts';

export interface Plan {
  options: RunOptions;
  project: Project;
  policy: Policy;
  rules: RuleSelection & { all: Rule[] };
  selection: Selection;
  lock: Lock | undefined;
  otherLocks: OtherLock[];
}

export interface Survey {
  tree: Tree;
  packages: Packages;
  runner: RuleRunner;
  discovery: Discovery;
  /** Every skill found was read, so rules across skills see the whole of what was searched. */
  isComplete: boolean;
  examined: CheckedSkill[];
  /** What plugins and Pi packages run beside their skills. */
  examinedPackages: CheckedSkill[];
  wasPackageSought: FoundPackages['wasSought'];
  open: SkillChecker['open'];
}

function settingsOf(
  { options, project, policy, rules, selection, lock, otherLocks }: Plan,
  mayCache: boolean,
): CheckSettings {
  const { cwd, root, config } = project;
  const inDepth = Boolean(options.manifest || options.details);
  const approved = options.driftedOnly ? (lock?.skills ?? []) : [];
  return {
    cwd,
    root,
    config,
    configLabel: relative(cwd, project.configFiles[0] ?? cwd),
    ruleIds: rules.run.map(({ id }) => id),
    wantsNotes: wantsNotes(options, rules.shown, policy),
    prefilter: options.prefilter ?? true,
    wantsContents: inDepth || lock !== undefined || otherLocks.length > 0,
    wantsCapabilities: inDepth,
    // A manifest is never built from cached results, and a plugin's code is no part of the key.
    wantsCacheKey:
      mayCache && !inDepth && !options.rules?.length && !options.inventoryOnly && !options.reuse && !selection.paths,
    trusted: new Map(approved.map(({ path, digest }) => [absolute(root, path), digest])),
  };
}

function locationsToCheck(
  locations: SkillLocation[],
  selection: Selection,
  { limitTo, manifest }: RunOptions,
): SkillLocation[] {
  if (limitTo) return locations.filter(({ path }) => limitTo.has(path));
  return manifest || selection.needsOthers(locations) ? locations : locations.filter(selection.has);
}

/** A guess that needs no word from git, so that threads can start while it is asked. */
function skillsInSight({ disk, targets: [first] }: Project): number {
  const folder = first && (nameOf(first.path) === 'skills' ? first.path : childOf(first.path, 'skills'));
  return folder && disk.kindOf(folder) === 'folder' ? entriesOf(disk, folder).length : 0;
}

/** Finds the skills and examines each: from the cache, on other threads or here. */
export async function survey(plan: Plan): Promise<Survey> {
  const { options, project, policy, rules, selection } = plan;
  const tree = options.overlay?.(project.tree) ?? project.tree;
  const packages = new Packages(tree);
  const untrusted = sortedUnique(project.targets.map(({ boundary }) => boundary));
  const usableFolder = options.cache === false ? undefined : cacheFolder(untrusted);
  const shellRule = rules.all.find(({ id }) => id === SHELLCHECK_RULE);
  const shellcheck = new ShellCheck({
    mode: options.shellcheck || 'auto',
    requiredByPolicy: shellRule !== undefined && policy.levelsOf(shellRule).includes('error'),
    allowWrapper: !options.noWrapper,
    untrusted,
    cacheFolder: usableFolder,
  });
  const settings = settingsOf(plan, usableFolder !== undefined);
  const skillChecker = new SkillChecker(settings, tree, packages, rules.all, shellcheck);
  const cache =
    usableFolder && settings.wantsCacheKey
      ? new ResultCache(cacheFileFor(usableFolder, [settings, project.targets]))
      : undefined;

  // Another thread would have neither a plugin's code nor files that exist only in memory.
  const pool =
    tree instanceof WorkTree && !options.rules?.length && !options.reuse
      ? new WorkerPool(tree, cache?.isWarm ? cache.file : undefined)
      : undefined;
  try {
    pool?.expect(skillsInSight(project));
    // A skill that is a whole repository holds its own lock.
    const topLocks = plan.otherLocks.map(({ file }) => file).filter((file) => untrusted.includes(parentOf(file)));
    const outputs = [
      project.lockFile ?? [],
      topLocks,
      (options.outputs ?? []).map((file) => absolute(project.cwd, file)),
    ].flat();
    const discovery =
      options.reuse?.discovery ??
      discover(project.targets, {
        tree,
        packages,
        outputs,
        excludes: project.excludes,
        project: project.whole,
        isGitRoot: (each) => project.disk.isGitRoot(each),
        onSkill: (count) => pool?.expect(count),
      });
    const locations = locationsToCheck(discovery.locations, selection, options);
    const isSelected = options.manifest ? () => true : selection.has;
    tree.prefetch?.(
      locations.flatMap((location) =>
        (isSelected(location) ? location.files : [location.entry]).map(({ path }) => childOf(location.folder, path)),
      ),
    );
    const examined = await checkSkills(locations, {
      skillChecker,
      isSelected,
      cache,
      pool,
      reused: options.reuse?.examined,
      onProgress: options.onProgress,
    });
    const found = findPackages(plan, { tree, packages, discovery, examined }, skillChecker, outputs);
    const examinedPackages = await checkSkills(found.locations, { skillChecker, isSelected: () => true, cache });
    cache?.save();
    return {
      tree,
      packages,
      runner: skillChecker.runner,
      discovery,
      isComplete: locations === discovery.locations,
      examined,
      examinedPackages,
      wasPackageSought: found.wasSought,
      open: skillChecker.open.bind(skillChecker),
    };
  } finally {
    pool?.terminate();
  }
}
