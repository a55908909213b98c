import { absolute, childOf, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';

export type EntryKind = 'file' | 'folder' | 'link' | 'special';

export interface Entry {
  name: string;
  kind: EntryKind;
}

export interface Content {
  /** The whole file, or only its first bytes when it is over the limit. */
  bytes: Buffer;
  whole: boolean;
  size: number;
  executable: boolean;
  /** Git's attributes give it CRLF line ends in every checkout. `bytes` has them undone. */
  forcedCrlf?: boolean;
}

/** Something that the repository ships and this checkout lacks: a submodule's folder, or one file. */
export interface Gap {
  path: string;
  cause: 'submodule' | 'sparse';
  /** The skill that it lies in, once discovery has found one. */
  skill?: string;
  /** A link leads into it from where a host looks for skills. */
  isLinkedTo?: boolean;
}

export const HEAD_BYTES = 8_000;

/** A set of files to lint: the disk, what a repository ships, or what git has staged. Links are never followed. */
export interface Tree {
  kindOf(path: string): EntryKind | undefined;
  /** Sorted bytewise, and not to be changed. Throws if the folder cannot be read. */
  list(folder: string): Entry[];
  /** A tree may put the bytes in `space`, where they last only until it is used again. */
  read(path: string, limit: number, space?: Buffer): Content;
  chunks(path: string): Iterable<Buffer>;
  linkTarget(path: string): string;
  /** Whether git ignores the path, or a folder above it. */
  isIgnored(path: string): boolean;
  /** About how large a file is, without reading it. It only helps to share out work, or to spare a read. */
  sizeOf?(path: string): number;
  /** Whether git tracks the path, or anything below it. */
  isTracked?(path: string): boolean;
  /** What the repository around a folder lacks in it, apart from what its fetched submodules lack. */
  gapsIn?(folder: string): Gap[];
  /** The top of the repository that a folder lies in. */
  gitRootOf?(folder: string): string | undefined;
  /** What `read` would give if the file held this content. */
  asShipped?(path: string, content: Content): Content;
  /** A hint that these files are about to be read. */
  prefetch?(paths: readonly string[]): void;
}

const MOST_HOPS = 40;

/** The path with every link resolved, or undefined if it leads nowhere or round in a loop. */
export function resolveLinks(tree: Tree, path: string, hops = { left: MOST_HOPS }): string | undefined {
  const [top, ...below] = selfAndAncestors(path).reverse();
  let resolved: string | undefined = top as string;
  for (const step of below) {
    const next: string = childOf(resolved, nameOf(step));
    const kind = tree.kindOf(next);
    if (kind === 'link' && hops.left-- > 0)
      resolved = resolveLinks(tree, absolute(parentOf(next), tree.linkTarget(next)), hops);
    else resolved = kind && kind !== 'link' ? next : undefined;
    if (!resolved) return undefined;
  }
  return resolved;
}

/** Where a path would lead if all that its links name were there. */
export function destinationOf(tree: Tree, path: string): string {
  let place = path;
  for (let hops = 0; hops < MOST_HOPS; hops++) {
    const link = selfAndAncestors(place).findLast((step) => tree.kindOf(step) === 'link');
    if (link === undefined) break;
    place = absolute(parentOf(link), tree.linkTarget(link)) + place.slice(link.length);
  }
  return place;
}

/** A folder's entries, or none if it cannot be read. */
export function entriesOf(tree: Tree, folder: string): Entry[] {
  try {
    return tree.list(folder);
  } catch {
    return [];
  }
}

/** Where a path below `folder` that is in NFC lies, on a disk that may spell its names otherwise. No link is followed. */
export function spellingOnDisk(tree: Tree, folder: string, path: string): string | undefined {
  let found = folder;
  for (const name of path === folder ? [] : relative(folder, path).split('/')) {
    if (tree.kindOf(found) !== 'folder') return undefined;
    const spelt = tree.kindOf(childOf(found, name))
      ? name
      : entriesOf(tree, found).find((entry) => entry.name.normalize() === name)?.name;
    if (spelt === undefined) return undefined;
    found = childOf(found, spelt);
  }
  return found;
}

export function skillFileIn(entries: readonly Entry[]): Entry | undefined {
  let miscased: Entry | undefined;
  for (const entry of entries) {
    if (entry.name === 'SKILL.md') return entry;
    if (entry.name.length === 8 && entry.kind !== 'folder' && entry.name.toLowerCase() === 'skill.md')
      miscased ??= entry;
  }
  return miscased;
}
