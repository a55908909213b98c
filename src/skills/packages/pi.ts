import type { Tree } from '../../fs/tree.ts';
import { globMatcher, isTameGlob, type Matcher } from '../../util/globs.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../../util/paths.ts';
import { type Bundle, isObject, isTextList, type PackageFile, realPathIn, textsOf } from './bundle.ts';

/** Pi gives these packages to every extension. */
export const SUPPLIED_BY_PI =
  /^(?:@(?:earendil-works|mariozechner)\/pi-(?:ai|agent-core|coding-agent|tui)|(?:@sinclair\/)?typebox)$/;

const RESOURCES = ['extensions', 'skills', 'prompts', 'themes'];
/** Each is tried on each skill. */
const MOST_GLOBS = 200;

/** `!glob`, `+path` and `-path` adjust what the other entries found. */
export const isOverride = (entry: string): boolean => /^[!+-]/.test(entry);

/** Braces and brackets work in a glob, but do not make one. */
export const isPiGlob = (entry: string): boolean => /[*?]/.test(entry);

export const isHidden = (relativePath: string): boolean => /(?:^|\/)\./.test(relativePath);

const fileOf = (path: string): string => (path.endsWith('.md') ? path : childOf(path, 'SKILL.md'));

interface PiGlob {
  /** The folder before the first wildcard. */
  base: string;
  /** Where that leads, unless it is outside the package. */
  real: string | undefined;
  /** Whether the pattern fits an absolute path. Pi then discards a match that is hidden. */
  fits: Matcher;
}

/** One that is too costly to match is taken to fit all that lies below its base. */
export function piGlob(tree: Tree, root: string, entry: string): PiGlob {
  const pattern = relative(root, absolute(root, entry));
  const base = absolute(root, pattern.slice(0, pattern.lastIndexOf('/', pattern.search(/[*?[{(]/)) + 1));
  const isMatch = isTameGlob(pattern) ? globMatcher(pattern, { dot: true }) : () => true;
  const fits = (path: string): boolean =>
    path !== root &&
    isWithin(base, path) &&
    !(entry.endsWith('/') && path.endsWith('.md')) &&
    isMatch(relative(root, path));
  return { base, real: realPathIn(tree, root, base), fits };
}

function exclusionsOf(root: string, entries: readonly string[]): Matcher {
  const after = (mark: string): string[] => entries.filter((each) => each[0] === mark).map((each) => each.slice(1));
  const exact = (mark: string): Set<string> => new Set(after(mark).map((entry) => entry.replace(/^\.\//, '')));
  const [forced, removed] = [exact('+'), exact('-')];
  // Pi matches these against paths that have no "./" in front, so with one they exclude nothing.
  const globs = after('!')
    .filter((pattern) => pattern && !pattern.startsWith('./') && isTameGlob(pattern))
    .slice(0, MOST_GLOBS)
    .map((pattern) => globMatcher(pattern));
  return (path) => {
    const forms = [fileOf(path), path].map((each) => relative(root, each));
    if (forms.some((form) => removed.has(form))) return true;
    if (forms.some((form) => forced.has(form))) return false;
    return globs.some((isMatch) => forms.some((form) => isMatch(form) || isMatch(nameOf(form))));
  };
}

/** What Pi 1.11 loads from a package. Any package can be installed in Pi, but only one that says so is meant for it. */
export function piBundles(manifest: PackageFile, tree: Tree): Bundle[] {
  const { root, data } = manifest;
  if (data?.pi === undefined && !textsOf(data?.keywords).includes('pi-package')) return [];
  const pi = isObject(data?.pi) ? data.pi : {};
  const scansHome = !RESOURCES.some((resource) => isTextList(pi[resource]));
  const entries = scansHome ? ['skills'] : isTextList(pi.skills) ? pi.skills : [];
  const sources = entries.filter((entry) => !isOverride(entry));
  const literals = new Set(
    sources.filter((entry) => !isPiGlob(entry)).flatMap((entry) => realPathIn(tree, root, absolute(root, entry)) ?? []),
  );
  const globs = sources
    .filter(isPiGlob)
    .slice(0, MOST_GLOBS)
    .map((entry) => piGlob(tree, root, entry));
  const excludes = exclusionsOf(root, entries);
  const isNamed = (path: string): boolean =>
    literals.has(path) ||
    globs.some(({ base, real, fits }) => {
      const written = real !== undefined && isWithin(real, path) && base + path.slice(real.length);
      return written && fits(written) && !isHidden(relative(root, written));
    });

  const bundle: Bundle = {
    host: 'pi',
    manifest,
    at: ['pi'],
    listed: pi.skills,
    root,
    home: childOf(root, 'skills'),
    scansHome,
    paths: new Set([...literals, ...globs.flatMap(({ real }) => real ?? [])]),
    claim(path) {
      const file = fileOf(path);
      // A loose file counts only at the top of a folder that is named.
      const named = (file === path ? [file, parentOf(file)] : selfAndAncestors(file, root)).find(isNamed);
      if (named === undefined) return undefined;
      const through = named === file ? parentOf(file) : named;
      // Below the conventional folder, a hidden one is the layout's fault, and the verdict says so.
      if (through !== bundle.home && through !== path && isHidden(relative(through, path))) return undefined;
      return { bundle, root: through, excluded: excludes(path) };
    },
  };
  return [bundle];
}
