import { Git, GitError, MODE_LINK } from '../fs/git.ts';
import type { Surroundings } from '../skills/outside-links.ts';
import { childOf, isWithin } from '../util/paths.ts';
import type { Workspace } from './workspace.ts';

function trackedLinksIn(git: Git): string[] {
  try {
    return git
      .records(['ls-files', '-z', '--stage'])
      .filter((record) => record.startsWith(MODE_LINK))
      .map((record) => childOf(git.root, record.slice(record.indexOf('\t') + 1)));
  } catch (error) {
    // The work tree meets the same failure, and reports it.
    if (error instanceof GitError) return [];
    throw error;
  }
}

/** The projects of which a run is given only a part. */
export function surroundingsOf({ targets, whole, root, cwd, disk, repository }: Workspace): Surroundings[] {
  const walked = whole ? [...targets, whole] : targets;
  const boundaries = new Map(
    targets.map(({ path, boundary }) => [isWithin(root, path) && isWithin(boundary, root) ? root : boundary, boundary]),
  );
  return [...boundaries]
    .filter(([top]) => !walked.some(({ path }) => isWithin(path, top)))
    .map(([top, boundary]) => ({
      top,
      boundary,
      trackedLinks: () =>
        disk.isGitRoot(boundary)
          ? trackedLinksIn(boundary === repository?.root ? repository.git : new Git(boundary, [cwd]))
          : [],
    }));
}
