import fs from 'node:fs';
import { once } from '../../util/memo.ts';
import { absolute, parentOf } from '../../util/paths.ts';
import { entriesIn } from '../entry-lists.ts';
import { readLockAt } from '../lock.ts';
import { type Approval, approvalOf, placeKeyOf } from './approval.ts';
import type { UserLibrary } from './file.ts';

/** A list of approvals, which is read when it is first asked. It throws if it is damaged. */
export interface Source {
  all(): readonly Approval[];
  /** Those that may speak for the skill or package at `path`. */
  about(path: string, name: () => string, isPackage: boolean): Approval[];
}

function approvalsInLock(file: string): Approval[] {
  return entriesIn(readLockAt(file)).map((entry) => ({
    ...approvalOf(entry, absolute(parentOf(file), entry.path)),
    from: file,
  }));
}

/** The user's own approvals and installs hold only where they were made. */
function ownSource({ approvals, installs }: UserLibrary): Source {
  const all = [...approvals, ...installs];
  return {
    all: () => all,
    about(path, _, isPackage) {
      const key = placeKeyOf(path);
      const isAt = (each: string): boolean => each === path || (key !== path && placeKeyOf(each) === key);
      return all.filter((each) => isAt(each.path) && Boolean(each.package) === isPackage);
    },
  };
}

/** A lock also speaks for copies, which have left its paths and kept their names. */
function lockSource(read: () => Approval[]): Source {
  const all = once(read);
  return {
    all,
    about: (path, name, isPackage) =>
      all().filter(
        (each) => Boolean(each.package) === isPackage && (each.path === path.normalize() || each.name === name()),
      ),
  };
}

/** All that can approve a skill for this user. `locks` count as if they were trusted, and must exist. */
export function sourcesOf(library: UserLibrary, locks: readonly string[]): Source[] {
  // A trusted project that was deleted approves nothing, and is no fault.
  const trusted = library.trusted.map((file) => lockSource(() => (fs.existsSync(file) ? approvalsInLock(file) : [])));
  const named = locks.map(approvalsInLock).map((approvals) => lockSource(() => approvals));
  return [ownSource(library), ...named, ...trusted];
}
