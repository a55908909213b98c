import type { LintOptions } from '../engine/options.ts';
import { repositoryAround } from '../fs/repository.ts';

/**
 * What changes when pre-commit starts `--staged`. It does not tell a hook about `run --all-files`, which would pass with
 * nothing checked. So outside a commit, for which git names its index, an empty stage means every skill.
 */
export function underPreCommit(): Pick<LintOptions, 'staged' | 'shellcheckWrapper'> {
  const isCommit = Boolean(process.env.GIT_INDEX_FILE);
  return { staged: isCommit || repositoryAround('.')?.stagedPaths().length !== 0, shellcheckWrapper: false };
}
