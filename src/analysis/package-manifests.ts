import type { Node } from 'jsonc-parser';
import type { Library } from '../rule.ts';
import type { LibrarySkill } from '../skills/facts.ts';
import type { JsonPath } from '../skills/packages/bundle.ts';
import type { Claim, PackageFile } from '../skills/packages/packages.ts';
import type { SourceFile } from '../skills/source-file.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { Span } from '../util/span.ts';

/** Folders for what is shown, tested or kept, and not meant to be loaded. */
const ASIDE =
  /(?:^|\/)[._]{0,2}(?:tests?|testdata|e2e|evals?|fixtures?|examples?|samples?|demos?|templates?|docs?|i18n|locales?|translations?|archived?|backups?|deprecated|legacy|old|drafts?|wip|in-progress|experimental|vendor|third[_-]party|node_modules)_{0,2}(?:\/|$)/i;

/** Directly in a skills folder, these are subjects that skills are grouped by. */
const SUBJECT = /(?<=^|\/)skills\/(?:docs?|tests?|e2e|evals?|i18n|translations?)(?=\/|$)/;

export const isAside = (relativePath: string): boolean =>
  ASIDE.test(relativePath) && ASIDE.test(relativePath.replace(SUBJECT, ''));

/** For a path, the nearest folder around it that was searched whole. */
const searchedAround = memoize(({ searched }: Library) => {
  const folders = new Set(searched);
  const known = new Map<string, string | undefined>();
  const find = (path: string): string | undefined =>
    folders.has(path)
      ? path
      : parentOf(path) === path
        ? undefined
        : getOrCompute(known, parentOf(path), () => find(parentOf(path)));
  return find;
});

export const wasSearched = (library: Library, path: string): boolean => searchedAround(library)(path) !== undefined;

/** Whether a path lies aside. A folder that the user named, and those above it, do not count. */
export function liesAside(library: Library, path: string): boolean {
  const top = searchedAround(library)(path);
  return top !== undefined && isAside(relative(top, path));
}

/** The skill says that it is kept only for those who still call it. */
export const isRetired = ({ description }: LibrarySkill): boolean =>
  /^.{0,20}\b(?:deprecated|obsolete|retired|sunset|superseded)\b|\b(?:alias (?:for|of)|renamed to|is deprecated)\b/i.test(
    description,
  );

export const pathsOf = ({ location }: LibrarySkill): string[] => [location.path, ...location.aliases];

/** The bundles that take in a skill, under its own path or through a link. */
export const claimsOf = ({ packages }: Library, skill: LibrarySkill): Claim[] =>
  pathsOf(skill).flatMap((path) => packages.claimsOn(path, skill.location.boundary));

/** The manifests to judge, each with the skills below it. One in a fixture or among a skill's assets is left alone. */
export const manifestsOf = memoize((library: Library): Map<PackageFile, LibrarySkill[]> => {
  const found = new Map<PackageFile, LibrarySkill[]>();
  const { packageFiles, packages, skills } = library;
  if (packageFiles.length === 0) return found;
  const skillPaths = new Set(
    skills.flatMap(({ location }) => (location.path === location.boundary ? [] : location.path)),
  );
  for (const manifest of packageFiles) {
    const isAsset = selfAndAncestors(parentOf(manifest.root)).some((folder) => skillPaths.has(folder));
    if (!isAsset && !liesAside(library, manifest.root)) found.set(manifest, []);
  }
  for (const skill of skills) {
    for (const manifest of packages.above(skill.location.folder, skill.location.boundary))
      found.get(manifest)?.push(skill);
  }
  return found;
});

const treeOf = memoize(({ text }: SourceFile): Node | undefined => {
  const { parseTree } = require('jsonc-parser') as typeof import('jsonc-parser');
  try {
    return parseTree(text.replace(/^\uFEFF/, ' '));
  } catch {
    // The parser recurses, so deep nesting overflows it. The finding then stands on the first line.
    return undefined;
  }
});

/** Where a value stands in a manifest, or else the key of the nearest object or list around it. */
export function locate({ file }: PackageFile, path: JsonPath): { file: SourceFile; span: Span | undefined } {
  let node = treeOf(file);
  let shown: Node | undefined;
  for (const step of path) {
    const property =
      node?.type === 'object' && node.children?.findLast(({ children }) => children?.[0]?.value === step);
    node = property ? property.children?.[1] : typeof step === 'number' ? node?.children?.[step] : undefined;
    if (!node) break;
    shown = property ? (node.children ? property.children?.[0] : property) : node;
  }
  return { file, span: shown && { start: shown.offset, end: shown.offset + shown.length } };
}
