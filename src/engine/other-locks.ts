import { readLock } from '../approval/lock.ts';
import type { Lock } from '../approval/types.ts';
import { mayHoldPolicy } from '../config/locate.ts';
import type { Discovery } from '../skills/discover.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { absolute, isWithin, nameOf, parentOf, relative } from '../util/paths.ts';
import { lockPlaces } from './lost-lock.ts';
import type { Workspace } from './workspace.ts';

export interface LockFile {
  file: string;
  lock: Lock;
}

export const approvedPathsOf = ({ file, lock }: LockFile): string[] =>
  lock.skills.map(({ path }) => absolute(parentOf(file), path));

/** The locks that the search met below the linted paths. They too can only add errors. */
export function readLocksBelow(
  project: Workspace,
  { policyFiles, locations }: Discovery,
  known: readonly LockFile[],
): LockFile[] {
  // A SKILL.md added beside or above a library's lock must not put it out of use, unless another lock sees that skill.
  const isSkillsOwn = (file: string): boolean =>
    locations.some(({ path }) => isWithin(path, file)) &&
    (known.some((each) => isWithin(parentOf(each.file), file)) ||
      !locations.some(({ path }) => isWithin(parentOf(file), parentOf(path))));
  const isNew = (file: string): boolean =>
    nameOf(file) === LOCK_NAME &&
    !known.some((each) => each.file === file) &&
    !isSkillsOwn(file) &&
    !project.tree.isIgnored(file) &&
    !project.excludes(file);
  return [...new Set(project.readsLocks ? policyFiles : [])]
    .filter(isNew)
    .map((file) => ({ file, lock: readLock(project.sourceOf(file), file, relative(project.cwd, file)) }));
}

/**
 * The locks above a linted path that are not the project's: that of a repository named from outside, or one that a nearer
 * config or a SKILL.md would hide. They can add errors, and approve nothing.
 */
export function readOtherLocks(project: Workspace, hasOwn: boolean): LockFile[] {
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
