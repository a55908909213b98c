import fs from 'node:fs';
import { hashedForm } from '../approval/entry.ts';
import { checkedOutForm } from '../approval/forced-crlf.ts';
import type { ManifestFile, ShippedEntry } from '../approval/types.ts';
import { parseLfsPointer } from '../fs/lfs.ts';
import { makeFolder } from '../fs/make-folder.ts';
import type { Tree } from '../fs/tree.ts';
import { placeOf, type SkillLocation } from '../skills/location.ts';
import { digestOfChunks } from '../skills/source-file.ts';
import { LIMITS } from '../util/limits.ts';
import { parentOf } from '../util/paths.ts';

/** Hands a file to `write` in chunks. Throws unless it had the approved bytes, and what was written must then be discarded. */
type Deliver = (file: ManifestFile, write: (chunk: Buffer) => void) => void;

/** Hashes each chunk on its way out, so that what is checked is what was written. */
export function delivererOf(tree: Tree, entry: ShippedEntry, location: SkillLocation): Deliver {
  const onDisk = new Map(location.files.map((file) => [file.path.normalize(), placeOf(location, file)]));
  return (approved, write) => {
    const from = onDisk.get(approved.path) as string;
    const fault = (why: string): Error => new Error(`${approved.path} in ${entry.path} ${why}`);
    function* written(): Iterable<Buffer> {
      let left = approved.size;
      // To stream a file, git must be asked about its line ends. To read it whole, only if it has a CRLF.
      const isSmall = approved.size <= LIMITS.textBytes / 2;
      for (const chunk of isSmall ? [tree.read(from, LIMITS.textBytes).bytes] : tree.chunks(from)) {
        if (parseLfsPointer(chunk)) throw fault('is a Git LFS pointer, so run `git lfs pull` first');
        write(isSmall ? checkedOutForm(approved, chunk) : chunk);
        yield hashedForm(approved, chunk);
        left -= chunk.length;
        if (left < 0) return;
      }
    }
    if (digestOfChunks(written()).sha256 !== approved.sha256) throw fault('changed while it was being copied');
  };
}

/** Copies each file of an entry to the new path that `targetOf` gives it, if any. Throws unless it has the approved bytes. */
export function copyApproved(
  tree: Tree,
  entry: ShippedEntry,
  location: SkillLocation,
  targetOf: (file: ManifestFile, index: number) => string | undefined,
): void {
  const deliver = delivererOf(tree, entry, location);
  for (const [index, file] of entry.files.entries()) {
    const to = targetOf(file, index);
    if (to === undefined) continue;
    makeFolder(parentOf(to));
    const descriptor = fs.openSync(to, 'wx', file.executable ? 0o755 : 0o644);
    try {
      deliver(file, (chunk) => fs.writeFileSync(descriptor, chunk));
    } finally {
      fs.closeSync(descriptor);
    }
  }
}
