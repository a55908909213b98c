import { loadConfig } from '../config/load.ts';
import { findConfig, mayHoldPolicy } from '../config/locate.ts';
import { Git } from '../fs/git.ts';
import type { Repository } from '../fs/repository.ts';
import { SkillLintError } from '../util/errors.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { groupBy } from '../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { policyFilesAt } from './base-policy.ts';
import type { Workspace } from './workspace.ts';

/** Where a lock that bears on this run would lie, nearest first: at or above the project root and the linted paths. */
export function lockPlaces({ root, cwd, targets, repository, disk, readsLocks }: Workspace): string[] {
  if (!readsLocks) return [];
  const inProject = targets.some(({ path }) => isWithin(repository?.root ?? root, path));
  const own = inProject ? [cwd, root].filter((start) => repository && isWithin(repository.root, start)) : [];
  const folders = [
    ...targets.flatMap(({ path, boundary }) =>
      selfAndAncestors(disk.kindOf(path) === 'file' ? parentOf(path) : path, boundary),
    ),
    ...own.flatMap((start) => selfAndAncestors(start, repository?.root)),
  ];
  return [...new Set(folders)].map((folder) => childOf(folder, LOCK_NAME));
}

/** `below` are locks that lay under the linted paths. One of those may go together with its folder. */
function absentLocks(project: Workspace, below: readonly string[]): string[] {
  const { targets, tree, readsLocks } = project;
  const isNeeded = (file: string): boolean =>
    readsLocks &&
    targets.some(({ path }) => isWithin(path, file)) &&
    tree.kindOf(parentOf(file)) === 'folder' &&
    !project.excludes(file);
  return [...lockPlaces(project), ...below.filter(isNeeded)].filter((file) => !project.sourceOf(file).kindOf(file));
}

/** Those of `files` that a commit holds, in one call. A repository with no commit holds none. */
function heldBy(git: Git, commit: string, files: readonly string[]): string[] {
  const paths = files.map((file) => relative(git.root, file));
  const held = paths.length > 0 ? git.ask(['ls-tree', '-z', '--name-only', commit, '--', ...paths])?.split('\0') : [];
  return files.filter((file) => held?.includes(relative(git.root, file)));
}

/** A lock that HEAD has and the linted tree lacks. Where a lock is still in force git is not asked, which saves a process. */
export function lockLostSinceHead(project: Workspace, inForce: readonly string[]): string | undefined {
  const { disk, repository, config, targets } = project;
  const untrusted = targets.map(({ boundary }) => boundary);
  const staged = project.isStaged
    ? repository
        ?.stagedPaths()
        .filter((path) => nameOf(path) === LOCK_NAME && mayHoldPolicy(project.tree, parentOf(path), repository.root))
    : undefined;
  for (const [top, files] of groupBy(absentLocks(project, staged ?? []), (file) => disk.gitRootOf(parentOf(file)))) {
    if (top === undefined || inForce.some((file) => disk.gitRootOf(parentOf(file)) === top)) continue;
    if (config.approval === 'off' && top === repository?.root) continue;
    const [lost] = heldBy(new Git(top, untrusted), 'HEAD', files);
    if (lost) return lost;
  }
  return undefined;
}

function givesUpLock(repository: Repository, ref: string, lockFile: string, cwd: string, ruleIds: readonly string[]) {
  const tree = repository.treeAt(ref);
  const file = findConfig(tree, parentOf(lockFile), repository.root);
  return file && loadConfig(file, { tree, cwd, ruleIds, boundary: repository.root }).config.approval === 'off';
}

/** The lock that this run would have used at `ref`, where a config that came or went has since moved the project root. */
function displacedLock(project: Workspace, repository: Repository, ref: string): string[] {
  const { cwd, disk, policyTree, configFiles, readsLocks, root } = project;
  const followsConfig = readsLocks && cwd !== repository.root && policyTree === disk;
  if (!followsConfig || findConfig(disk, cwd, repository.root) !== configFiles[0]) return [];
  const config = findConfig(repository.treeAt(ref), cwd, repository.root);
  const formerRoot = config ? parentOf(config) : repository.root;
  return formerRoot === root ? [] : [childOf(formerRoot, LOCK_NAME)];
}

/** The change under review writes the config too, so only the base can say that a lock may go, and no rule's level counts. */
export function assertBaseLocksRemain(project: Workspace, ref: string, name: string, ruleIds: readonly string[]): void {
  const { repository, cwd } = project;
  const commit = repository?.commitOf(ref);
  if (!repository || !commit) return;
  const below = policyFilesAt(
    repository,
    commit,
    [LOCK_NAME],
    project.targets.map(({ path }) => path),
  );
  const absent = absentLocks(project, below).filter((file) => isWithin(repository.root, file));
  const lost = heldBy(repository.git, commit, [...absent, ...displacedLock(project, repository, commit)]).find(
    (file) => !givesUpLock(repository, commit, file, cwd, ruleIds),
  );
  if (lost === undefined) return;
  throw new SkillLintError(
    `${name} has the lock ${relative(cwd, lost)}, and here ${absent.includes(lost) ? 'it is gone' : 'a change of config puts it out of use'}.`,
    'Undo that. To give up approval, first merge a config that says `approval: "off"`.',
  );
}
