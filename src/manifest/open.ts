import { realPath } from '../config/locate.ts';
import { reasonOf, SkillLintError } from '../errors.ts';
import { sha256 } from '../hash.ts';
import { Disk } from '../library/disk.ts';
import { parseLfsPointer } from '../library/lfs.ts';
import { spellingOnDisk } from '../library/tree.ts';
import { formatBytes, LIMITS } from '../limits.ts';
import { absolute, parentOf } from '../paths.ts';
import { listOf, quote } from '../wording.ts';
import { folderOfEntry, isSafePath } from './entry.ts';
import { readLockAt } from './lock.ts';
import type { ManifestEntry } from './types.ts';

/** The bytes on disk are not the approved ones. */
export class DriftError extends SkillLintError {
  override name = 'DriftError';
}

export interface OpenOptions {
  /** The folder that the manifest's paths start from. Default: the manifest's own. */
  root?: string;
  /** The largest file that a read returns. Default: 8 MiB. */
  maxBytes?: number;
}

/** Approved skills, for a host or an extension to load. */
export interface ApprovedSkills {
  /** Copies, so that changing them changes nothing that is checked. */
  list(): ManifestEntry[];
  /** `skill` is a path or a name, and `file` defaults to its SKILL.md. The bytes returned are the bytes that were hashed. */
  readFile(skill: string, file?: string): Buffer;
  readText(skill: string, file?: string): string;
}

function entryNamed(skills: readonly ManifestEntry[], skill: string): ManifestEntry {
  const byPath = skills.filter(({ path }) => path === skill);
  const [entry, ...others] = byPath.length > 0 ? byPath : skills.filter(({ name }) => name === skill);
  if (!entry) throw new SkillLintError(`The manifest has no skill ${quote(skill)}.`);
  if (others.length > 0)
    throw new SkillLintError(
      `${quote(skill)} is the name of ${listOf([entry, ...others].map(({ path }) => path))}.`,
      'Give its path.',
    );
  return entry;
}

/** Opens a manifest or a lock. Throws if it is damaged. */
export function openManifest(
  manifest: string,
  { root, maxBytes = LIMITS.textBytes }: OpenOptions = {},
): ApprovedSkills {
  const { skills } = readLockAt(manifest);
  const base = realPath(root ?? parentOf(absolute(manifest)));
  const disk = new Disk();

  const readFile = (skill: string, file?: string): Buffer => {
    const entry = entryNamed(skills, skill);
    const path = (file ?? (entry.loose ? entry.files[0]?.path : undefined) ?? 'SKILL.md')
      .replace(/^\.\//, '')
      .normalize();
    if (!isSafePath(path)) throw new SkillLintError(`${quote(path)} is not a path inside the skill.`);
    const approved = entry.files.find((each) => each.path === path);
    if (!approved) throw new DriftError(`${quote(path)} is not an approved file of ${quote(entry.name)}.`);
    if (approved.size > maxBytes)
      throw new SkillLintError(`${quote(path)} is over the limit of ${formatBytes(maxBytes)}.`, 'Raise `maxBytes`.');
    const drift = (what: string): DriftError => new DriftError(`${quote(path)} in ${quote(entry.name)} ${what}.`);
    const target = spellingOnDisk(disk, base, absolute(base, folderOfEntry(entry), path));
    if (target === undefined || disk.kindOf(target) === 'link') throw drift('is gone, or lies behind a symbolic link');
    let content: ReturnType<Disk['read']>;
    try {
      content = disk.read(target, approved.size);
    } catch (error) {
      throw drift(`cannot be read: ${reasonOf(error)}`);
    }
    if (parseLfsPointer(content.bytes)) throw drift('is a Git LFS pointer, and not the file. Run `git lfs pull`');
    const modeHolds = content.executable === approved.executable || process.platform === 'win32';
    if (!content.whole || sha256(content.bytes) !== approved.sha256 || !modeHolds)
      throw drift('has changed since it was approved');
    return content.bytes;
  };

  return { list: () => structuredClone(skills), readFile, readText: (skill, file) => readFile(skill, file).toString() };
}
