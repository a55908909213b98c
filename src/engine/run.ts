import { cacheFolder } from '../cache-folder.ts';
import { Policy } from '../config/policy.ts';
import { SkillLintError } from '../errors.ts';
import { type Discovery, discover } from '../library/discover.ts';
import { Packages } from '../library/packages.ts';
import { Placer } from '../library/placement.ts';
import type { Site } from '../library/site.ts';
import type { Tree } from '../library/tree.ts';
import type { Standing } from '../manifest/standing.ts';
import type { Lock } from '../manifest/types.ts';
import { absolute, isWithin, relative } from '../paths.ts';
import { listOf, sortedUnique } from '../wording.ts';
import { type Baseline, readBaseline } from './baseline.ts';
import { ResultCache } from './cache.ts';
import { checkLibrary } from './check-library.ts';
import { type Checked, type Checker, SHELLCHECK_RULE } from './check-skill.ts';
import { type Examined, examineAll } from './examine.ts';
import { readProjectLock, standingOf } from './gate.ts';
import { Judge } from './judge.ts';
import { type Coverage, coverageOf, directiveUses, staleEntries } from './leftovers.ts';
import type { LintOptions } from './options.ts';
import { openProject, type Project } from './project.ts';
import type { Skipped } from './result.ts';
import type { Library, Rule } from './rule.ts';
import {
  allRules,
  assertPluginOptions,
  type RuleSelection,
  selectRules,
  teamSchemaOf,
  wantsNotes,
} from './rule-set.ts';
import { type Selection, selectionOf } from './selection.ts';
import { ShellCheck } from './shellcheck.ts';

/** What only our own commands ask of a run. */
export interface RunOptions extends LintOptions {
  /** Lays pending fixes over the files. */
  overlay?(tree: Tree): Tree;
  /** Examines only the skills at these paths. */
  limitTo?: ReadonlySet<string>;
  /** Runs no rule on a skill that matches the lock. */
  driftedOnly?: boolean;
  /** With no path and no roots, lints the project rather than the working directory. */
  wholeProject?: boolean;
  /** What an earlier run learned that still holds. */
  reuse?: { examined: ReadonlyMap<string, Examined>; discovery: Discovery | undefined };
  /** Finds the skills and their facts, and runs no rule. */
  inventoryOnly?: boolean;
  /** The Action and the hook have no install of their own to take the ShellCheck wrapper from. */
  noWrapper?: boolean;
  /** The baseline is about to be written, so it need not exist yet. */
  updatesBaseline?: boolean;
}

/** Everything that a run learned, with absolute paths. */
export interface Run {
  options: RunOptions;
  project: Project;
  policy: Policy;
  rules: RuleSelection & { all: Rule[] };
  wantsNotes: boolean;
  selection: Selection;
  discovery: Discovery;
  examined: Examined[];
  lock: Lock | undefined;
  standing: Standing | undefined;
  baseline: Baseline | undefined;
  covered: Coverage;
  judge: Judge;
  shellcheck: { ran: boolean; skipped: Skipped[] };
  skipped: Checked['skipped'];
  failures: string[];
}

export async function run(options: RunOptions): Promise<Run> {
  const all = allRules(options.rules);
  const ruleIds = all.map(({ id }) => id);
  const project = openProject(options, ruleIds);
  const { config, cwd } = project;
  const displayPath = (path: string): string => relative(cwd, path);
  const configLabel = displayPath(project.configFiles[0] ?? cwd);
  assertPluginOptions(options.rules ?? [], config, configLabel);
  const policy = new Policy(config, project.root);
  const inDepth = Boolean(options.manifest || options.details);
  const rules = options.inventoryOnly ? { shown: [], run: [] } : selectRules(all, policy, options, inDepth);
  const lock = readProjectLock(project, options.policyRef);
  const baseline = readBaseline(project, Boolean(options.baseline) && !options.updatesBaseline && !options.policyRef);
  const selection = selectionOf(project, options);

  const tree = options.overlay?.(project.tree) ?? project.tree;
  const packages = new Packages(tree);
  const outputs = new Set([project.lockFile ?? [], (options.outputs ?? []).map((file) => absolute(cwd, file))].flat());
  const discovery =
    options.reuse?.discovery ??
    discover(project.targets, {
      tree,
      packages,
      outputs,
      excludes: project.excludes,
      isGitRoot: (folder) => project.disk.isGitRoot(folder),
    });

  const untrusted = sortedUnique(project.targets.map(({ boundary }) => boundary));
  const cache = options.cache === false ? undefined : cacheFolderOutside(untrusted);
  const shellRule = all.find(({ id }) => id === SHELLCHECK_RULE);
  const checker: Checker = {
    rules: rules.run,
    policy,
    displayPath,
    wantsNotes: wantsNotes(options, rules.shown, policy),
    teamSchema: teamSchemaOf(config, configLabel),
    shellcheck: new ShellCheck({
      mode: options.shellcheck || 'auto',
      requiredByPolicy: shellRule !== undefined && policy.levelsOf(shellRule).includes('error'),
      allowWrapper: !options.noWrapper,
      untrusted,
      cacheFolder: cache,
    }),
  };
  // A manifest is never built from cached results, and a plugin's code is not part of the key.
  const mayCache =
    cache !== undefined &&
    !inDepth &&
    !options.rules?.length &&
    !options.inventoryOnly &&
    !options.reuse &&
    selection.paths === undefined &&
    options.prefilter !== false;
  const results = mayCache
    ? new ResultCache(cache, [
        cwd,
        project.root,
        project.targets,
        config,
        rules.run.map(({ id }) => id),
        checker.wantsNotes,
      ])
    : undefined;
  const sites = sitesToExamine(discovery.sites, selection, options);
  const approvedDigests = new Map(
    options.driftedOnly ? lock?.skills.map(({ path, digest }) => [absolute(project.root, path), digest]) : [],
  );
  const examined = await examineAll(sites, {
    cache: results,
    reused: options.reuse?.examined,
    needsNoCheck: (site, contents) =>
      site.outer === undefined && contents?.unhashed.length === 0 && approvedDigests.get(site.path) === contents.digest,
    surroundings: { tree, prefilter: options.prefilter ?? true, excludes: project.excludes },
    placer: new Placer(tree, packages, config.hosts),
    checker,
    isSelected: options.manifest ? () => true : selection.has,
    wantsContents: inDepth || lock !== undefined,
    wantsCapabilities: inDepth,
    onProgress: options.onProgress,
  });
  results?.save();
  const shellcheck = { skipped: checker.shellcheck.finish(displayPath), ran: checker.shellcheck.ran };
  const standing = standingOf(
    project,
    lock,
    examined,
    options.manifest ? { ...selection, touches: () => true } : selection,
  );
  const isPartial = options.staged || selection.paths !== undefined;
  if (examined.length === 0 && !standing?.removed.length && !options.allowEmpty && !isPartial) throw noSkills(project);

  const checked = examined.flatMap((each) => each.checked ?? []);
  const judge = new Judge(
    all,
    policy,
    baseline,
    checked.flatMap(({ directives }) => directives),
  );
  const roots = [...discovery.packageRoots, ...project.targets];
  const library: Library = {
    skills: examined.map(({ skill }) => skill),
    get packageFiles() {
      return [...new Set(roots.flatMap(({ path, boundary }) => packages.above(path, boundary)))];
    },
    packages,
    tree,
    searched: sites === discovery.sites ? project.targets.map(({ path }) => path) : [],
    standing,
    directives: [],
    staleBaseline: undefined,
    ruleIds,
  };
  const together = checkLibrary(library, checker, false);
  judge.add([...checked, together].flatMap(({ findings }) => findings));
  const ran = new Set(rules.run.map(({ id }) => id).filter((id) => id !== shellRule?.id || shellcheck.ran));
  const covered = coverageOf(project, selection, examined, ran);
  library.directives = directiveUses(examined, judge, ruleIds, ran);
  library.staleBaseline = baseline && staleEntries(baseline, covered, project);
  const late = checkLibrary(library, checker, true);
  judge.add(late.findings);

  const parts = [...checked, together, late];
  return {
    options,
    project,
    policy,
    rules: { ...rules, all },
    wantsNotes: checker.wantsNotes,
    selection,
    discovery,
    examined,
    lock,
    standing,
    baseline,
    covered,
    judge,
    shellcheck,
    skipped: parts.flatMap(({ skipped }) => skipped),
    failures: [...new Set(parts.flatMap(({ failures }) => failures))],
  };
}

function cacheFolderOutside(trees: readonly string[]): string | undefined {
  const folder = cacheFolder();
  return folder && !trees.some((tree) => isWithin(tree, absolute(folder))) ? folder : undefined;
}

function sitesToExamine(sites: Site[], selection: Selection, { limitTo, manifest }: RunOptions): Site[] {
  if (limitTo) return sites.filter(({ path }) => limitTo.has(path));
  return manifest || selection.needsOthers(sites) ? sites : sites.filter(selection.has);
}

function noSkills({ targets, cwd }: Project): SkillLintError {
  const places = listOf(targets.map(({ path }) => (path === cwd ? 'the working directory' : relative(cwd, path))));
  return new SkillLintError(
    `No skill was found in ${places}, so nothing was checked.`,
    'A skill is a folder that holds a SKILL.md. Name a folder that git ignores to lint it, or pass --allow-empty.',
  );
}
