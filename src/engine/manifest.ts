import { isSafePath } from '../approval/entry.ts';
import { identityOf, ownerIdentityOf } from '../approval/entry-lists.ts';
import { markForcedCrlf } from '../approval/forced-crlf.ts';
import type { SkillLockStatus } from '../approval/lock-status.ts';
import type { ApprovalState, FileChange, Manifest, ManifestEntry, Scope, ShippedEntry } from '../approval/types.ts';
import { Attributes } from '../fs/attributes.ts';
import type { SkillLocation } from '../skills/location.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { relative } from '../util/paths.ts';
import { sortedUnique } from '../util/wording.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { RawFinding } from './findings.ts';
import { buildManifest, entryOf, shippedEntryOf, type Verdicts } from './manifest-entry.ts';
import { manifestRootOf } from './manifest-root.ts';
import type { Run } from './pipeline.ts';

/** A skill as the manifest, `approve` and `diff` see it. */
export interface ApprovalCandidate<Entry = ManifestEntry> {
  checked: CheckedSkill;
  entry: Entry;
  /** Why it cannot be approved: the rules that it has errors under, apart from `approval/`. */
  faults: string[];
  state: ApprovalState | undefined;
  /** Its entry in the lock. */
  approved: ManifestEntry | undefined;
  /** For a changed skill, including what could not be hashed. */
  changedFiles: FileChange[] | undefined;
}

/** A finding in a package's manifest counts against each skill that the package leaves out or cuts short. */
function bySkill<Item>(items: readonly Item[], findingOf: (item: Item) => RawFinding): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const finding = findingOf(item);
    const { rule, related = [] } = finding;
    const owner = ownerIdentityOf(finding);
    const concerned = owner !== undefined ? [owner] : rule.startsWith('package/') ? related : [];
    for (const path of concerned) getOrCompute(groups, path, (): Item[] => []).push(item);
  }
  return groups;
}

const identityAt = ({ path, form }: SkillLocation): string =>
  identityOf({ path, package: form === 'package' || undefined });

function candidatesOf<Entry extends ShippedEntry>(
  run: Run,
  makeEntry: (...args: Parameters<typeof entryOf>) => Entry | undefined,
): ApprovalCandidate<Entry>[] {
  const base = manifestRootOf(run.project, run.skills);
  const errors = bySkill(
    run.findings.filter(({ severity, rule }) => severity === 'error' && !rule.startsWith('approval/')),
    (finding) => finding,
  );
  const waivers = bySkill(run.waived, ({ finding }) => finding);
  const statuses = new Map(run.lockStatus?.skills.map((lockStatus) => [lockStatus.skill, lockStatus]));
  const byPath = new Map(run.skills.map((checked) => [checked.skill.location.path, checked]));
  const attributes = new Attributes(run.project.tree);
  return [...run.skills, ...run.packages].flatMap((checked) => {
    const { location } = checked.skill;
    // A nested skill's files ship with the outer one, so its faults and capabilities are the outer one's too.
    const family = [identityAt(location), ...location.inner];
    const entry = makeEntry(
      checked,
      base,
      location.inner.flatMap((path) => byPath.get(path) ?? []),
      family.flatMap((path) => waivers.get(path) ?? []),
    );
    if (!entry) return [];
    entry.files = markForcedCrlf(entry.files, location.folder, attributes);
    const faults = family.flatMap((path) => errors.get(path) ?? []).map(({ rule }) => rule);
    const isHashed = checked.contents?.unhashed.length === 0 && (entry.path === '.' || isSafePath(entry.path));
    if (!isHashed && faults.length === 0) faults.push('file/unreadable');
    const lockStatus = statuses.get(checked.skill);
    return [
      {
        checked,
        entry,
        faults: sortedUnique(faults),
        state: lockStatus?.state,
        approved: lockStatus?.approved,
        changedFiles: lockStatus?.state === 'changed' ? lockStatus.files : undefined,
      },
    ];
  });
}

export const approvalCandidatesOf = memoize((run: Run): ApprovalCandidate[] => candidatesOf(run, entryOf));

/** The same for a run that took no capabilities. */
export const shippedCandidatesOf = (run: Run): ApprovalCandidate<ShippedEntry>[] => candidatesOf(run, shippedEntryOf);

export function scopeOf(run: Run): Scope {
  const { targets, root, config } = run.project;
  const base = manifestRootOf(run.project, run.skills);
  return {
    roots: sortedUnique(targets.map(({ path }) => relative(base, path).normalize())),
    ignore: base === root ? config.ignore : [],
  };
}

/** The skills that a lock other than the project's does not approve. */
export const objectionsOf = ({ otherLockStatuses }: Run): SkillLockStatus[] =>
  otherLockStatuses.flatMap(({ skills }) => skills.filter(({ state }) => state !== 'approved'));

export function verdictsOn<Entry extends ShippedEntry>(
  candidates: readonly ApprovalCandidate<Entry>[],
  run: Run,
): Verdicts<Entry> {
  const { lockStatus } = run;
  const approved: Entry[] = [];
  const rejected: Manifest['rejected'] = [];
  const units = new Map(candidates.map((each) => [identityAt(each.checked.skill.location), each]));
  const objections = new Map(objectionsOf(run).map(({ skill, state }) => [skill, state]));
  for (const { entry, checked } of candidates) {
    const { location, placement } = checked.skill;
    // Shipping a skill ships those nested in it, and it runs with its packages, so they must be approved too.
    const packages = entry.package ? [] : placement.packageRoots.map((path) => identityOf({ path, package: true }));
    const needed = [identityAt(location), ...location.inner, ...packages].flatMap((each) => units.get(each) ?? []);
    const state = needed
      .map((each) => objections.get(each.checked.skill) ?? each.state)
      .find((each) => each && each !== 'approved');
    const faults = needed.flatMap((each) => each.faults);
    const unreviewed = lockStatus?.lockIsMissing ? ['approval/no-lock'] : state ? [`approval/${state}`] : [];
    const reasons = sortedUnique([...faults, ...unreviewed]);
    if (reasons.length === 0) approved.push(entry);
    else rejected.push({ path: entry.path, package: entry.package, reasons });
  }
  return { approved, rejected };
}

export function manifestOf(run: Run): Manifest {
  const { project } = run;
  const { rules, policy } = project;
  const off = rules.filter((rule) => policy.levelOf(rule, rule.severity) === 'off').map(({ id }) => id);
  const noShellCheck =
    run.plan.shellcheck.mode === 'off' || run.skippedByShellCheck.length > 0 ? ['scripts/shellcheck'] : [];
  return buildManifest(
    verdictsOn(approvalCandidatesOf(run), run),
    scopeOf(run),
    project.config,
    run.project.lock !== undefined,
    sortedUnique([...off, ...noShellCheck]),
  );
}
