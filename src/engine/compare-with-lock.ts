import { identityOf } from '../approval/entry-lists.ts';
import { readLock } from '../approval/lock.ts';
import { compareWithLock, type LockStatus } from '../approval/lock-status.ts';
import type { Lock, ManifestEntry } from '../approval/types.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { absolute, isWithin, nameOf, relative } from '../util/paths.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

export function readProjectLock({ lockFile, sourceOf, cwd }: Project): Lock | undefined {
  if (lockFile === undefined || !sourceOf(lockFile).kindOf(lockFile)) return undefined;
  return readLock(sourceOf(lockFile), lockFile, relative(cwd, lockFile));
}

/** The standing where the last commit has a lock that is now gone. */
export function statusWithoutLock({ tree }: Project, lostLock: string): LockStatus {
  const lockFile = new SourceFile(readContextFor(tree), nameOf(lostLock), lostLock, 'file');
  return { lockFile, lockIsMissing: true, wasCommitted: true, skills: [], removed: [] };
}

/** Holds the linted skills against the lock. A run over part of the project judges only that part. */
export function lockStatusOf(
  project: Project,
  lock: Lock | undefined,
  examined: readonly CheckedSkill[],
  selection: Selection,
  wasPackageSought: (root: string) => boolean,
): LockStatus | undefined {
  const { root, lockFile: path } = project;
  if (path === undefined || (!lock && project.config.approval !== 'required')) return undefined;
  const lockFile = new SourceFile(readContextFor(project.tree), nameOf(path), path, 'file');
  if (!lock) return { lockFile, lockIsMissing: true, skills: [], removed: [] };
  const pathOf = ({ skill }: CheckedSkill): string => relative(root, skill.location.path).normalize();
  const identify = (each: CheckedSkill) =>
    ({ path: pathOf(each), package: each.skill.location.form === 'package' || undefined }) as const;
  const found = new Set(examined.map((each) => identityOf(identify(each))));
  const candidates = examined.flatMap((each) =>
    each.contents ? [{ ...each.contents, skill: each.skill, ...identify(each) }] : [],
  );
  const isGone = (approved: ManifestEntry): boolean => {
    const place = absolute(root, approved.path);
    if (found.has(identityOf(approved))) return false;
    if (approved.package) return wasPackageSought(place);
    const wasSearched = project.isWhole || project.targets.some((target) => isWithin(target.path.normalize(), place));
    return wasSearched && selection.touches(place);
  };
  return { lockFile, lockIsMissing: false, ...compareWithLock(lock, candidates, isGone) };
}
