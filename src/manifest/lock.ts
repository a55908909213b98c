import { assertValid, assertVersion, parseJson, readText } from '../config/data-file.ts';
import { realPath } from '../config/locate.ts';
import { SkillLintError } from '../errors.ts';
import { Disk } from '../library/disk.ts';
import type { Tree } from '../library/tree.ts';
import { LIMITS } from '../limits.ts';
import { nameOf } from '../paths.ts';
import { quote } from '../wording.ts';
import { toJson } from '../write.ts';
import { byPath, isSafePath, manifestDigest, skillDigest } from './entry.ts';
import type { Lock, ManifestEntry, Scope } from './types.ts';

const HELP = 'It was left as it is. Restore it from git, or delete it and approve the skills again.';

function faultOf(entry: ManifestEntry): string | undefined {
  const paths = entry.files.map(({ path }) => path);
  if (![...(entry.path === '.' && !entry.loose ? [] : [entry.path]), ...paths].every(isSafePath))
    return 'has a path that is not plain and relative';
  if (new Set(paths).size < paths.length) return 'lists a file twice';
  if (entry.loose && paths.join('/') !== nameOf(entry.path)) return 'is one file, but lists others';
  return skillDigest(entry.files) === entry.digest ? undefined : 'has a digest that does not match its files';
}

/** Reads a lock or a manifest, and refuses one that is damaged in any way. */
export function readLock(tree: Tree, file: string, label: string): Lock {
  const data = parseJson(readText(tree, file, label, LIMITS.recordBytes), label, HELP);
  assertVersion(data, label);
  const lock = assertValid<Lock & { digest?: string }>('lock', data, label, HELP);
  const seen = new Set<string>();
  for (const entry of lock.skills) {
    const fault = seen.has(entry.path) ? 'is listed twice' : faultOf(entry);
    if (fault) throw new SkillLintError(`${label}: the skill ${quote(entry.path, 200)} ${fault}.`, HELP);
    seen.add(entry.path);
  }
  if (lock.digest !== undefined && lock.digest !== manifestDigest(lock.skills)) {
    throw new SkillLintError(`${label}: its digest does not match its skills.`, HELP);
  }
  return lock;
}

/** The same for a file that the user names. */
export function readLockAt(file: string): Lock {
  return readLock(new Disk(), realPath(file), file);
}

export function serializeLock({ roots, ignore }: Scope, skills: readonly ManifestEntry[]): string {
  return toJson({ version: 1, policy: { roots, ignore }, skills: skills.toSorted(byPath) } satisfies Lock);
}
