import { isReadOrRun, isStoredInLfs, parseLfsPointer } from '../fs/lfs.ts';
import type { Content, Tree } from '../fs/tree.ts';
import { chunksWithoutCrlf } from '../fs/work-tree.ts';
import { placeOf, type SkillLocation } from '../skills/location.ts';
import { digestOfChunks } from '../skills/source-file.ts';
import { reasonOf } from '../util/errors.ts';
import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { once } from '../util/memo.ts';
import { hashedForm } from './entry.ts';
import { mayHaveCrlf } from './forced-crlf.ts';
import type { ManifestEntry, ManifestFile } from './types.ts';

export interface FileDrift {
  /** From the skill's folder. */
  file: string;
  kind: 'added' | 'removed' | 'changed' | 'line-endings' | 'mode' | 'unreadable';
  message: string;
}

export const LINE_ENDS_HELP = 'Put `* text=auto eol=lf` in .gitattributes.';
export const MODE_HELP =
  'The bytes are the approved ones, and only a mode differs. Archives and installers lose it: restore it with `chmod`.';

/** A file is hashed and forgotten, so all are read into the same memory. */
const readingSpace = once(() => Buffer.allocUnsafe(1 << 20));

/** For a file whose hash is not the approved one: whether git's attributes explain that, or other line ends, or neither. */
export function differenceOf(
  tree: Tree,
  path: string,
  approved: ManifestFile,
  { bytes, whole }: Pick<Content, 'bytes' | 'whole'>,
): 'forced-crlf' | 'line-endings' | 'changed' {
  if (digestOfChunks(chunksWithoutCrlf(whole ? [bytes] : tree.chunks(path))).sha256 === approved.sha256)
    return mayHaveCrlf(tree, path, approved, bytes) ? 'forced-crlf' : 'line-endings';
  const lostCrlf =
    whole && sha256(Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1')) === approved.sha256;
  return lostCrlf ? 'line-endings' : 'changed';
}

/** Windows has no executable bit to compare. */
export const hasApprovedMode = (approved: ManifestFile, executable: boolean): boolean =>
  executable === approved.executable || process.platform === 'win32';

export const isOnlyInModes = (drift: readonly { kind: string }[]): boolean =>
  drift.length > 0 && drift.every(({ kind }) => kind === 'mode');

export function driftOfFile(tree: Tree, path: string, approved: ManifestFile): Omit<FileDrift, 'file'> | undefined {
  try {
    const content = tree.read(path, LIMITS.textBytes, readingSpace());
    const { whole, executable } = content;
    const bytes = hashedForm(approved, content.bytes);
    const size = whole ? bytes.length : content.size;
    // No conversion of line ends more than doubles a file, so a larger one need not be read.
    const digest =
      size > 2 * approved.size ? undefined : whole ? sha256(bytes) : digestOfChunks(tree.chunks(path)).sha256;
    const pointer = digest === approved.sha256 ? undefined : parseLfsPointer(bytes);
    if (pointer?.sha256 === approved.sha256 && pointer.size === approved.size) {
      if (isReadOrRun(path, executable) || !isStoredInLfs(tree, path))
        return { kind: 'changed', message: 'is a Git LFS pointer, and not the approved file that it names' };
    } else if (digest !== approved.sha256) {
      const kind = digest ? differenceOf(tree, path, approved, { bytes, whole }) : 'changed';
      if (kind === 'changed') return { kind, message: 'has changed' };
      if (kind === 'line-endings') return { kind, message: 'differs only in its line endings' };
    }
    if (hasApprovedMode(approved, executable)) return undefined;
    return { kind: 'mode', message: executable ? 'was made executable' : 'is no longer executable' };
  } catch (error) {
    return { kind: 'unreadable', message: `cannot be read: ${reasonOf(error)}` };
  }
}

const NOT_A_FILE = {
  link: 'is a symbolic link',
  special: 'is not a regular file',
  folder: 'is a folder that cannot be read',
};

/** Every way in which the files of a skill on disk differ from an entry. */
export function driftOfFiles(tree: Tree, location: SkillLocation, entry: Pick<ManifestEntry, 'files'>): FileDrift[] {
  const expected = new Map(entry.files.map((file) => [file.path, file]));
  const drift: FileDrift[] = [];
  for (const each of location.files) {
    const { kind } = each;
    const file = each.path.normalize();
    const approved = expected.get(file);
    expected.delete(file);
    if (kind !== 'file')
      drift.push({
        file,
        kind: kind === 'folder' ? 'unreadable' : approved ? 'changed' : 'added',
        message: NOT_A_FILE[kind],
      });
    else if (!approved) drift.push({ file, kind: 'added', message: 'was added' });
    else {
      const found = driftOfFile(tree, placeOf(location, each), approved);
      if (found) drift.push({ file, ...found });
    }
  }
  if (location.overflows)
    return [...drift, { file: location.entry.path, kind: 'added', message: 'lies among too many files to list' }];
  for (const file of expected.keys()) drift.push({ file, kind: 'removed', message: 'was removed' });
  return drift;
}
