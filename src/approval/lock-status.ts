import type { LibrarySkill } from '../skills/facts.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { compareFiles, pairUp } from './compare.ts';
import type { Contents } from './entry.ts';
import { entriesIn, identityOf } from './entry-lists.ts';
import type { ApprovalState, FileChange, Lock, ManifestEntry } from './types.ts';

export interface SkillLockStatus {
  skill: LibrarySkill;
  state: ApprovalState;
  /** Its entry in the lock, at its own path or, if it moved, at the old one. */
  approved: ManifestEntry | undefined;
  files: FileChange[];
}

/** How the linted skills stand with the lock. */
export interface LockStatus {
  /** Where the lock is, or should be. */
  lockFile: SourceFile;
  /** Approval is required, and there is no lock. */
  lockIsMissing: boolean;
  /** The missing lock is in the last commit. */
  wasCommitted?: boolean;
  /** Packages are among them, with the form `package`. */
  skills: SkillLockStatus[];
  /** Approved skills and packages, within the linted paths, that are gone. */
  removed: ManifestEntry[];
  /** The SKILL.md of each copy that `install` made, and that is no longer what the lock approves. */
  outdatedCopies?: SourceFile[];
}

interface Candidate extends Contents {
  skill: LibrarySkill;
  /** From the project root. */
  path: string;
  package?: true;
}

/** `isGone` says whether an approved path was searched and holds no skill. */
export function compareWithLock(
  lock: Lock,
  candidates: readonly Candidate[],
  isGone: (entry: ManifestEntry) => boolean,
): Pick<LockStatus, 'skills' | 'removed'> {
  const present = new Set(candidates.map(identityOf));
  const relevant = entriesIn(lock).filter((entry) => present.has(identityOf(entry)) || isGone(entry));
  const skills: SkillLockStatus[] = [];
  const removed: ManifestEntry[] = [];
  for (const { before, after } of pairUp(relevant, candidates)) {
    if (!after) {
      if (before) removed.push(before);
      continue;
    }
    const isSame = before?.digest === after.digest && after.unhashed.length === 0;
    const state = !before ? 'unapproved' : before.path !== after.path ? 'moved' : isSame ? 'approved' : 'changed';
    const hashed = before && state === 'changed' ? compareFiles(before.files, after.files) : [];
    const others = state === 'changed' ? after.unhashed : [];
    const files = hashed.filter(({ path }) => !others.includes(path));
    for (const path of others) {
      files.push({
        path,
        change: before?.files.some((file) => file.path === path) ? 'changed' : 'added',
        executable: false,
      });
    }
    skills.push({ skill: after.skill, state, approved: before, files });
  }
  return { skills, removed };
}
