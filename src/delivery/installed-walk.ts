import { type Entry, resolveLinks, skillFileIn, type Tree } from '../fs/tree.ts';
import { reasonOf } from '../util/errors.ts';
import { childOf, nameOf } from '../util/paths.ts';

/** Something in a host's root that looks like a skill. */
export interface Find {
  /** The folders from the root down to it, as the host sees them. For a loose file, its name is the last. */
  segments: string[];
  /** With links resolved. */
  real: string;
  isLoose: boolean;
  isNested: boolean;
}

/** Links can make a root hold a whole disk. */
const MOST_FOLDERS = 50_000;
const DEEPEST = 12;

/** Walks a root as hosts do, through links, which is how installers put skills there. */
export function findInRoot(tree: Tree, root: string, skip: (path: string, why: string) => void): Find[] {
  const finds: Find[] = [];
  let foldersLeft = MOST_FOLDERS;
  const walk = (folder: string, segments: string[], above: readonly string[], isNested: boolean): void => {
    const shown = [root, ...segments].join('/');
    if (above.includes(folder) || foldersLeft-- <= 0) return;
    let entries: Entry[];
    try {
      if (segments.length > DEEPEST) throw new Error(`it lies over ${DEEPEST} folders deep`);
      entries = tree.list(folder);
    } catch (error) {
      skip(shown, `the folder was not read: ${reasonOf(error)}`);
      return;
    }
    const isSkill = skillFileIn(entries) !== undefined;
    if (isSkill) finds.push({ segments, real: folder, isLoose: false, isNested });
    for (const { name, kind } of entries) {
      if (name === '.git' || name === 'node_modules') continue;
      const real = kind === 'link' ? resolveLinks(tree, childOf(folder, name)) : childOf(folder, name);
      const realKind = real && kind === 'link' ? tree.kindOf(real) : kind;
      const inSkill = isNested || isSkill;
      if (real === undefined) {
        if (!inSkill) skip(childOf(shown, name), 'the link leads nowhere');
      } else if (realKind === 'folder') {
        walk(real, [...segments, name], [...above, folder], inSkill);
      } else if (realKind === 'file' && !inSkill && name.endsWith('.md') && nameOf(real).endsWith('.md')) {
        finds.push({ segments: [...segments, name], real, isLoose: true, isNested });
      }
    }
  };
  const real = resolveLinks(tree, root);
  if (real !== undefined && tree.kindOf(real) === 'folder') walk(real, [], [], false);
  if (foldersLeft < 0) skip(root, `only its first ${MOST_FOLDERS} folders were read`);
  return finds;
}
