import { cacheFolder } from '../cache-folder.ts';
import type { Policy } from '../config/policy.ts';
import { type Discovery, discover } from '../library/discover.ts';
import { Packages } from '../library/packages.ts';
import type { Site } from '../library/site.ts';
import { entriesOf, type Tree } from '../library/tree.ts';
import { WorkTree } from '../library/work-tree.ts';
import type { Lock } from '../manifest/types.ts';
import { absolute, childOf, nameOf, parentOf, relative } from '../paths.ts';
import { sortedUnique } from '../wording.ts';
import { cacheFileFor, ResultCache } from './cache.ts';
import { type Checker, SHELLCHECK_RULE } from './check-skill.ts';
import { type Examined, examineAll } from './examine.ts';
import { type FoundPackages, findPackages } from './find-packages.ts';
import { type Brief, Inspector } from './inspect.ts';
import type { OtherLock } from './other-locks.ts';
import type { Project } from './project.ts';
import type { Rule } from './rule.ts';
import { type RuleSelection, wantsNotes } from './rule-set.ts';
import type { RunOptions } from './run.ts';
import type { Selection } from './selection.ts';
import { ShellCheck } from './shellcheck.ts';
import { Crew } from './threads.ts';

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
  checker: Checker;
  discovery: Discovery;
  /** Every skill found was read, so rules across skills see the whole of what was searched. */
  isComplete: boolean;
  examined: Examined[];
  /** What plugins and Pi packages run beside their skills. */
  examinedPackages: Examined[];
  wasPackageSought: FoundPackages['wasSought'];
  open: Inspector['open'];
}

function briefOf({ options, project, policy, rules, selection, lock, otherLocks }: Plan, mayCache: boolean): Brief {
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

function sitesToExamine(sites: Site[], selection: Selection, { limitTo, manifest }: RunOptions): Site[] {
  if (limitTo) return sites.filter(({ path }) => limitTo.has(path));
  return manifest || selection.needsOthers(sites) ? sites : sites.filter(selection.has);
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
  const brief = briefOf(plan, usableFolder !== undefined);
  const inspector = new Inspector(brief, tree, packages, rules.all, shellcheck);
  const cache =
    usableFolder && brief.wantsCacheKey
      ? new ResultCache(cacheFileFor(usableFolder, [brief, project.targets]))
      : undefined;

  // Another thread would have neither a plugin's code nor files that exist only in memory.
  const crew =
    tree instanceof WorkTree && !options.rules?.length && !options.reuse
      ? new Crew(tree, cache?.isWarm ? cache.file : undefined)
      : undefined;
  try {
    crew?.expect(skillsInSight(project));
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
        onSkill: (count) => crew?.expect(count),
      });
    const sites = sitesToExamine(discovery.sites, selection, options);
    const isSelected = options.manifest ? () => true : selection.has;
    tree.prefetch?.(
      sites.flatMap((site) =>
        (isSelected(site) ? site.files : [site.entry]).map(({ path }) => childOf(site.folder, path)),
      ),
    );
    const examined = await examineAll(sites, {
      inspector,
      isSelected,
      cache,
      crew,
      reused: options.reuse?.examined,
      onProgress: options.onProgress,
    });
    const found = findPackages(plan, { tree, packages, discovery, examined }, inspector, outputs);
    const examinedPackages = await examineAll(found.sites, { inspector, isSelected: () => true, cache });
    cache?.save();
    return {
      tree,
      packages,
      checker: inspector.checker,
      discovery,
      isComplete: sites === discovery.sites,
      examined,
      examinedPackages,
      wasPackageSought: found.wasSought,
      open: inspector.open.bind(inspector),
    };
  } finally {
    crew?.dismiss();
  }
}
