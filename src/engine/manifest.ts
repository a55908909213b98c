import { isSafePath } from '../approval/entry.ts';
import { identityOf } from '../approval/entry-lists.ts';
import type { SkillLockStatus } from '../approval/lock-status.ts';
import type { ApprovalState, FileChange, Manifest, ManifestEntry, Scope } from '../approval/types.ts';
import type { SkillLocation } from '../skills/location.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { commonFolder, isWithin, parentOf, relative } from '../util/paths.ts';
import { sortedUnique } from '../util/wording.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { RawFinding } from './findings.ts';
import type { Run } from './lint.ts';
import { buildManifest, entryOf } from './manifest-entry.ts';

/** A skill as the manifest, `approve` and `diff` see it. */
export interface ApprovalCandidate {
  examined: CheckedSkill;
  entry: ManifestEntry;
  /** Why it cannot be approved: the rules that it has errors under, apart from `approval/`. */
  faults: string[];
  state: ApprovalState | undefined;
  /** Its entry in the lock. */
  approved: ManifestEntry | undefined;
  /** For a changed skill, including what could not be hashed. */
  changedFiles: FileChange[] | undefined;
}

/** What a manifest's paths start from: the project root or, for skills elsewhere, the folder that was named. */
export function baseOf({ project, examined }: Pick<Run, 'project' | 'examined'>): string {
  const [first, ...others] = project.targets.map(({ path, boundary }) =>
    project.disk.kindOf(path) === 'folder' &&
    !examined.some(({ skill }) => isWithin(skill.location.path, parentOf(path)))
      ? path
      : boundary,
  );
  if (first === undefined || project.targets.every(({ path }) => isWithin(project.root, path))) return project.root;
  return commonFolder([first, ...others, ...examined.map(({ skill }) => skill.location.folder)]);
}

/** A finding in a package's manifest counts against each skill that the package leaves out or cuts short. */
function bySkill<Item>(items: readonly Item[], findingOf: (item: Item) => RawFinding): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const { rule, skill, package: root, related = [] } = findingOf(item);
    const owner = root === undefined ? skill : identityOf({ path: root, package: true });
    const concerned = owner !== undefined ? [owner] : rule.startsWith('package/') ? related : [];
    for (const path of concerned) getOrCompute(groups, path, (): Item[] => []).push(item);
  }
  return groups;
}

const identityAt = ({ path, form }: SkillLocation): string =>
  identityOf({ path, package: form === 'package' || undefined });

export const approvalCandidatesOf = memoize((run: Run): ApprovalCandidate[] => {
  const base = baseOf(run);
  const errors = bySkill(
    run.judge.findings.filter(({ severity, rule }) => severity === 'error' && !rule.startsWith('approval/')),
    (finding) => finding,
  );
  const silenced = bySkill(run.judge.silenced, ({ finding }) => finding);
  const statuses = new Map(run.lockStatus?.skills.map((lockStatus) => [lockStatus.skill, lockStatus]));
  const byPath = new Map(run.examined.map((examined) => [examined.skill.location.path, examined]));
  return [...run.examined, ...run.examinedPackages].flatMap((examined) => {
    const { location } = examined.skill;
    // A nested skill's files ship with the outer one, so its faults and capabilities are the outer one's too.
    const family = [identityAt(location), ...location.inner];
    const entry = entryOf(
      examined,
      location.inner.flatMap((path) => byPath.get(path) ?? []),
      base,
      family.flatMap((path) => silenced.get(path) ?? []),
    );
    if (!entry) return [];
    const faults = family.flatMap((path) => errors.get(path) ?? []).map(({ rule }) => rule);
    const isHashed = examined.contents?.unhashed.length === 0 && (entry.path === '.' || isSafePath(entry.path));
    if (!isHashed && faults.length === 0) faults.push('file/unreadable');
    const lockStatus = statuses.get(examined.skill);
    return [
      {
        examined,
        entry,
        faults: sortedUnique(faults),
        state: lockStatus?.state,
        approved: lockStatus?.approved,
        changedFiles: lockStatus?.state === 'changed' ? lockStatus.files : undefined,
      },
    ];
  });
});

export function scopeOf(run: Run): Scope {
  const { targets, root, config } = run.project;
  const base = baseOf(run);
  return {
    roots: sortedUnique(targets.map(({ path }) => relative(base, path).normalize())),
    ignore: base === root ? config.ignore : [],
  };
}

/** The skills that a lock other than the project's does not approve. */
export const objectionsOf = ({ otherLockStatuses }: Run): SkillLockStatus[] =>
  otherLockStatuses.flatMap(({ skills }) => skills.filter(({ state }) => state !== 'approved'));

export function manifestOf(run: Run): Manifest {
  const { project, lockStatus, rules, policy } = run;
  const approved: ManifestEntry[] = [];
  const rejected: Manifest['rejected'] = [];
  const units = new Map(approvalCandidatesOf(run).map((each) => [identityAt(each.examined.skill.location), each]));
  const objections = new Map(objectionsOf(run).map(({ skill, state }) => [skill, state]));
  for (const { entry, examined } of approvalCandidatesOf(run)) {
    const { location, placement } = examined.skill;
    // Shipping a skill ships those nested in it, and it runs with its packages, so they must be approved too.
    const packages = entry.package ? [] : placement.packageRoots.map((path) => identityOf({ path, package: true }));
    const needed = [identityAt(location), ...location.inner, ...packages].flatMap((each) => units.get(each) ?? []);
    const state = needed
      .map((each) => objections.get(each.examined.skill) ?? each.state)
      .find((each) => each && each !== 'approved');
    const faults = needed.flatMap((each) => each.faults);
    const unreviewed = lockStatus?.lockIsMissing ? ['approval/no-lock'] : state ? [`approval/${state}`] : [];
    const reasons = sortedUnique([...faults, ...unreviewed]);
    if (reasons.length === 0) approved.push(entry);
    else rejected.push({ path: entry.path, package: entry.package, reasons });
  }
  const off = rules.all.filter((rule) => policy.levelOf(rule, rule.severity) === 'off').map(({ id }) => id);
  const noShellCheck =
    run.options.shellcheck === 'off' || run.shellcheck.skipped.length > 0 ? ['scripts/shellcheck'] : [];
  return buildManifest(
    { approved, rejected },
    scopeOf(run),
    project.config,
    run.lock !== undefined,
    sortedUnique([...off, ...noShellCheck]),
  );
}
