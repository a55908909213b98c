import { posix } from 'node:path';
import { assertValid, assertVersion, parseJson, readText } from '../config/data-file.ts';
import { Disk, realPath } from '../fs/disk.ts';
import type { Tree } from '../fs/tree.ts';
import { toJson } from '../fs/write.ts';
import { SkillLintError } from '../util/errors.ts';
import { LIMITS } from '../util/limits.ts';
import { nameOf } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import { isSafePath, manifestDigest, skillDigest } from './entry.ts';
import { entriesIn, identityOf, listsOf } from './entry-lists.ts';
import type { Lock, ManifestEntry, Scope } from './types.ts';
import { holdsVersion } from './versionless.ts';

const HELP = 'It was left as it is. Restore it from git, or delete it and approve the skills again.';

function faultOf(entry: ManifestEntry): string | undefined {
  // A package may reach a file above its folder, though none above the project's.
  const paths = entry.files.map(({ path }) =>
    entry.package && path.startsWith('../') ? posix.join(entry.path, path) : path,
  );
  if (entry.files.some(({ path, versionless }) => versionless && !holdsVersion(path)))
    return 'leaves the version out of a file that is no manifest';
  if (![...(entry.path === '.' && !entry.loose ? [] : [entry.path]), ...paths].every(isSafePath))
    return 'has a path that is not plain and relative';
  if (new Set(entry.files.map(({ path }) => path)).size < paths.length) return 'lists a file twice';
  if (entry.loose && paths.join('/') !== nameOf(entry.path)) return 'is one file, but lists others';
  return skillDigest(entry.files) === entry.digest ? undefined : 'has a digest that does not match its files';
}

/** Reads a lock or a manifest, and refuses one that is damaged in any way. */
export function readLock(tree: Tree, file: string, label: string): Lock {
  const data = parseJson(readText(tree, file, label, LIMITS.recordBytes), label, HELP);
  assertVersion(data, label, 2);
  const lock = assertValid<Lock & { digest?: string }>('lock', data, label, HELP);
  const seen = new Set<string>();
  for (const entry of entriesIn(lock)) {
    const fault = seen.has(identityOf(entry)) ? 'is listed twice' : faultOf(entry);
    if (fault)
      throw new SkillLintError(
        `${label}: the ${entry.package ? 'package' : 'skill'} ${quote(entry.path, 200)} ${fault}.`,
        HELP,
      );
    seen.add(identityOf(entry));
  }
  if (lock.digest !== undefined && lock.digest !== manifestDigest(lock)) {
    throw new SkillLintError(`${label}: its digest does not match its skills.`, HELP);
  }
  return lock;
}

/** The same for a file that the user names. */
export function readLockAt(file: string): Lock {
  return readLock(new Disk(), realPath(file), file);
}

export function serializeLock({ roots, ignore }: Scope, entries: readonly ManifestEntry[]): string {
  const { version, ...lists } = listsOf(entries);
  return toJson({ version, policy: { roots, ignore }, ...lists } satisfies Lock);
}
