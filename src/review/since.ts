import { compareFiles, differ, pairUp } from '../approval/compare.ts';
import { entriesIn, identityOf } from '../approval/entry-lists.ts';
import type { FileChange, Lock, ManifestEntry, SkillChange } from '../approval/types.ts';
import { configAt } from '../engine/base-policy.ts';
import { createCheckContext, discoverSkills } from '../engine/check-project.ts';
import { resultOf } from '../engine/lint-result.ts';
import { type ApprovalCandidate, approvalCandidatesOf } from '../engine/manifest.ts';
import type { LintOptions } from '../engine/options.ts';
import { type Run, runPipeline } from '../engine/pipeline.ts';
import { planReview } from '../engine/plan.ts';
import { type Project, readProjectLock } from '../engine/project.ts';
import type { Selection } from '../engine/selection.ts';
import type { Repository } from '../fs/repository.ts';
import type { Discovery } from '../skills/discover.ts';
import { Exclusions } from '../skills/exclusions.ts';
import type { SkillLocation } from '../skills/location.ts';
import { Packages } from '../skills/packages/packages.ts';
import { SkillLintError } from '../util/errors.ts';
import { CONFIG_NAMES } from '../util/file-names.ts';
import { absolute, childOf, isWithin, nameOf, selfAndAncestors } from '../util/paths.ts';
import { compare, deriverFor, describe } from './changes.ts';
import { type Comparison, versionOf } from './evidence.ts';

/* Both sides of these comparisons are read from git and from the disk, so they hold whatever the lock says. */

function lockOf(base: Project): Lock | undefined {
  try {
    return readProjectLock(base);
  } catch (error) {
    // A branch may be what mends a damaged lock, and that lock approved nothing.
    if (error instanceof SkillLintError) return undefined;
    throw error;
  }
}

type Scope = Partial<Project>;

/** What a commit's own config took in, if that has changed. `roots` and `ignore` add or drop skills and touch none. */
function scopeAt(
  project: Project,
  repository: Repository,
  commit: string,
  changed: readonly string[],
): Scope | undefined {
  const { root, configFiles, readsLocks } = project;
  const configs = configFiles.length > 0 ? configFiles : CONFIG_NAMES.map((name) => childOf(root, name));
  if (!readsLocks || !configs.some((each) => changed.includes(each))) return undefined;
  const boundary = repository.root;
  const named = configFiles.slice(0, 1).find((file) => CONFIG_NAMES.every((name) => name !== nameOf(file)));
  const { roots, ignore } = configAt(repository, commit, root, named);
  const exclusions = new Exclusions(root, ignore, new Packages(repository.treeAt(commit)));
  const paths = roots.map((path) => absolute(root, path)).filter((path) => isWithin(boundary, path));
  const whole = { path: root, boundary };
  const targets = paths.length > 0 ? paths.map((path) => ({ path, boundary })) : [whole];
  // Paths that the caller named hold on both sides.
  const followsConfig = project.isWhole || project.targets.some(({ path }) => path === root);
  return {
    ...(followsConfig && { targets, whole, isWhole: true }),
    excludes: (path) => exclusions.has(path),
    excludesPackage: (folder) => exclusions.hasPackage(folder),
  };
}

/** The project as a commit shipped it, judged by today's policy. */
function projectAt(project: Project, repository: Repository, commit: string, changed: readonly string[]): Project {
  const { lockFile: file } = project;
  const tree = repository.treeAt(commit);
  const base = { ...project, tree, sourceOf: () => tree, otherLocks: [], lostLock: undefined };
  const lock = file !== undefined && changed.includes(file) ? lockOf(base) : project.lock;
  return { ...base, lock, locks: lock && file ? [{ file, lock }] : [] };
}

const entriesByIdentity = (lock: Lock | undefined): Map<string, ManifestEntry> =>
  new Map(lock && entriesIn(lock).map((entry) => [identityOf(entry), entry]));

/** Checks on both sides only the skills that these paths bear on, and those that one side alone would ship. */
async function runBoth(base: Project, head: Project, options: LintOptions, paths: string[], scope: Scope | undefined) {
  const plan = planReview(head, { ...options, changed: false, shellcheck: 'off', allowEmpty: true });
  const discover = (side: Project): Discovery => discoverSkills(side, createCheckContext(side, plan, new Map()));
  const [before, after] = [discover({ ...base, ...scope }), discover(head)];
  const [old, current] = [before, after].map(({ locations }) => new Set(locations.map(({ path }) => path)));
  const touched = new Set(paths.flatMap((path) => selfAndAncestors(path)));
  const changed = new Set(paths);
  // A changed submodule stands for all that is in it.
  const touches = (path: string): boolean =>
    touched.has(path) || selfAndAncestors(path).some((above) => changed.has(above));
  // A commit holds no file of a submodule, so the skills of an unchanged one are not new.
  const cameOrWent = ({ path, folder, entry }: SkillLocation): boolean =>
    old?.has(path) !== current?.has(path) && base.tree.kindOf(childOf(folder, entry.path)) !== undefined;
  const selection: Selection = {
    paths,
    touches,
    has: (location) => touches(location.path) || cameOrWent(location),
    needsOthers: () => false,
    skipped: [],
  };
  const run = (side: Project, discovery: Discovery): Promise<Run> =>
    runPipeline(side, { ...plan, checked: selection, reported: selection }, { skills: new Map(), discovery });
  // A skill that the config now leaves out is still there, so an edit to it is shown like any other.
  const leftOut = scope ? discover({ ...head, ...scope }).locations.filter(({ path }) => !current?.has(path)) : [];
  const locations = [...after.locations, ...leftOut.filter(({ path }) => touches(path))];
  return {
    baseRun: await run({ ...base, ...scope }, before),
    run: await run(head, { ...after, locations }),
    leftOut: new Set(leftOut.map(({ path }) => path)),
  };
}

/** A link or the like is in no digest, and must not slip past the reviewer for that. */
function fileChanges(before: ApprovalCandidate | undefined, after: ApprovalCandidate | undefined, paths: string[]) {
  const { contents, skill } = after?.checked ?? {};
  const unhashed = (contents?.unhashed ?? [])
    .filter((path) => skill && paths.includes(absolute(skill.location.folder, path)))
    .map((path): FileChange => ({ path, change: 'added', executable: false }));
  return [...compareFiles(before?.entry.files ?? [], after?.entry.files ?? []), ...unhashed];
}

/** What the work tree changes against a commit, and what its lock approves that the commit's did not. */
export async function changesSince(
  project: Project,
  repository: Repository,
  commit: string,
  options: LintOptions,
): Promise<SkillChange[]> {
  const changed = repository.pathsChangedSince(commit);
  const base = projectAt(project, repository, commit, changed);
  const [formerLock, lock] = [entriesByIdentity(base.lock), entriesByIdentity(project.lock)];
  const approvals = new Set([...lock.values()].filter((entry) => differ(formerLock.get(identityOf(entry)), entry)));
  const approvedPaths = [...approvals].map(({ path }) => absolute(project.root, path));
  const scope = scopeAt(project, repository, commit, changed);
  const { baseRun, run, leftOut } = await runBoth(base, project, options, [...changed, ...approvedPaths], scope);
  // Throws if part of the work tree could not be checked.
  resultOf(run);

  const candidates = new Map([baseRun, run].flatMap(approvalCandidatesOf).map((each) => [each.entry, each]));
  const [old = [], current = []] = [baseRun, run].map((each) => approvalCandidatesOf(each).map(({ entry }) => entry));
  const derive = deriverFor(
    run,
    [...approvals].flatMap((entry) => formerLock.get(identityOf(entry)) ?? []),
  );
  const comparisons = pairUp(old, current).flatMap((pair): Comparison | [] => {
    const [before, after] = [pair.before && candidates.get(pair.before), pair.after && candidates.get(pair.after)];
    const claim = lock.get(identityOf((pair.after ?? pair.before) as ManifestEntry));
    const isNewlyApproved = claim !== undefined && approvals.has(claim) && claim.digest === pair.after?.digest;
    const files = fileChanges(before, after, changed);
    const isChanged = files.length > 0 || differ(pair.before, pair.after);
    if (!isChanged && !isNewlyApproved) return [];
    // What the base shipped without approval is approved here too, so the comparison starts from what it did approve.
    const former = before && formerLock.get(identityOf(before.entry));
    const comparison =
      isNewlyApproved && base.lock && before && former?.digest !== before.entry.digest
        ? compare(former && derive(former, pair.after), after)
        : compare(before && versionOf(before), after, files);
    const change: SkillChange = {
      ...comparison.change,
      ...(!isChanged && { change: 'approved', headline: comparison.change.headline || 'unchanged' }),
      newlyApproved: isNewlyApproved || undefined,
      review: claim?.review,
    };
    if (leftOut.has((after ?? before)?.checked.skill.location.path ?? '') && !change.package)
      change.headline = `${after ? `${change.headline}; ` : ''}left out by the config, and no longer checked`;
    return { ...comparison, change };
  });
  return describe(run, comparisons);
}
