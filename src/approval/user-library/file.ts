import fs from 'node:fs';
import validate from '../../../schema/library.schema.json?validator';
import { assertNoErrors, assertVersion, parseJson, readText } from '../../config/data-file.ts';
import { Disk, realPath } from '../../fs/disk.ts';
import { exclusively } from '../../fs/exclusive.ts';
import { homeFolder } from '../../fs/home.ts';
import { makeFolder } from '../../fs/make-folder.ts';
import { toJson, writeAtomically } from '../../fs/write.ts';
import { fileError } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { absolute, childOf, parentOf } from '../../util/paths.ts';
import type { Approval } from './approval.ts';

/** What one person lets their agents use. schema/library.schema.json describes it. Paths have their links resolved. */
export interface UserLibrary {
  version: 1;
  roots: { path: string; enabled: boolean }[];
  trusted: string[];
  hidden: string[];
  approvals: Approval[];
  installs: Approval[];
}

const HELP =
  'It was left as it is, and no skill is approved until it is mended. Restore it, or delete it and approve the skills again.';

export function libraryFile(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  // The XDG specification has a relative path ignored, which also keeps a project from supplying the file.
  const named = [XDG_CONFIG_HOME, APPDATA].find((folder) => folder && /^(?:\/|[A-Za-z]:[\\/])/.test(folder));
  return absolute(named ?? childOf(homeFolder(), '.config'), 'skill-lint/library.json');
}

/** The folder of the skills that the user writes or imports through a skills manager. It may not exist yet. */
export const storeFolderOf = (file: string): string => childOf(parentOf(file), 'skills');

const emptyLibrary = (): UserLibrary => ({
  version: 1,
  roots: [],
  trusted: [],
  hidden: [],
  approvals: [],
  installs: [],
});

export function parseLibrary(text: string, label: string, help: string): UserLibrary {
  const data = parseJson(text, label, help);
  assertVersion(data, label);
  if (!validate(data)) assertNoErrors(validate.errors, data, label, help);
  return { ...emptyLibrary(), ...(data as Partial<UserLibrary>) };
}

/** Reads the library, which is empty if there is no file. Throws if it is damaged. */
export function readLibrary(file = libraryFile()): UserLibrary {
  const disk = new Disk();
  if (!disk.kindOf(file)) return emptyLibrary();
  return parseLibrary(readText(disk, realPath(file), file, LIMITS.recordBytes), file, HELP);
}

/** Reads the library afresh, lets `edit` change it and writes it back, one program at a time, so that no change is lost. */
export function updateLibrary<Value>(edit: (library: UserLibrary) => Value, file = libraryFile()): Value {
  try {
    makeFolder(parentOf(file), 0o700);
  } catch (error) {
    throw fileError('write', file, error);
  }
  // People keep their config in a repository and link to it, and the link must stay.
  const real = fs.existsSync(file) ? realPath(file) : file;
  return exclusively(real, file, () => {
    const library = readLibrary(file);
    const value = edit(library);
    writeAtomically(real, toJson(library));
    return value;
  });
}
