import { nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { type Content, type Entry, type EntryKind, HEAD_BYTES, type Tree } from './tree.ts';

/** What stands in for a file. Bare bytes are read as they would be once saved: with the file's mode, and git's line ends. */
export type Replacement = Content | Buffer;

/** A tree with some files replaced or added in memory. */
export function withOverlay(tree: Tree, overlay: ReadonlyMap<string, Replacement>): Tree {
  const added = new Map<string, EntryKind>();
  for (const [file, replacement] of overlay) {
    for (const path of Buffer.isBuffer(replacement) ? selfAndAncestors(file) : []) {
      if (tree.kindOf(path)) break;
      added.set(path, path === file ? 'file' : 'folder');
    }
  }
  const list = (folder: string): Entry[] => {
    const more = [...added].flatMap(([path, kind]) => (parentOf(path) === folder ? { name: nameOf(path), kind } : []));
    if (more.length === 0) return tree.list(folder);
    return [...(added.has(folder) ? [] : tree.list(folder)), ...more].sort((a, b) => bytewise(a.name, b.name));
  };
  const whole = (path: string, replacement: Replacement): Content => {
    if (!Buffer.isBuffer(replacement)) return replacement;
    const executable = !added.has(path) && tree.read(path, 0).executable;
    const content = { bytes: replacement, whole: true, size: replacement.length, executable };
    return tree.asShipped?.(path, content) ?? content;
  };
  const read = (path: string, limit: number): Content => {
    const replacement = overlay.get(path);
    if (!replacement) return tree.read(path, limit);
    const content = whole(path, replacement);
    const isOver = content.size > Math.max(limit, HEAD_BYTES);
    return isOver ? { ...content, bytes: content.bytes.subarray(0, HEAD_BYTES), whole: false } : content;
  };
  return {
    kindOf: (path) => added.get(path) ?? tree.kindOf(path),
    list,
    read,
    chunks: (path) => (overlay.has(path) ? [read(path, Number.POSITIVE_INFINITY).bytes] : tree.chunks(path)),
    linkTarget: (path) => tree.linkTarget(path),
    isIgnored: (path) => tree.isIgnored(path),
    isTracked: tree.isTracked?.bind(tree),
    gapsIn: tree.gapsIn?.bind(tree),
    gitRootOf: tree.gitRootOf?.bind(tree),
    prefetch: tree.prefetch?.bind(tree),
  };
}
