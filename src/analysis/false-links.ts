import { resolveLinks } from '../fs/tree.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { childOf, parentOf, relative } from '../util/paths.ts';
import { filesIn, likelyRootsOf, MANIFEST_FOLDER, skillPathsIn, skillsFoldersOf } from './conventional-folders.ts';
import type { LibraryContents } from './library.ts';
import { manifestsOf } from './package-manifests.ts';
import { fileIn } from './plugins.ts';

/** A file that stands where a host wants something else: a link that leads nowhere, or the text of a link. */
export interface FalseLink {
  file: SourceFile;
  target: string;
  isText: boolean;
}

const LONGEST_LINK = 400;
/** Git writes the target with no line end. An editor may have added one since, or a byte order mark. */
const LINK_TEXT = /(?<=^\uFEFF?)\.\.\/[^\s:*?"<>|]{1,390}(?=\r?\n?$)/;

/** The target of a link that git checked out as a plain file, as it does where links are not allowed. */
export function linkTextOf(file: SourceFile): string | undefined {
  return file.size <= LONGEST_LINK ? LINK_TEXT.exec(file.text)?.[0] : undefined;
}

/** The false links that stand in place of a skill's folder, a command, an agent or a manifest. */
export function falseLinksOf(library: LibraryContents): FalseLink[] {
  const { tree, targets } = library;
  const roots = [...new Set([...likelyRootsOf(library), ...[...manifestsOf(library).keys()].map(({ root }) => root)])];
  const folders = roots.flatMap((root) => ['commands', 'agents', MANIFEST_FOLDER].map((name) => childOf(root, name)));
  const inPlaceOfFolders = [
    ...roots.flatMap((root) => ['skills', 'commands', 'agents'].map((name) => childOf(root, name))),
    ...targets.flatMap((target) => ['.claude/skills', '.agents/skills'].map((name) => childOf(target, name))),
  ];
  const isOutsideSkills = (folder: string): boolean => !skillPathsIn(library).has(parentOf(folder));
  const files = [
    ...[
      ...skillsFoldersOf(library),
      ...folders.filter((folder) => tree.kindOf(folder) === 'folder' && isOutsideSkills(folder)),
    ].flatMap((folder) => filesIn(tree, folder)),
    ...inPlaceOfFolders
      .filter((path) => tree.kindOf(path) === 'file' && isOutsideSkills(path))
      .flatMap((path) => fileIn(tree, parentOf(path), path) ?? []),
  ].filter(({ absolute }) => (tree.sizeOf?.(absolute) ?? 0) <= LONGEST_LINK);
  tree.prefetch?.(files.map(({ absolute }) => absolute));
  const manifests = roots.flatMap((root) =>
    ['plugin', 'marketplace'].map((kind) => childOf(root, `${MANIFEST_FOLDER}/${kind}.json`)),
  );
  return [
    ...files.flatMap((file) => (linkTextOf(file) ? { file, target: file.text.trim(), isText: true } : [])),
    ...manifests
      .filter((path) => tree.kindOf(path) === 'link' && resolveLinks(tree, path) === undefined)
      .map((path) => ({
        file: new SourceFile(readContextFor(tree), relative(parentOf(path), path), path, 'link'),
        target: tree.linkTarget(path),
        isText: false,
      })),
  ].filter(({ file }) => !library.excludes(file.absolute));
}
