// The places where a host expects a plugin or a skill, for finding what discovery passed over.
import { entriesOf, type Tree } from '../fs/tree.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { memoize } from '../util/memo.ts';
import { childOf, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import type { LibraryContents } from './library.ts';
import { isInAuxiliaryFolder, targetOf } from './package-manifests.ts';
import { fileIn, pluginsOf } from './plugins.ts';

export const MANIFEST_FOLDER = '.claude-plugin';

const isInScope = (library: LibraryContents, path: string): boolean =>
  targetOf(library, path) !== undefined && !library.excludes(`${path}/`) && !isInAuxiliaryFolder(library, path);

const subfoldersOf = (tree: Tree, folder: string): string[] =>
  entriesOf(tree, folder).flatMap(({ name, kind }) =>
    kind === 'folder' && name[0] !== '.' ? childOf(folder, name) : [],
  );

export const skillPathsIn = memoize(
  ({ skills }: LibraryContents) => new Set(skills.map(({ location }) => location.path)),
);

/** The folders that may be the top of a plugin or a marketplace, whether or not a manifest says so. */
export const likelyRootsOf = memoize((library: LibraryContents): string[] => {
  const { tree, targets, skills } = library;
  const tops = targets.filter((target) => tree.kindOf(target) === 'folder');
  const below = [...tops, ...tops.map((top) => childOf(top, 'plugins'))]
    .filter((folder) => !skillPathsIn(library).has(folder) && nameOf(folder) !== 'skills')
    .flatMap((folder) => (tree.kindOf(folder) === 'folder' ? subfoldersOf(tree, folder) : []))
    .filter((folder) => !skillPathsIn(library).has(folder));
  const owners = skills.flatMap(({ placement: { skillsRoot, hostFolder } }) =>
    nameOf(skillsRoot) === 'skills' && !hostFolder && nameOf(parentOf(skillsRoot)) !== MANIFEST_FOLDER
      ? parentOf(skillsRoot)
      : [],
  );
  const all = new Set([...tops, ...below, ...owners, ...pluginsOf(library).map(({ root }) => root)]);
  return [...all].filter((folder) => isInScope(library, folder) && !tree.isIgnored(folder));
});

/** The folders in which hosts look for a folder for each skill. */
export const skillsFoldersOf = memoize((library: LibraryContents): string[] => {
  const { tree, skills, targets } = library;
  const folders = new Set([
    ...skills.map(({ placement }) => placement.skillsRoot),
    ...likelyRootsOf(library).map((root) =>
      nameOf(root) === 'skills' && targetOf(library, root) === root ? root : childOf(root, 'skills'),
    ),
    ...targets.flatMap((target) => ['.claude/skills', '.agents/skills'].map((folder) => childOf(target, folder))),
  ]);
  const isInSkill = (folder: string): boolean =>
    selfAndAncestors(folder).some((above) => skillPathsIn(library).has(above));
  return [...folders].filter(
    (folder) =>
      nameOf(folder) === 'skills' &&
      isInScope(library, folder) &&
      tree.kindOf(folder) === 'folder' &&
      !isInSkill(folder),
  );
});

export const filesIn = (tree: Tree, folder: string): SourceFile[] =>
  entriesOf(tree, folder).flatMap(({ name, kind }) =>
    kind === 'file' && !tree.isIgnored(childOf(folder, name)) ? (fileIn(tree, folder, name) ?? []) : [],
  );
