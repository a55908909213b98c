import { Disk } from '../fs/disk.ts';
import { exclusively } from '../fs/exclusive.ts';
import { writeAtomically } from '../fs/write.ts';
import { entriesIn, identityOf } from './entry-lists.ts';
import { readLock, serializeLock } from './lock.ts';
import type { Lock, ManifestEntry, Scope } from './types.ts';

interface LockUpdate {
  add?: readonly ManifestEntry[];
  /** The entries whose approval ends. */
  remove?: readonly ManifestEntry[];
  scope?: Scope;
}

/** Reads the lock afresh and writes it back, one run at a time, so that two runs at once lose no approval. */
export function updateLock(file: string, label: string, { add = [], remove = [], scope }: LockUpdate): void {
  exclusively(file, label, () => {
    const disk = new Disk();
    const lock: Lock | undefined = disk.kindOf(file) ? readLock(disk, file, label) : undefined;
    const replaced = new Set([...remove, ...add].map(identityOf));
    const kept = lock ? entriesIn(lock).filter((entry) => !replaced.has(identityOf(entry))) : [];
    writeAtomically(file, serializeLock(scope ?? lock?.policy ?? { roots: ['.'], ignore: [] }, [...kept, ...add]));
  });
}
