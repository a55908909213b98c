import type { DiscoveryWithCopies } from '../approval/copies.ts';
import { groupOf } from '../config/policy.ts';
import { Waivers } from '../config/waivers.ts';
import { Disk } from '../fs/disk.ts';
import type { Discovery } from '../skills/discover.ts';
import { SkillLintError } from '../util/errors.ts';
import { relative } from '../util/paths.ts';
import { listOf } from '../util/wording.ts';
import { applyPolicy, type PolicyOutcome } from './apply-policy.ts';
import type { Baseline } from './baseline/baseline.ts';
import { type CheckedProject, checkProject, createCheckContext, discoverSkills } from './check-project.ts';
import type { CheckContext } from './check-skills.ts';
import { withCopiesApart } from './copies.ts';
import { withoutRepeats } from './findings.ts';
import { libraryOf, recallLibraryRules } from './library.ts';
import { compareWithLocks, type LockStatuses } from './lock-status.ts';
import { missingFilesOf } from './missing-files.ts';
import { readLocksBelow } from './other-locks.ts';
import type { Plan } from './plan.ts';
import type { Project } from './project.ts';
import type { Skipped } from './result.ts';
import { runLibraryRules } from './run-library-rules.ts';
import { type RuleResults, SHELLCHECK_RULE } from './run-rules.ts';
import type { SkillChecker } from './skill-checker.ts';
import { type Coverage, coverageOf, directiveUses, staleEntries, unusedWaivers } from './unused-suppressions.ts';

/** Everything that a run learned, with absolute paths. */
export interface Run extends CheckedProject, LockStatuses, Pick<PolicyOutcome, 'findings' | 'waived'> {
  project: Project;
  plan: Plan;
  discovery: Discovery;
  checker: SkillChecker;
  /** The project's baseline, with the entries of moved skills at their new paths. */
  baseline: Baseline | undefined;
  covered: Coverage;
  skipped: RuleResults['skipped'];
  skippedByShellCheck: Skipped[];
  failures: string[];
}

/** What an earlier run learned that still holds. */
export interface Reusable {
  skills: CheckContext['reused'];
  discovery: Discovery | undefined;
}

/** Takes a loaded project through the other stages: discover, check each skill, check them together, apply policy. */
export async function runPipeline(project: Project, plan: Plan, earlier?: Reusable): Promise<Run> {
  const forget = project.tree instanceof Disk ? project.tree.keepListings() : undefined;
  try {
    return await runStages(project, plan, earlier);
  } finally {
    forget?.();
  }
}

async function runStages(project: Project, plan: Plan, earlier?: Reusable): Promise<Run> {
  const context = createCheckContext(project, plan, earlier?.skills);
  try {
    const discovery = withCopiesApart(project, earlier?.discovery ?? discoverSkills(project, context), context);
    const below = readLocksBelow(project, discovery, project.locks);
    if (below.length > 0) {
      const locks = { locks: [...project.locks, ...below], otherLocks: [...project.otherLocks, ...below] };
      return runStages({ ...project, ...locks }, plan, { skills: earlier?.skills, discovery });
    }
    const checked = await checkProject(project, plan, discovery, context);
    // The threads' memory is given back before the run needs the most.
    context.pool?.terminate();
    return conclude(project, plan, discovery, checked, context);
  } finally {
    context.pool?.terminate();
  }
}

function conclude(
  project: Project,
  plan: Plan,
  discovery: DiscoveryWithCopies,
  checked: CheckedProject,
  { checker, cache }: CheckContext,
): Run {
  const { runner, packages } = checker;
  const units = [...checked.skills, ...checked.packages];
  const skippedByShellCheck = runner.shellcheck.finish(runner.displayPath);
  const reached = checked.packages.flatMap(({ skill }) => skill.location.lacks ?? []);
  const missing = missingFilesOf({ project, discovery, packages, selection: plan.reported, reached });
  const statuses = compareWithLocks(project, plan.checked, checked, missing, packages, discovery.copies);
  const { lockStatus, otherLockStatuses } = statuses;
  const lacksSkills =
    missing.failures.length > 0 ||
    [lockStatus, ...otherLockStatuses].some((each) => each?.removed.length || each?.outdatedCopies?.length);

  const library = libraryOf(project, discovery, checked, packages);
  library.lockStatus = lockStatus;
  const early = runner.rules.filter(({ late }) => !late);
  const approvalRules = early.filter(({ id }) => groupOf(id) === 'approval');
  const alone = units.flatMap(({ results }) => results ?? []);
  const otherRules = early.filter((rule) => rule.checkLibrary && !approvalRules.includes(rule));
  const together = [
    cache
      ? recallLibraryRules(project, discovery, checked, otherRules, checker, cache)
      : runLibraryRules(library, otherRules, runner),
    runLibraryRules(library, approvalRules, runner),
    ...otherLockStatuses.map((other) => runLibraryRules({ ...library, lockStatus: other }, approvalRules, runner)),
  ];
  cache?.save();

  const found = withoutRepeats([...alone, ...together].flatMap(({ findings }) => findings));
  // A faulty manifest or a misplaced file may be the very reason why no skill was found.
  const isExplained =
    lacksSkills || found.some(({ rule, severity }) => severity === 'error' && groupOf(rule) !== 'approval');
  if (units.length === 0 && !isExplained && !plan.allowEmpty) throw noSkills(project, discovery);
  const directives = alone.flatMap((results) => results.directives);
  const baseline = project.baseline?.copy();
  baseline?.follow(found, library.skills, project.tree);
  const waivers = new Waivers(project.config.waivers ?? [], project.root);
  const outcome = applyPolicy(found, project, directives, baseline, waivers);

  // The late rules report the suppressions that the policy found no use for.
  const ran = new Set(runner.rules.map(({ id }) => id).filter((id) => id !== SHELLCHECK_RULE || runner.shellcheck.ran));
  const covered = coverageOf(project, plan.reported, checked.skills, ran);
  library.directives = directiveUses(units, outcome.usedDirectives, library.ruleIds, ran);
  library.staleBaseline = baseline && staleEntries(baseline, covered, project);
  library.unusedWaivers = unusedWaivers(waivers.unused, covered, project);
  const late = runLibraryRules(
    library,
    runner.rules.filter((rule) => rule.late),
    runner,
  );
  const lateOutcome = applyPolicy(late.findings, project, directives, baseline, waivers);

  const parts: Pick<RuleResults, 'skipped' | 'failures'>[] = [...alone, ...together, late, missing];
  return {
    ...checked,
    ...statuses,
    project,
    plan,
    discovery,
    checker,
    baseline,
    covered,
    findings: [...outcome.findings, ...lateOutcome.findings],
    waived: [...outcome.waived, ...lateOutcome.waived],
    skipped: [...parts.flatMap(({ skipped }) => skipped), ...(baseline?.skipped ?? [])],
    skippedByShellCheck,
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
