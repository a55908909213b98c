import type { Tree } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { LIMITS } from '../util/limits.ts';
import { nameOf, parentOf } from '../util/paths.ts';
import type { Bundle, Packages } from './packages/packages.ts';

const NOT_SKILLS = /^(?:readme|changelog|license|licence|contributing|agents|claude|index)\b/i;

export const isNamedLikeSkill = (path: string): boolean => path.endsWith('.md') && !NOT_SKILLS.test(nameOf(path));

export function mayHoldLooseSkills(packages: Packages, folder: string, boundary: string): boolean {
  return hostFolderOf(folder) !== undefined || packages.piPackagesAbove(folder, boundary).length > 0;
}

/** Pi loads Markdown files that lie in its roots, in groups below `.agents/skills`, and where a package points. */
export function isLooseSkill(tree: Tree, packages: Packages, path: string, boundary: string): boolean {
  if (!path.endsWith('.md')) return false;
  const folder = parentOf(path);
  const host = hostFolderOf(folder);
  const inPiRoot = host?.key.startsWith('.pi/') && host.root === folder;
  if (inPiRoot && isNamedLikeSkill(path)) return true;
  const inGroup = host?.key === '.agents/skills' && host.root !== folder;
  const takesIt = (bundle: Bundle): boolean => bundle.home === folder || bundle.claim(path) !== undefined;
  if (!inPiRoot && !inGroup && !packages.piPackagesAbove(folder, boundary).some(takesIt)) return false;
  return declaresSkill(tree, path);
}

/** Whether a page opens with frontmatter that has a description. One that cannot be read may. */
export function declaresSkill(tree: Tree, path: string): boolean {
  try {
    const [head = ''] = tree.read(path, LIMITS.skillFileBytes).bytes.toString().trimStart().split('\n---', 1);
    return head.startsWith('---') && /\bdescription["']?[ \t]{0,40}:/.test(head);
  } catch {
    return true;
  }
}
