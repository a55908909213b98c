import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { isWithin, toPosix } from '../util/paths.ts';

/**
 * Finds a program on the PATH, passing over any that the linted tree could have put there: npx adds the project's
 * node_modules/.bin, and a relative entry means the working directory.
 */
export function findProgram(name: string, untrusted: readonly string[]): string | undefined {
  const fileName = process.platform === 'win32' ? `${name}.exe` : name;
  const isUntrusted = (file: string): boolean =>
    file.includes('/node_modules/') || untrusted.some((folder) => isWithin(folder, file));
  for (const folder of (process.env.PATH ?? '').split(path.delimiter)) {
    const file = path.join(folder, fileName);
    if (!path.isAbsolute(folder) || !fs.existsSync(file)) continue;
    try {
      fs.accessSync(file, fs.constants.X_OK);
      const places = [file, fs.realpathSync.native(folder), fs.realpathSync.native(file)];
      if (fs.statSync(file).isFile() && !places.some((place) => isUntrusted(toPosix(place)))) return file;
    } catch {
      // Not executable: a shell would look further too.
    }
  }
  return undefined;
}

/** Ends a detached child and whatever it started, which shares its process group. */
export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
