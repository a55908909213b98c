import { Disk, realPath } from '../fs/disk.ts';
import { entriesOf, skillFileIn } from '../fs/tree.ts';
import { isWithin, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import { findConfig } from './locate.ts';

/* An editor or an agent names a file, and not a folder to run in. The file need not be saved yet. */

/** The path with its links resolved, as findings have it. */
export function placeOfFile(path: string): string {
  for (const above of selfAndAncestors(path)) {
    try {
      return realPath(above) + path.slice(above.length);
    } catch {
      // It does not exist, but a folder above it does.
    }
  }
  return path;
}

/** The folder of the nearest skill that a file lies in. */
export function skillFolderOf(file: string): string | undefined {
  if (nameOf(file).toLowerCase() === 'skill.md') return parentOf(file);
  const disk = new Disk();
  const folders = selfAndAncestors(parentOf(file), disk.gitRootOf(parentOf(file)));
  return folders.find((folder) => skillFileIn(entriesOf(disk, folder)));
}

/** The folder to lint a file from: that of its config, or else its repository, one of the `workspaces`, or its skill. */
export function projectFolderOf(file: string, workspaces: readonly string[] = []): string {
  const disk = new Disk();
  const folder = selfAndAncestors(parentOf(file)).find((each) => disk.kindOf(each)) as string;
  const gitRoot = disk.gitRootOf(folder);
  let config: string | undefined;
  try {
    config = findConfig(disk, folder, gitRoot);
  } catch {
    // Loading the project from here meets the same fault, and reports it.
    return folder;
  }
  const skill = skillFolderOf(file);
  const fallback = workspaces.find((each) => isWithin(each, file)) ?? (skill && disk.kindOf(skill) ? skill : folder);
  return (config && parentOf(config)) ?? gitRoot ?? fallback;
}
