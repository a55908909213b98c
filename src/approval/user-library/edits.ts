// The changes that a person makes to their library. Call them inside `updateLibrary`, with links resolved in every path.
import { isWithin } from '../../util/paths.ts';
import { identityOf } from '../entry-lists.ts';
import { type Approval, placeKeyOf } from './approval.ts';
import type { UserLibrary } from './file.ts';

const keyOf = (approval: Approval): string => placeKeyOf(identityOf(approval));

function without(approvals: readonly Approval[], others: readonly Approval[]): Approval[] {
  const keys = new Set(others.map(keyOf));
  return approvals.filter((approval) => !keys.has(keyOf(approval)));
}

const withOrWithout = (paths: readonly string[], path: string, isIn: boolean): string[] => [
  ...paths.filter((each) => each !== path),
  ...(isIn ? [path] : []),
];

/** Approves the given bytes, in place of any that were approved at their paths. */
export function addApprovals(library: UserLibrary, approvals: readonly Approval[]): void {
  library.approvals = [...without(library.approvals, approvals), ...approvals];
}

/** Ends the approvals at these paths, whether the user gave them or `install` brought them. */
export function removeApprovals(library: UserLibrary, approvals: readonly Approval[]): void {
  library.approvals = without(library.approvals, approvals);
  library.installs = without(library.installs, approvals);
}

/** A hidden skill keeps its approval, and is not used. */
export function setHidden(library: UserLibrary, skill: string, isHidden: boolean): void {
  library.hidden = withOrWithout(library.hidden, skill, isHidden);
}

export function setTrusted(library: UserLibrary, lockFile: string, isTrusted: boolean): void {
  library.trusted = withOrWithout(library.trusted, lockFile, isTrusted);
}

/** Adds a root, or enables or disables one. Its approvals stay. */
export function setRoot(library: UserLibrary, path: string, enabled = true): void {
  const known = library.roots.find((root) => root.path === path);
  if (known) known.enabled = enabled;
  else library.roots.push({ path, enabled });
}

/** Forgets a root and what the user approved in it, apart from what lies in another root below it. No file is touched. */
export function removeRoot(library: UserLibrary, path: string): void {
  library.roots = library.roots.filter((root) => root.path !== path);
  const inner = library.roots.filter((root) => isWithin(path, root.path));
  const stays = (skill: string): boolean => !isWithin(path, skill) || inner.some((root) => isWithin(root.path, skill));
  library.approvals = library.approvals.filter((approval) => stays(approval.path));
  library.hidden = library.hidden.filter(stays);
}

/** Points a root at another folder. An approval is bound to its path, so those in the root end. */
export function moveRoot(library: UserLibrary, from: string, to: string): void {
  const enabled = library.roots.find((root) => root.path === from)?.enabled;
  removeRoot(library, from);
  setRoot(library, to, enabled);
}
