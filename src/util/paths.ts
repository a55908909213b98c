import path from 'node:path';

// Every path inside the program uses forward slashes. A backslash is a separator on Windows alone.
export const toPosix = (native: string): string => (path.sep === '/' ? native : native.replaceAll(path.sep, '/'));

/** Node's functions for paths with forward slashes. The type is spelt out so that our published types need none of Node's. */
export const posix: {
  basename(path: string): string;
  dirname(path: string): string;
  normalize(path: string): string;
  relative(from: string, to: string): string;
} = path.posix;

export const absolute = (...parts: string[]): string => toPosix(path.resolve(...parts));

export function parentOf(target: string): string {
  const slash = target.lastIndexOf('/');
  // Only the first few characters can be a root, such as C:/, where the rules differ.
  return slash > 2 && slash < target.length - 1 && target[1] !== '/' ? target.slice(0, slash) : path.dirname(target);
}

export const nameOf = (target: string): string => target.slice(target.lastIndexOf('/') + 1);

export const childOf = (folder: string, name: string): string =>
  folder.endsWith('/') ? folder + name : `${folder}/${name}`;

/** Whether `target` is `folder` or lies below it. */
export function isWithin(folder: string, target: string): boolean {
  return (
    target.startsWith(folder) &&
    (target.length === folder.length || target[folder.length] === '/' || folder.endsWith('/'))
  );
}

export function relative(from: string, to: string): string {
  const below = isWithin(from, to)
    ? to.slice(from.endsWith('/') ? from.length : from.length + 1)
    : toPosix(path.relative(from, to));
  return below || '.';
}

/** `start` and the folders above it, nearest first, ending at `last` or else at the top. */
export function selfAndAncestors(start: string, last?: string): string[] {
  const folders = [start];
  for (let folder = start; folder !== last && parentOf(folder) !== folder; ) {
    folder = parentOf(folder);
    folders.push(folder);
  }
  return folders;
}

const FEW_FOLDERS = 20;

/** Tells whether a path is one of these, or lies below one, at a cost that does not grow with their number. */
export function coverOf(folders: readonly string[]): (target: string) => boolean {
  if (folders.length <= FEW_FOLDERS) return (target) => folders.some((folder) => isWithin(folder, target));
  const known = new Set(folders);
  return (target) => selfAndAncestors(target).some((above) => known.has(above));
}

export function commonFolder(folders: readonly [string, ...string[]]): string {
  return selfAndAncestors(folders[0]).find((above) => folders.every((folder) => isWithin(above, folder))) ?? folders[0];
}

export function extensionOf(target: string): string {
  const name = nameOf(target);
  const dot = name.lastIndexOf('.');
  return dot > 0 ? name.slice(dot + 1).toLowerCase() : '';
}

/** Matches relative paths against patterns in the syntax of .gitignore. */
export function matcherFor(patterns: readonly string[]): (relativePath: string) => boolean {
  if (patterns.length === 0) return () => false;
  const ignore = require('ignore') as typeof import('ignore');
  const rules = ignore({ ignorecase: false }).add(patterns.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/')));
  return (relativePath) => ignore.isPathValid(relativePath) && rules.ignores(relativePath);
}

/** The same for absolute paths below `root`. */
export function excluderFor(root: string, patterns: readonly string[]): (path: string) => boolean {
  const matches = matcherFor(patterns);
  return patterns.length === 0 ? matches : (target) => matches(relative(root, target));
}
