// Where git's attributes force CRLF, as is usual for .ps1 and .bat files, a file has two forms. The one that git stores, with LF,
// is hashed. The one that every checkout has, and that its interpreter may need, is delivered. Both are the approved file.
import { Attributes } from '../fs/attributes.ts';
import type { Tree } from '../fs/tree.ts';
import { languageOf, readShebang } from '../util/language.ts';
import { absolute } from '../util/paths.ts';
import type { ManifestFile } from './types.ts';

/** Marks the files, so that a copy can be checked far from the .gitattributes. */
export const markForcedCrlf = (
  files: readonly ManifestFile[],
  folder: string,
  attributes: Attributes,
): ManifestFile[] =>
  files.map((file) => (attributes.forcesCrlf(absolute(folder, file.path)) ? { ...file, crlf: true } : file));

/** A carriage return changes what a shell script does, so for one of those only the hashed form counts. */
const hasTwoForms = (path: string, head: Buffer): boolean =>
  !head.includes(0) && languageOf(path, readShebang(head.toString('utf8', 0, 300))) !== 'shell';

/** The bytes to deliver for a whole file. Like git, it leaves alone one that has carriage returns of its own. */
export function checkedOutForm({ crlf, path }: ManifestFile, bytes: Buffer): Buffer {
  if (!crlf || bytes.includes('\r') || !hasTwoForms(path, bytes)) return bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
}

/** Whether CRLF is in order for the file at `path`, which starts with `head`. A lock may be older than the attribute. */
export const mayHaveCrlf = (tree: Tree, path: string, approved: ManifestFile, head: Buffer): boolean =>
  hasTwoForms(path, head) && (approved.crlf || new Attributes(tree).forcesCrlf(path));
