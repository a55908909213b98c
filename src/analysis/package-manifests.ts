import { entriesOf } from '../fs/tree.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import { isAuxiliaryPath } from '../skills/folder-names.ts';
import type { JsonPath } from '../skills/packages/bundle.ts';
import { Packing } from '../skills/packages/npm.ts';
import type { Claim, PackageFile } from '../skills/packages/packages.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { locateInJson } from '../syntax/json.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { childOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { Span } from '../util/span.ts';
import type { LibraryContents } from './library.ts';

/** For a path, the nearest of the linted paths around it. */
const targetAround = memoize(({ targets }: LibraryContents) => {
  const folders = new Set(targets);
  const known = new Map<string, string | undefined>();
  const find = (path: string): string | undefined =>
    folders.has(path)
      ? path
      : parentOf(path) === path
        ? undefined
        : getOrCompute(known, parentOf(path), () => find(parentOf(path)));
  return find;
});

export const targetOf = (library: LibraryContents, path: string): string | undefined => targetAround(library)(path);

export const wasSearched = (library: LibraryContents, path: string): boolean =>
  library.searched.length > 0 && targetOf(library, path) !== undefined;

/** Whether a path lies in an auxiliary folder. A folder that the user named, and those above it, do not count. */
export function isInAuxiliaryFolder(library: LibraryContents, path: string): boolean {
  const top = targetOf(library, path);
  return top !== undefined && isAuxiliaryPath(relative(top, path));
}

/** Whether the description says that the skill is kept only for those who still call it. */
export const isDeprecated = ({ description }: LibrarySkill): boolean =>
  /^.{0,20}\b(?:deprecated|moved|obsolete|retired|sunset|superseded)\b|\b(?:alias (?:for|of)|renamed to|is deprecated)\b/i.test(
    description,
  );

export const skillPathsOf = ({ location }: LibrarySkill): string[] => [location.path, ...location.aliases];

/** The bundles that take in a skill, under its own path or through a link. */
export const claimsOf = ({ packages }: LibraryContents, skill: LibrarySkill): Claim[] =>
  skillPathsOf(skill).flatMap((path) => packages.claimsOn(path, skill.location.boundary));

/** The manifests to judge, each with the skills below it. One in a fixture or among a skill's assets is left alone. */
export const manifestsOf = memoize((library: LibraryContents): Map<PackageFile, LibrarySkill[]> => {
  const found = new Map<PackageFile, LibrarySkill[]>();
  const { packageFiles, packages, skills } = library;
  if (packageFiles.length === 0) return found;
  const skillPaths = new Set(
    skills.flatMap(({ location }) => (location.path === location.boundary ? [] : location.path)),
  );
  for (const manifest of packageFiles) {
    const isAsset = selfAndAncestors(parentOf(manifest.root)).some((folder) => skillPaths.has(folder));
    if (!isAsset && !isInAuxiliaryFolder(library, manifest.root)) found.set(manifest, []);
  }
  for (const skill of skills) {
    for (const manifest of packages.above(skill.location.folder, skill.location.boundary))
      found.get(manifest)?.push(skill);
  }
  return found;
});

/** Whether a marketplace above a manifest, which is the one that people add, has no entry that leads to it. */
export function isPassedOver(library: LibraryContents, manifest: PackageFile): boolean {
  const { kind, root } = manifest;
  const top = targetOf(library, root);
  if (kind === 'npm' || top === undefined || top === root) return false;
  const { packages } = library;
  const above = packages.above(parentOf(root), top).filter((each) => each.kind === 'marketplace');
  const listsAny = above.some((each) => packages.bundlesOf(each).length > 0);
  return listsAny && (kind === 'marketplace' || !packages.isSuperseded(manifest, top));
}

/** Where a value stands in a manifest, in the form that a report takes. */
export const locateInManifest = (
  { file }: Pick<PackageFile, 'file'>,
  path: JsonPath,
): { file: SourceFile; span: Span | undefined } => ({
  file,
  span: locateInJson(file, path),
});

const MARKS_A_PROJECT = /^(?:\.git|\.\w{1,20}-plugin|package\.json|pyproject\.toml|LICEN[CS]E(?:\.\w{1,5})?)$/;
const knownProjects = memoize((_library: LibraryContents) => new Map<string, boolean>());

/** The nearest folder, up to `boundary`, that is the root of a repository or a package. */
export function projectRootOf(library: LibraryContents, start: string, boundary?: string): string | undefined {
  const isProject = (folder: string): boolean =>
    entriesOf(library.tree, folder).some(({ name }) => MARKS_A_PROJECT.test(name));
  return selfAndAncestors(start, boundary).find((folder) =>
    getOrCompute(knownProjects(library), folder, () => isProject(folder)),
  );
}

/** Whether a host has nothing to find in a folder, or all that is there was found by this run. */
export const isKnown = (library: LibraryContents, path: string): boolean =>
  wasSearched(library, path) || !library.tree.kindOf(path);

/** Whether a build has put skills in a package's `dist` folder. */
export const hasBuiltSkills = ({ tree }: LibraryContents, root: string): boolean =>
  tree.kindOf(childOf(root, 'dist/skills')) !== undefined;

/** What npm would publish of a package. */
export const packingOf = ({ tree }: LibraryContents, manifest: PackageFile): Packing => new Packing(manifest, tree);
