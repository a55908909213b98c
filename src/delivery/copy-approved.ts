import fs from 'node:fs';
import { hashedForm } from '../approval/entry.ts';
import type { ManifestEntry, ManifestFile } from '../approval/types.ts';
import { parseLfsPointer } from '../fs/lfs.ts';
import { makeFolder } from '../fs/make-folder.ts';
import type { Tree } from '../fs/tree.ts';
import { placeOf, type SkillLocation } from '../skills/location.ts';
import { digestOfChunks } from '../skills/source-file.ts';
import { LIMITS } from '../util/limits.ts';
import { parentOf } from '../util/paths.ts';

/** Hashes each chunk on its way to the copy, so that what is checked is what was written. */
function copyChecked(tree: Tree, from: string, to: string, approved: ManifestFile): boolean {
  makeFolder(parentOf(to));
  const descriptor = fs.openSync(to, 'wx', approved.executable ? 0o755 : 0o644);
  function* written(): Iterable<Buffer> {
    let left = approved.size;
    // To stream a file, git must be asked about its line ends. To read it whole, only if it has a CRLF.
    const isSmall = approved.size <= LIMITS.textBytes / 2;
    for (const chunk of isSmall ? [tree.read(from, LIMITS.textBytes).bytes] : tree.chunks(from)) {
      fs.writeFileSync(descriptor, chunk);
      yield hashedForm(approved, chunk);
      left -= chunk.length;
      if (left < 0) return;
    }
  }
  try {
    return digestOfChunks(written()).sha256 === approved.sha256;
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Copies each file of an entry to the new path that `targetOf` gives it, if any. Throws unless it has the approved bytes. */
export function copyApproved(
  tree: Tree,
  entry: ManifestEntry,
  location: SkillLocation,
  targetOf: (file: ManifestFile, index: number) => string | undefined,
): void {
  const onDisk = new Map(location.files.map((file) => [file.path.normalize(), placeOf(location, file)]));
  for (const [index, file] of entry.files.entries()) {
    const [from, to] = [onDisk.get(file.path) as string, targetOf(file, index)];
    if (to === undefined || copyChecked(tree, from, to, file)) continue;
    const why = parseLfsPointer(tree.read(from, 0).bytes)
      ? 'is a Git LFS pointer, so run `git lfs pull` first'
      : 'changed while it was being copied';
    throw new Error(`${file.path} in ${entry.path} ${why}`);
  }
}
