import { readingOf, SourceFile } from '../library/source-file.ts';
import { identityOf } from '../manifest/entry-lists.ts';
import { readLock } from '../manifest/lock.ts';
import { compareWithLock, type Standing } from '../manifest/standing.ts';
import type { Lock, ManifestEntry } from '../manifest/types.ts';
import { absolute, isWithin, nameOf, relative } from '../paths.ts';
import type { Examined } from './examine.ts';
import type { Project } from './project.ts';
import type { Selection } from './selection.ts';

export function readProjectLock({ lockFile, sourceOf, cwd }: Project): Lock | undefined {
  if (lockFile === undefined || !sourceOf(lockFile).kindOf(lockFile)) return undefined;
  return readLock(sourceOf(lockFile), lockFile, relative(cwd, lockFile));
}

/** The standing where the last commit has a lock that is now gone. */
export function standingWithout({ tree }: Project, lostLock: string): Standing {
  const lockFile = new SourceFile(readingOf(tree), nameOf(lostLock), lostLock, 'file');
  return { lockFile, lockIsMissing: true, wasCommitted: true, skills: [], removed: [] };
}

/** Holds the linted skills against the lock. A run over part of the project judges only that part. */
export function standingOf(
  project: Project,
  lock: Lock | undefined,
  examined: readonly Examined[],
  selection: Selection,
  wasPackageSought: (root: string) => boolean,
): Standing | undefined {
  const { root, lockFile: path } = project;
  if (path === undefined || (!lock && project.config.approval !== 'required')) return undefined;
  const lockFile = new SourceFile(readingOf(project.tree), nameOf(path), path, 'file');
  if (!lock) return { lockFile, lockIsMissing: true, skills: [], removed: [] };
  const pathOf = ({ skill }: Examined): string => relative(root, skill.site.path).normalize();
  const identify = (each: Examined) =>
    ({ path: pathOf(each), package: each.skill.site.form === 'package' || undefined }) as const;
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
