import type { LockStatus } from '../approval/lock-status.ts';
import { groupOf, Policy } from '../config/policy.ts';
import type { Tree } from '../fs/tree.ts';
import type { Library } from '../rule.ts';
import type { Discovery } from '../skills/discover.ts';
import { SkillLintError } from '../util/errors.ts';
import { relative } from '../util/paths.ts';
import { listOf } from '../util/wording.ts';
import { Judge } from './apply-policy.ts';
import { type Baseline, readBaseline } from './baseline/baseline.ts';
import { type Plan, type Survey, survey } from './check-project.ts';
import type { CheckedSkill } from './check-skills.ts';
import { lockStatusOf, readProjectLock, statusWithoutLock } from './compare-with-lock.ts';
import { manifestsAround } from './find-packages.ts';
import { withoutRepeats } from './findings.ts';
import { assertBaseLocksRemain, lockLostSinceHead } from './lost-lock.ts';
import { missingFilesOf } from './missing-files.ts';
import type { LintOptions } from './options.ts';
import { approvedPathsOf, readOtherLocks, statusWithOtherLock } from './other-locks.ts';
import { openProject, type Project } from './project.ts';
import type { Skipped } from './result.ts';
import { allRules, assertPluginOptions, selectRules, wantsNotes } from './rule-set.ts';
import { checkLibrary } from './run-library-rules.ts';
import { type RuleResults, SHELLCHECK_RULE } from './run-rules.ts';
import { selectionOf } from './selection.ts';
import { type Coverage, coverageOf, directiveUses, staleEntries } from './unused-suppressions.ts';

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
  reuse?: { examined: ReadonlyMap<string, CheckedSkill>; discovery: Discovery | undefined };
  /** Finds the skills and their facts, and runs no rule. */
  inventoryOnly?: boolean;
  /** The Action and the hook have no install of their own to take the ShellCheck wrapper from. */
  noWrapper?: boolean;
  /** The baseline is about to be written, so it need not exist yet. */
  updatesBaseline?: boolean;
  /** The commit that a pull request is to be merged into, whose locks must still be there. */
  pullRequestBase?: string;
}

/** Everything that a run learned, with absolute paths. */
export interface Run extends Plan, Pick<Survey, 'examinedPackages' | 'open'> {
  wantsNotes: boolean;
  discovery: Discovery;
  examined: CheckedSkill[];
  lockStatus: LockStatus | undefined;
  /** How the skills stand with `otherLocks`. */
  otherLockStatuses: LockStatus[];
  baseline: Baseline | undefined;
  covered: Coverage;
  judge: Judge;
  shellcheck: { ran: boolean; skipped: Skipped[] };
  skipped: RuleResults['skipped'];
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
  const { policyRef, pullRequestBase } = options;
  if (policyRef) assertBaseLocksRemain(project, policyRef, policyRef, ruleIds);
  if (pullRequestBase) assertBaseLocksRemain(project, pullRequestBase, "The pull request's base", ruleIds);
  const lock = readProjectLock(project);
  const otherLocks = readOtherLocks(project, lock !== undefined);
  const locks = [...(lock && project.lockFile ? [{ file: project.lockFile, lock }] : []), ...otherLocks];
  const lockFiles = locks.map(({ file }) => file);
  const lostLock = lockLostSinceHead(project, lockFiles);
  const baseline = readBaseline(project, Boolean(options.baseline) && !options.updatesBaseline && !options.policyRef);
  const selection = selectionOf(project, options);

  const plan = { options, project, policy, rules: { ...rules, all }, selection, lock, otherLocks };
  const { tree, packages, runner, discovery, isComplete, examined, examinedPackages, wasPackageSought, open } =
    await survey(plan);
  const units = [...examined, ...examinedPackages];
  const shellcheck = { skipped: runner.shellcheck.finish(displayPath), ran: runner.shellcheck.ran };
  const unseen = missingFilesOf({
    project,
    discovery,
    packages,
    selection,
    lockFiles,
    approvedPaths: [
      ...locks.flatMap(approvedPathsOf),
      ...examinedPackages.flatMap(({ skill }) => skill.location.lacks ?? []),
    ],
  });
  // An approved skill that this checkout lacks was not removed.
  const judged = {
    ...selection,
    touches: (path: string) => !unseen.hides(path) && (options.manifest || selection.touches(path)),
  };
  const isPackageJudged = (root: string): boolean => unseen.failures.length === 0 && wasPackageSought(root);
  const lost = lostLock === undefined ? undefined : statusWithoutLock(project, lostLock);
  const lockStatus = (lock ? undefined : lost) ?? lockStatusOf(project, lock, units, judged, isPackageJudged);
  const otherLockStatuses = [
    ...otherLocks.flatMap(
      (other) => statusWithOtherLock(other, project, packages, units, judged, isPackageJudged) ?? [],
    ),
    ...(lock && lost ? [lost] : []),
  ];
  const lacksSkills =
    unseen.failures.length > 0 || [lockStatus, ...otherLockStatuses].some((each) => each?.removed.length);
  const isPartial = options.staged || selection.paths !== undefined;
  if (units.length === 0 && !lacksSkills && !options.allowEmpty && !isPartial) throw noSkills(project, discovery);

  const checked = units.flatMap((each) => each.checked ?? []);
  const judge = new Judge(
    all,
    policy,
    baseline,
    checked.flatMap(({ directives }) => directives),
  );
  const library: Library = {
    skills: examined.map(({ skill }) => skill),
    get packageFiles() {
      return manifestsAround(discovery, plan, packages);
    },
    packages,
    tree,
    searched: isComplete ? project.targets.map(({ path }) => path) : [],
    lockStatus,
    directives: [],
    staleBaseline: undefined,
    ruleIds,
  };
  const together = checkLibrary(library, runner, false);
  const approvalChecker = { ...runner, rules: runner.rules.filter(({ id }) => groupOf(id) === 'approval') };
  const byOtherLocks = otherLockStatuses.map((each) =>
    checkLibrary({ ...library, lockStatus: each }, approvalChecker, false),
  );
  const found = withoutRepeats([...checked, together, ...byOtherLocks].flatMap(({ findings }) => findings));
  baseline?.follow(found, library.skills, tree);
  judge.add(found);
  const ran = new Set(rules.run.map(({ id }) => id).filter((id) => id !== SHELLCHECK_RULE || shellcheck.ran));
  const covered = coverageOf(project, selection, examined, ran);
  library.directives = directiveUses(units, judge, ruleIds, ran);
  library.staleBaseline = baseline && staleEntries(baseline, covered, project);
  const late = checkLibrary(library, runner, true);
  judge.add(late.findings);

  const parts: Pick<RuleResults, 'skipped' | 'failures'>[] = [...checked, together, ...byOtherLocks, late, unseen];
  return {
    ...plan,
    wantsNotes: wantsNotes(options, rules.shown, policy),
    discovery,
    examined,
    examinedPackages,
    open,
    lockStatus,
    otherLockStatuses,
    baseline,
    covered,
    judge,
    shellcheck,
    skipped: parts.flatMap(({ skipped }) => skipped),
    failures: [...new Set(parts.flatMap(({ failures }) => failures))],
  };
}

function noSkills({ targets, cwd }: Project, { skipped: [passedOver] }: Discovery): SkillLintError {
  const places = listOf(targets.map(({ path }) => (path === cwd ? 'the working directory' : relative(cwd, path))));
  return new SkillLintError(
    `No skill was found in ${places}, so nothing was checked.`,
    passedOver
      ? `Skipped ${relative(cwd, passedOver.path)}: ${passedOver.why}.`
      : 'A skill is a folder that holds a SKILL.md. Name a folder that git ignores to lint it, or pass --allow-empty.',
  );
}
