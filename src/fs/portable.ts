import { WholeFolder } from './disk.ts';
import type { Answers } from './git.ts';
import { MemoryTree, type PackedFile } from './memory-tree.ts';
import type { Tree } from './tree.ts';
import { WorkTree } from './work-tree.ts';

/** Plain data from which another thread can make the same tree. */
export type PortableTree =
  | { kind: 'work'; focus: readonly string[]; gitAnswers: Answers }
  | { kind: 'folder' }
  | { kind: 'memory'; root: string; files: (Omit<PackedFile, 'bytes'> & { bytes: Uint8Array })[] };

/** One copy of the bytes then serves all threads. */
function inSharedMemory(files: readonly PackedFile[]): PackedFile[] {
  const space = Buffer.from(new SharedArrayBuffer(files.reduce((sum, { bytes }) => sum + bytes.length, 0)));
  let end = 0;
  return files.map((file) => {
    end += file.bytes.copy(space, end);
    return { ...file, bytes: space.subarray(end - file.bytes.length, end) };
  });
}

/** What makes a tree's portable form. Undefined for a tree that has none, such as one with unsaved text. */
export function packerOf(tree: Tree): (() => PortableTree) | undefined {
  if (tree instanceof WorkTree) return () => ({ kind: 'work', focus: tree.focus, gitAnswers: tree.gitAnswers });
  if (tree instanceof MemoryTree) return () => ({ kind: 'memory', root: tree.root, files: inSharedMemory(tree.files) });
  return tree instanceof WholeFolder ? () => ({ kind: 'folder' }) : undefined;
}

export function treeFrom(portable: PortableTree): Tree {
  if (portable.kind === 'work') return new WorkTree(portable.focus, portable.gitAnswers);
  if (portable.kind === 'folder') return new WholeFolder();
  const asBuffer = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);
  return new MemoryTree(
    portable.root,
    portable.files.map((file) => ({ ...file, bytes: asBuffer(file.bytes) })),
  );
}
