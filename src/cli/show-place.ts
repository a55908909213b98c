import { realPath } from '../fs/disk.ts';
import { homeFolder } from '../fs/home.ts';
import { isWithin, relative } from '../util/paths.ts';

/** A path on this machine as a person would type it: from the working directory, from `~`, or in full. */
export function showPlace(path: string): string {
  const [cwd, home] = [realPath('.'), homeFolder()];
  if (isWithin(cwd, path) && !isWithin(cwd, home)) return relative(cwd, path);
  return isWithin(home, path) ? `~/${relative(home, path)}` : path;
}
