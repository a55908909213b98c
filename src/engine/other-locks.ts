import { readLock } from '../approval/lock.ts';
import { LockScope } from '../approval/lock-scope.ts';
import type { LockStatus } from '../approval/lock-status.ts';
import type { Lock } from '../approval/types.ts';
import { mayHoldPolicy } from '../config/locate.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { absolute, isWithin, parentOf, relative } from '../util/paths.ts';
import type { CheckedSkill } from './check-skills.ts';
import { lockStatusOf } from './compare-with-lock.ts';
import { lockPlaces } from './lost-lock.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

/**
 * A lock above a linted path that is not the project's: that of a repository named from outside, or one that a nearer config
 * or a SKILL.md would hide. It can add errors, and approves nothing.
 */
export interface OtherLock {
  file: string;
  lock: Lock;
}

export const approvedPathsOf = ({ file, lock }: OtherLock): string[] =>
  lock.skills.map(({ path }) => absolute(parentOf(file), path));

export function readOtherLocks(project: Project, hasOwn: boolean): OtherLock[] {
  const { root, cwd, disk, lockFile } = project;
  return lockPlaces(project).flatMap((file) => {
    const [folder, source] = [parentOf(file), project.sourceOf(file)];
    if (file === lockFile || !source.kindOf(file)) return [];
    // To the project's own lock, one in a skill is a file like any other.
    if (hasOwn && isWithin(root, folder) && !mayHoldPolicy(source, folder, disk.gitRootOf(folder))) return [];
    const other = { file, lock: readLock(source, file, relative(cwd, file)) };
    const isNeighbours =
      hasOwn && isWithin(folder, root) && !approvedPathsOf(other).some((path) => isWithin(root, path));
    return isNeighbours ? [] : [other];
  });
}

export function statusWithOtherLock(
  other: OtherLock,
  project: Project,
  packages: Packages,
  examined: readonly CheckedSkill[],
  selection: Selection,
  wasPackageSought: (root: string) => boolean,
): LockStatus | undefined {
  const root = parentOf(other.file);
  const scope = new LockScope(other.lock, root, packages);
  const listed = new Set(approvedPathsOf(other));
  const covered = examined.filter(
    ({ skill: { location } }) =>
      isWithin(root, location.path) &&
      (location.form === 'package' || listed.has(location.path.normalize()) || scope.hasSkill(location)),
  );
  // A nearer config's roots must not narrow what this lock is held against.
  const targets = project.isWhole ? [{ path: project.root, boundary: project.root }] : project.targets;
  return lockStatusOf(
    { ...project, root, lockFile: other.file, isWhole: false, targets },
    other.lock,
    covered,
    selection,
    wasPackageSought,
  );
}
