import fs from 'node:fs';
import { Disk, realPath } from '../fs/disk.ts';
import { homeFolder } from '../fs/home.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { placesOf } from '../hosts/places.ts';
import { type Root, searchOf } from '../hosts/roots.ts';
import { SkillLintError } from '../util/errors.ts';
import { absolute, isWithin, relative, selfAndAncestors } from '../util/paths.ts';

export const INSTALL_HOSTS = ['claude-code', 'codex', 'copilot', 'gemini', 'opencode', 'pi'] as const;

/** Resolves the links in as much of a path as exists. */
export function resolveFolder(path: string): string {
  const disk = new Disk();
  const existing = selfAndAncestors(path).find((step) => disk.kindOf(step)) as string;
  const real = realPath(existing);
  if (!fs.statSync(real).isDirectory())
    throw new SkillLintError(`Cannot install to ${path}: ${existing} is not a folder.`);
  return absolute(real, relative(existing, path));
}

/** The folder to fill for a host: in the project at `root`, or the user's own. Two folders serve every host. */
export function folderFor(host: (typeof INSTALL_HOSTS)[number], root: string, isGlobal: boolean): string {
  const shared = host === 'claude-code' ? '.claude/skills' : '.agents/skills';
  const scope = isGlobal ? 'user' : 'project';
  const hostRoot = searchOf(host).roots.find((each) => each.scope === scope && each.path === shared) as Root;
  const [place] = placesOf(hostRoot, {
    cwd: isGlobal ? realPath('.') : root,
    gitRoot: undefined,
    home: homeFolder(),
  }) as [string];
  const folder = resolveFolder(place);
  // A link in the home folder is the user's choice. One in a repository is anyone's.
  if (isGlobal || (isWithin(root, folder) && hostFolderOf(folder)?.root === folder)) return folder;
  throw new SkillLintError(
    `${shared} leads through a symbolic link to ${folder}, so nothing was installed.`,
    'Remove the link, or name that folder with --to.',
  );
}
