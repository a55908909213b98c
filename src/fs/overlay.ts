import type { Content, Tree } from './tree.ts';

/** A tree with some files replaced in memory. */
export function withOverlay(tree: Tree, overlay: ReadonlyMap<string, Content>): Tree {
  return {
    kindOf: (path) => tree.kindOf(path),
    list: (folder) => tree.list(folder),
    read: (path, limit) => overlay.get(path) ?? tree.read(path, limit),
    chunks: (path) => tree.chunks(path),
    linkTarget: (path) => tree.linkTarget(path),
    isIgnored: (path) => tree.isIgnored(path),
    gitRootOf: (folder) => tree.gitRootOf?.(folder),
    prefetch: (paths) => tree.prefetch?.(paths),
  };
}
