import { Disk, realPath } from '../fs/disk.ts';
import { parseLfsPointer } from '../fs/lfs.ts';
import { type Content, spellingOnDisk } from '../fs/tree.ts';
import { headerOf, parseFrontmatter } from '../syntax/frontmatter.ts';
import { reasonOf, SkillLintError } from '../util/errors.ts';
import { sha256 } from '../util/hash.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { groupBy, once } from '../util/memo.ts';
import { absolute, nameOf, parentOf } from '../util/paths.ts';
import { redact } from '../util/secrets.ts';
import { listOf, quote } from '../util/wording.ts';
import { folderOfEntry, hashedForm, isSafePath } from './entry.ts';
import { readLockAt } from './lock.ts';
import { packageDriftOf } from './package-drift.ts';
import type { ManifestEntry } from './types.ts';
import { differenceOf, hasApprovedMode, LINE_ENDS_HELP } from './verify-files.ts';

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
  /** Each name and description is read from the skill's approved bytes. The capabilities are the manifest's claim. */
  list(): ListedSkill[];
  /** `skill` is a path or a name, and `file` defaults to its SKILL.md. The bytes returned are the bytes that were hashed. */
  readFile(skill: string, file?: string): Buffer;
  readText(skill: string, file?: string): string;
}

/** An approved skill. `drift` says why its SKILL.md or its package is not the approved one, and it then has no description. */
export type ListedSkill = ManifestEntry & { drift?: string };

function readApproved(
  disk: Disk,
  base: string,
  entry: ManifestEntry,
  file: string | undefined,
  maxBytes: number,
): Buffer {
  const path = (file ?? (entry.loose ? entry.files[0]?.path : undefined) ?? 'SKILL.md')
    .replace(/^\.\//, '')
    .normalize();
  if (!isSafePath(path)) throw new SkillLintError(`${quote(path)} is not a path inside the skill.`);
  const approved = entry.files.find((each) => each.path === path);
  if (!approved) throw new DriftError(`${quote(path)} is not an approved file of ${quote(entry.name)}.`);
  if (approved.size > maxBytes)
    throw new SkillLintError(`${quote(path)} is over the limit of ${formatBytes(maxBytes)}.`, 'Raise `maxBytes`.');

  const drift = (what: string, help?: string): DriftError =>
    new DriftError(`${quote(path)} in ${quote(entry.name)} ${what}.`, help);
  const target = spellingOnDisk(disk, base, absolute(base, folderOfEntry(entry), path));
  if (target === undefined || disk.kindOf(target) === 'link') throw drift('is gone, or lies behind a symbolic link');
  let content: Content;
  try {
    // No conversion of line ends more than doubles a file.
    content = disk.read(target, approved.versionless ? maxBytes : 2 * approved.size);
  } catch (error) {
    throw drift(`cannot be read: ${reasonOf(error)}`);
  }
  const { bytes, whole, executable } = content;
  if (parseLfsPointer(bytes)) throw drift('is a Git LFS pointer, and not the file. Run `git lfs pull`');
  const isSame = whole && sha256(hashedForm(approved, bytes)) === approved.sha256;
  const difference = whole && !isSame ? differenceOf(disk, target, approved, content) : undefined;
  if ((isSame || difference === 'forced-crlf') && hasApprovedMode(approved, executable)) return bytes;
  if (difference === 'line-endings')
    throw drift(
      'differs from what was approved only in its line endings, which git may have converted',
      LINE_ENDS_HELP,
    );
  throw drift('has changed since it was approved');
}

/** Opens a manifest or a lock. Throws if it is damaged. */
export function openManifest(
  manifest: string,
  { root, maxBytes = LIMITS.textBytes }: OpenOptions = {},
): ApprovedSkills {
  const base = realPath(root ?? parentOf(absolute(manifest)));
  const disk = new Disk();
  // Anyone who can edit the lock can write any words in it, so those that a model will see are read from the skill.
  const lock = readLockAt(manifest);
  const { skills } = lock;
  const withDrift = (entry: ManifestEntry, drift: string): ListedSkill => ({
    ...entry,
    description: '',
    commandOnly: true,
    drift,
  });
  const describe = (claim: ManifestEntry): ListedSkill => {
    const entry = { ...claim, name: nameOf(absolute(base, claim.path)).replace(/\.md$/, '') };
    try {
      const text = readApproved(disk, base, entry, undefined, LIMITS.skillFileBytes).toString();
      const { name, description, commandOnly } = headerOf(parseFrontmatter(text), entry.name);
      return { ...entry, name: redact(name).normalize(), description: redact(description), commandOnly };
    } catch (error) {
      if (!(error instanceof SkillLintError)) throw error;
      return withDrift(entry, error.message);
    }
  };
  const byName = once(() => groupBy(skills.map(describe), ({ name }) => name));
  /** The name in the lock finds only a skill that has drifted, so that reading it says so. */
  const drifted = (name: string): ListedSkill[] =>
    skills
      .filter((claim) => claim.name === name)
      .map(describe)
      .filter(({ drift }) => drift);

  const readFile = (skill: string, file?: string): Buffer => {
    const atPath = skills.find(({ path }) => path === skill);
    const [entry, ...others] = atPath ? [describe(atPath)] : (byName().get(skill) ?? drifted(skill));
    if (!entry) throw new SkillLintError(`The manifest has no skill ${quote(skill)}.`);
    if (others.length > 0) {
      throw new SkillLintError(
        `${quote(skill)} is the name of ${listOf([entry, ...others].map(({ path }) => path))}.`,
        'Give its path.',
      );
    }
    const bytes = readApproved(disk, base, entry, file, maxBytes);
    const [drift] = packageDriftOf(disk, base, lock, [entry]);
    if (drift) throw new DriftError(`${quote(entry.name)} cannot be used. ${drift}`);
    return bytes;
  };
  const list = (): ListedSkill[] => {
    const drifts = packageDriftOf(disk, base, lock, skills);
    return skills.map(describe).map((entry, at) => (drifts[at] && !entry.drift ? withDrift(entry, drifts[at]) : entry));
  };
  return {
    list: () => structuredClone(list()),
    readFile,
    readText: (skill, file) => readFile(skill, file).toString(),
  };
}
