import type { Workspace } from '../engine/workspace.ts';
import { SkillLintError } from '../util/errors.ts';
import { LOCK_NAME } from '../util/file-names.ts';

export function lockFileOf({ lockFile }: Workspace): string {
  if (lockFile !== undefined) return lockFile;
  throw new SkillLintError(
    'No lock is read here: either --no-config was given, or the project root lies in a skill.',
    'Run from the folder that holds the skills.',
  );
}

export function noLock(): SkillLintError {
  return new SkillLintError(
    `There is no ${LOCK_NAME}, so no skill is approved.`,
    'Create it with `skill-lint approve`.',
  );
}
