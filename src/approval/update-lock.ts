import fs from 'node:fs';
import { Disk } from '../fs/disk.ts';
import { writeAtomically } from '../fs/write.ts';
import { codeOf, reasonOf, SkillLintError } from '../util/errors.ts';
import { entriesIn, identityOf } from './entry-lists.ts';
import { readLock, serializeLock } from './lock.ts';
import type { Lock, ManifestEntry, Scope } from './types.ts';

/** An update takes milliseconds, so a mark this old was left by a run that was killed. */
const STALE_MS = 3_000;
const RETRY_MS = 20;

function acquire(mark: string, label: string): void {
  for (;;) {
    try {
      fs.mkdirSync(mark);
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw new SkillLintError(`Cannot write ${label}: ${reasonOf(error)}.`);
    }
    const age = Date.now() - (fs.lstatSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.abs(age) > STALE_MS) fs.rmSync(mark, { recursive: true, force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

export interface LockUpdate {
  add?: readonly ManifestEntry[];
  /** The entries whose approval ends. */
  remove?: readonly ManifestEntry[];
  scope?: Scope;
}

/** Reads the lock afresh and writes it back, one run at a time, so that two runs at once lose no approval. */
export function updateLock(file: string, label: string, { add = [], remove = [], scope }: LockUpdate): void {
  const mark = `${file}.busy`;
  acquire(mark, label);
  try {
    const disk = new Disk();
    const lock: Lock | undefined = disk.kindOf(file) ? readLock(disk, file, label) : undefined;
    const replaced = new Set([...remove, ...add].map(identityOf));
    const kept = lock ? entriesIn(lock).filter((entry) => !replaced.has(identityOf(entry))) : [];
    writeAtomically(file, serializeLock(scope ?? lock?.policy ?? { roots: ['.'], ignore: [] }, [...kept, ...add]));
  } finally {
    fs.rmSync(mark, { recursive: true, force: true });
  }
}
