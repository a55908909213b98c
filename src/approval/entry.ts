import type { Skill } from '../skills/skill.ts';
import { sha256 } from '../util/hash.ts';
import { byPath, entriesIn } from './entry-lists.ts';
import type { Lock, ManifestEntry, ManifestFile } from './types.ts';
import { holdsVersion, withoutVersion } from './versionless.ts';

/** docs/approval.md gives this recipe. Names cannot hold a line break, so the listing has one reading. */
export function skillDigest(files: readonly ManifestFile[]): string {
  const lines = files
    .toSorted(byPath)
    .map((file) => `${file.sha256} ${file.executable ? '755' : '644'} ${file.path}\n`);
  return `sha256:${sha256(lines.join(''))}`;
}

export function manifestDigest(manifest: Pick<Lock, 'skills' | 'packages'>): string {
  return `sha256:${sha256(listAsJson(entriesIn(manifest)))}`;
}

/** The text of `JSON.stringify`, an item at a time. */
function* listAsJson(items: readonly object[]): Iterable<string> {
  yield '[';
  for (const [index, item] of items.entries()) yield (index > 0 ? ',' : '') + JSON.stringify(item);
  yield ']';
}

/** The bytes that an approved file's hash was taken from. */
export const hashedForm = ({ versionless }: ManifestFile, bytes: Buffer): Buffer =>
  (versionless && withoutVersion(bytes)) || bytes;

/** A name that every system can hold, and that cannot leave its folder or forge a line in a listing. */
export function isSafePath(path: string): boolean {
  return !/[\0-\x1F\x7F-\x9F\\]|^[A-Za-z]:|(?:^|\/)\.{0,2}(?:\/|$)/.test(path);
}

/** The bytes that a skill ships. */
export interface Contents {
  files: ManifestFile[];
  digest: string;
  /** What could not be hashed. A skill with any of it is never approved, whatever the config says. */
  unhashed: string[];
}

/** The manifests that a lock hashed with their version, as 0.1.0 did in a skill. */
export const wholeManifestsIn = ({ skills }: Lock): string[] =>
  skills.flatMap(({ files }) =>
    files.flatMap((file) => (holdsVersion(file.path) && !file.versionless ? file.sha256 : [])),
  );

/** A manifest whose hash is among `wholeManifests` keeps that hash, so that its approval holds. */
export function contentsOf(skill: Skill, wholeManifests: readonly string[]): Contents {
  const isPackageRoot = skill.isPackage || skill.placement.packageRoots.includes(skill.location.path);
  const files = new Map<string, ManifestFile>();
  const unhashed = skill.location.overflows || !skill.file(skill.entry.path) ? [skill.entry.path] : [];
  for (const file of skill.location.overflows ? [] : skill.files) {
    const path = file.path.normalize();
    const isManifest = isPackageRoot && holdsVersion(path) && file.hasText;
    const staysWhole = isManifest && !skill.isPackage && wholeManifests.includes(file.digest?.sha256 ?? '');
    const stripped = isManifest && !staysWhole ? withoutVersion(file.bytes) : undefined;
    const digest = stripped ? { sha256: sha256(stripped), size: stripped.length } : file.digest;
    if (digest && isSafePath(skill.isPackage ? path.replace(/^(?:\.\.\/)+/, '') : path) && !files.has(path))
      files.set(path, { path, ...digest, executable: file.executable, ...(stripped && { versionless: true }) });
    else unhashed.push(file.path);
  }
  const sorted = [...files.values()].sort(byPath);
  return { files: sorted, digest: skillDigest(sorted), unhashed };
}

/** What an entry's files start from. */
export const folderOfEntry = ({ path, loose }: ManifestEntry): string =>
  loose ? path.slice(0, path.lastIndexOf('/') + 1) : path;
