import { readText } from '../config/data-file.ts';
import type { Tree } from '../fs/tree.ts';
import { SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { childOf, nameOf } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { isSafePath } from './entry.ts';
import type { ManifestEntry, ManifestFile } from './types.ts';
import type { Approval } from './user-library/approval.ts';

/** What `install` put into a folder. It has the form of the user's library, with `installs` alone. */
export const RECORD_NAME = '.skill-lint-installed.json';

const HELP = 'It was left as it is. Delete it, and run `skill-lint install --force`.';

const isFolderName = (name: string): boolean => isSafePath(name) && !/^\.|\//.test(name);

/** The folder that a skill is installed as. Hosts look one level down, and some go by the folder's name. */
export const installedNameOf = ({ name, path }: Pick<ManifestEntry, 'name' | 'path'>): string | undefined =>
  [name, nameOf(path).replace(/\.md$/, '')].find(isFolderName);

/** Only Pi loads a lone Markdown file, so one is installed as the SKILL.md of a folder. */
export const installedFilesOf = ({ files, loose }: Pick<ManifestEntry, 'files' | 'loose'>): ManifestFile[] =>
  loose ? files.map((file) => ({ ...file, path: 'SKILL.md' })) : files;

/** In each item, `name` is the copy's folder, and `path` is the skill's in the lock `from`. Throws if it is damaged. */
export function readInstallRecord(tree: Tree, folder: string): Approval[] {
  const file = childOf(folder, RECORD_NAME);
  if (!tree.kindOf(file)) return [];
  const { parseLibrary } = require('./user-library/file.ts') as typeof import('./user-library/file.ts');
  const { installs } = parseLibrary(readText(tree, file, file, LIMITS.recordBytes), file, HELP);
  const unsafe = installs.find(({ name }) => !isFolderName(name));
  if (unsafe) throw new SkillLintError(`${file}: ${quote(unsafe.name)} is not the name of a folder.`, HELP);
  return installs;
}
