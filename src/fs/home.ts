import fs from 'node:fs';
import { absolute } from '../util/paths.ts';
import { realPath } from './disk.ts';

/** The user's home folder, with links resolved. */
export function homeFolder(): string {
  // Node would give the same, after loading a module for it.
  const home = (process.platform !== 'win32' && process.env.HOME) || process.getBuiltinModule('node:os').homedir();
  return fs.existsSync(home) ? realPath(home) : absolute(home);
}
