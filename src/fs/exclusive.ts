import fs from 'node:fs';
import { codeOf, fileError } from '../util/errors.ts';

/** An update takes milliseconds, or renews its mark as it goes, so a mark this old was left by a run that was killed. */
const STALE_MS = 3_000;
const RETRY_MS = 20;

function acquire(mark: string, label: string): void {
  for (;;) {
    try {
      fs.mkdirSync(mark);
      return;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw fileError('write', label, error);
    }
    const age = Date.now() - (fs.lstatSync(mark, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
    if (Math.abs(age) > STALE_MS) fs.rmSync(mark, { recursive: true, force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
}

/** Lets one program at a time read and rewrite `file`. Work that may take seconds calls `renew` as it goes. */
export function exclusively<Value>(file: string, label: string, work: (renew: () => void) => Value): Value {
  const mark = `${file}.busy`;
  acquire(mark, label);
  try {
    return work(() => fs.lutimesSync(mark, new Date(), new Date()));
  } finally {
    fs.rmSync(mark, { recursive: true, force: true });
  }
}
