import fs from 'node:fs';
import path from 'node:path';
import { CONFIG_NAMES, LOCK_NAME } from '../util/file-names.ts';

function upwards(place: string): string[] {
  const above = path.dirname(place);
  return above === place ? [place] : [place, ...upwards(above)];
}

const realPathOf = (place: string): string[] => (fs.existsSync(place) ? [fs.realpathSync.native(place)] : []);

/** The repository, project or skill that a path lies in. Whoever wrote the one may have written all of it. */
function treeAround(place: string): string {
  const nearest = (names: readonly string[]): string | undefined =>
    upwards(place).find((folder) => names.some((name) => fs.existsSync(path.join(folder, name))));
  return nearest(['.git']) ?? nearest([...CONFIG_NAMES, LOCK_NAME, 'SKILL.md']) ?? place;
}

/**
 * The user's cache folder for this program, if the environment names a home. There is none where the way to it, as
 * written or through links, enters the tree around one of the `linted` paths, since that tree could then fill it.
 */
export function cacheFolder(linted: readonly string[]): string | undefined {
  const { SKILL_LINT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, '.cache'));
  const named = SKILL_LINT_CACHE_DIR || (base && path.join(base, 'skill-lint'));
  if (!named || !path.isAbsolute(named)) return undefined;
  const folder = path.resolve(named);
  const way = new Set(upwards(folder).flatMap(realPathOf).flatMap(upwards));
  return linted.flatMap(realPathOf).some((place) => way.has(treeAround(place))) ? undefined : folder;
}
