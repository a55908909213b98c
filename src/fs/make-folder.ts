import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '../util/errors.ts';

/** Makes a folder and those above it, and says whether it is new. Node's own `recursive` loops for ever below /proc. */
export function makeFolder(folder: string, mode?: number): boolean {
  if (fs.existsSync(folder) || path.dirname(folder) === folder) return false;
  makeFolder(path.dirname(folder), mode);
  try {
    fs.mkdirSync(folder, mode);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
