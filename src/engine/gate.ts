import { SkillLintError } from '../errors.ts';
import { readingOf, SourceFile } from '../library/source-file.ts';
import { readLock } from '../manifest/lock.ts';
import { compareWithLock, type Standing } from '../manifest/standing.ts';
import type { Lock } from '../manifest/types.ts';
import { absolute, isWithin, nameOf, relative } from '../paths.ts';
import type { Examined } from './examine.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

export function readProjectLock(
  { lockFile, tree, policyTree, cwd, disk, repository }: Project,
  policyRef?: string,
): Lock | undefined {
  if (lockFile === undefined) return undefined;
  const label = relative(cwd, lockFile);
  // Under --staged the lock is the staged one. Otherwise there is no need to ask git about it.
  const source = tree.prefetch && repository && isWithin(repository.root, lockFile) ? tree : disk;
  if (source.kindOf(lockFile)) return readLock(source, lockFile, label);
  if (policyRef && policyTree.kindOf(lockFile)) {
    throw new SkillLintError(
      `${policyRef} has the lock ${label}, and here it is gone.`,
      'Restore it. Without it, no skill would need approval.',
    );
  }
  return undefined;
}

/** Holds the linted skills against the lock. A run over part of the project judges only that part. */
export function standingOf(
  project: Project,
  lock: Lock | undefined,
  examined: readonly Examined[],
  selection: Selection,
): Standing | undefined {
  const { root, lockFile: path } = project;
  if (path === undefined || (!lock && project.config.approval !== 'required')) return undefined;
  const lockFile = new SourceFile(readingOf(project.tree), nameOf(path), path, 'file');
  if (!lock) return { lockFile, lockIsMissing: true, skills: [], removed: [] };
  const pathOf = ({ skill }: Examined): string => relative(root, skill.site.path).normalize();
  const found = new Set(examined.map(pathOf));
  const candidates = examined.flatMap((each) =>
    each.contents ? [{ ...each.contents, skill: each.skill, path: pathOf(each) }] : [],
  );
  const isGone = (approved: string): boolean => {
    const place = absolute(root, approved);
    const wasSearched = project.isWhole || project.targets.some((target) => isWithin(target.path.normalize(), place));
    return !found.has(approved) && wasSearched && selection.touches(place);
  };
  return { lockFile, lockIsMissing: false, ...compareWithLock(lock, candidates, isGone) };
}
