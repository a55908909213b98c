import fs from 'node:fs';
import { indexOfFile } from '../../fs/line-index.ts';
import { once } from '../../util/memo.ts';
import { absolute, childOf, nameOf, parentOf } from '../../util/paths.ts';
import { entriesIn } from '../entry-lists.ts';
import { installedFilesOf } from '../install-record.ts';
import { readLockAt } from '../lock.ts';
import { type Approval, approvalOf, placeKeyOf } from './approval.ts';
import { readLibrary, type UserLibrary } from './file.ts';

/** A list of approvals. A trusted lock is read when it is first asked, and throws then if it is damaged. */
export interface Source {
  all(): readonly Approval[];
  /** Those that may speak for the skill or package at `path`. */
  about(path: string, name: () => string, isPackage: boolean): Iterable<Approval>;
}

export type Settings = Pick<UserLibrary, 'roots' | 'trusted' | 'hidden'>;

/** A guard runs before each use of a skill, and must not take longer as the lists grow. So it reads them through indexes. */
const indexFolderOf = (libraryFile: string): string => childOf(parentOf(libraryFile), 'index');

/** The user's own approvals and installs hold only where they were made. */
function openOwn(file: string): { settings: Settings; source: Source } {
  const index = indexOfFile(file, indexFolderOf(file), () => {
    const { roots, trusted, hidden, approvals, installs } = readLibrary(file);
    const items = [...approvals, ...installs].map((approval) => ({ key: placeKeyOf(approval.path), approval }));
    return { header: { roots, trusted, hidden }, items };
  });
  const about: Source['about'] = (path, _, isPackage) =>
    index
      .mentioning(placeKeyOf(path))
      .flatMap(({ key, approval }) => (key === placeKeyOf(path) && isPackage === !!approval.package ? approval : []));
  return { settings: index.header, source: { all: () => index.mentioning().map(({ approval }) => approval), about } };
}

/** A lock also speaks for copies, which have left its paths and kept their names. */
function openLock(file: string, libraryFile: string): Source {
  const index = indexOfFile(file, indexFolderOf(libraryFile), () => ({
    header: null,
    items: entriesIn(readLockAt(file))
      .flatMap((entry) => (entry.loose ? [entry, { ...entry, files: installedFilesOf(entry) }] : entry))
      .map((entry) => approvalOf(entry, absolute(parentOf(file), entry.path))),
  }));
  const find = (key: 'path' | 'name', value: string, isPackage: boolean): Approval[] =>
    index
      .mentioning(value)
      .flatMap((approval) =>
        approval[key] === value && isPackage === !!approval.package ? { ...approval, from: file } : [],
      );
  return {
    all: () => index.mentioning(),
    *about(path, name, isPackage) {
      yield* find('path', path.normalize(), isPackage);
      // Most folders have their skill's name, which spares reading that.
      yield* find('name', nameOf(path), isPackage);
      if (name() !== nameOf(path)) yield* find('name', name(), isPackage);
    },
  };
}

/** All that can approve a skill for this user. `locks` count as if they were trusted, and must exist. */
export function openSources(libraryFile: string, locks: readonly string[]): { settings: Settings; sources: Source[] } {
  const { settings, source } = openOwn(libraryFile);
  const trusted = settings.trusted.map((file): Source => {
    // A trusted project that was deleted approves nothing, and is no fault.
    const open = once(() => (fs.existsSync(file) ? openLock(file, libraryFile) : undefined));
    return { all: () => open()?.all() ?? [], about: (...query) => open()?.about(...query) ?? [] };
  });
  return { settings, sources: [source, ...locks.map((file) => openLock(file, libraryFile)), ...trusted] };
}
