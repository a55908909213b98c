import path from 'node:path';

/** The user's cache folder for this program, if the environment names a home. */
export function cacheFolder(): string | undefined {
  const { SKILL_LINT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, '.cache'));
  const folder = SKILL_LINT_CACHE_DIR || (base && path.join(base, 'skill-lint'));
  return folder && path.isAbsolute(folder) ? folder : undefined;
}
