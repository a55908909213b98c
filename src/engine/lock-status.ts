import type { Copy } from '../approval/copies.ts';
import { entriesIn, identityOf } from '../approval/entry-lists.ts';
import { LockScope } from '../approval/lock-scope.ts';
import { compareWithLock, type LockStatus } from '../approval/lock-status.ts';
import type { ManifestEntry } from '../approval/types.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { absolute, isWithin, nameOf, parentOf, relative } from '../util/paths.ts';
import type { CheckedProject } from './check-project.ts';
import type { CheckedSkill } from './check-skills.ts';
import type { MissingFiles } from './missing-files.ts';
import type { LockFile } from './other-locks.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

export interface LockStatuses {
  /** How the skills stand with the project's lock. Absent where approval is not in use. */
  lockStatus: LockStatus | undefined;
  otherLockStatuses: LockStatus[];
}

/** Holds the checked skills and packages against each lock. A run over part of the project judges only that part. */
export function compareWithLocks(
  project: Project,
  selection: Selection,
  checked: CheckedProject,
  missing: MissingFiles,
  packages: Packages,
  copies: readonly Copy[] = [],
): LockStatuses {
  const { lock, lockFile, lostLock, isWhole, targets } = project;
  const units = [...checked.skills, ...checked.packages];
  const open = (file: string): SourceFile => new SourceFile(readContextFor(project.tree), nameOf(file), file, 'file');
  const absent = (file: string): LockStatus => ({ lockFile: open(file), lockIsMissing: true, skills: [], removed: [] });
  const isInTargets = (place: string): boolean => targets.some(({ path }) => isWithin(path.normalize(), place));

  const compare = ({ file, lock }: LockFile, covered: CheckedSkill[], wasSearched: typeof isInTargets): LockStatus => {
    const root = parentOf(file);
    const identify = ({ skill: { location } }: CheckedSkill) =>
      ({ path: relative(root, location.path).normalize(), package: location.form === 'package' || undefined }) as const;
    const found = new Set(covered.map((each) => identityOf(identify(each))));
    const candidates = covered.flatMap((each) =>
      each.contents ? [{ ...each.contents, skill: each.skill, ...identify(each) }] : [],
    );
    // What this checkout lacks was not removed.
    const isGone = (approved: ManifestEntry): boolean => {
      const place = absolute(root, approved.path);
      if (found.has(identityOf(approved))) return false;
      if (approved.package) return missing.failures.length === 0 && checked.wasPackageSought(place);
      return wasSearched(place) && !missing.hides(place) && selection.touches(place);
    };
    const outdatedCopies = copies.flatMap(({ location, original }) =>
      original === undefined && isWithin(root, location.path) && selection.has(location)
        ? open(absolute(location.folder, location.entry.path))
        : [],
    );
    return { lockFile: open(file), lockIsMissing: false, outdatedCopies, ...compareWithLock(lock, candidates, isGone) };
  };

  const others = project.otherLocks.map((other) => {
    const root = parentOf(other.file);
    const scope = new LockScope(other.lock, root, packages);
    const listed = new Set(entriesIn(other.lock).map(({ path }) => absolute(root, path)));
    const isCovered = ({ skill: { location } }: CheckedSkill): boolean =>
      isWithin(root, location.path) &&
      (listed.has(location.path.normalize()) ||
        (location.form === 'package' ? scope.hasPackage(location.path) : scope.hasSkill(location)));
    // A nearer config's roots must not narrow what this lock is held against.
    return compare(other, units.filter(isCovered), isWhole ? (place) => isWithin(project.root, place) : isInTargets);
  });
  const lost = lostLock === undefined ? undefined : { ...absent(lostLock), wasCommitted: true };
  if (lock && lockFile) {
    const own = compare({ file: lockFile, lock }, units, isWhole ? () => true : isInTargets);
    return { lockStatus: own, otherLockStatuses: lost ? [...others, lost] : others };
  }
  const required = lockFile && project.config.approval === 'required' ? absent(lockFile) : undefined;
  return { lockStatus: lost ?? required, otherLockStatuses: others };
}
