import fs from 'node:fs';

/**
 * A text that changes whenever a file is touched or replaced, or nothing if there is no such file. No program can set the
 * time of a file's last change, as it can that of its last edit.
 */
export function stampOf(path: string): string | undefined {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
}
