import { languageOf } from '../util/language.ts';
import { extensionOf } from '../util/paths.ts';
import { Attributes } from './attributes.ts';
import type { Tree } from './tree.ts';

/** The content that a Git LFS pointer names. */
export interface LfsPointer {
  sha256: string;
  size: number;
}

/** Nothing but the three lines, so that no other text can ride along unhashed. */
const POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\noid sha256:([0-9a-f]{64})\r?\nsize (\d{1,15})(?:\r?\n)?$/;
const POINTER_BYTES = 200;

export const TEXT_NAMES = /\.(?:txt|json|ya?ml|toml|html?|xml|env|conf|ini|cfg)$/i;
/** Prose, code and templates that no parser of ours reads. Tables are not among them: large ones are what LFS is for. */
const OTHER_TEXT_NAMES =
  /\.(?:rst|adoc|org|tex|mdc|prompt|sql|css|go|rs|java|kt|swift|cs|c|h|cpp|tf|j2|jinja2?|tm?pl|template)$/i;
export const FETCH_LFS = 'Run `git lfs pull`. In a workflow, give actions/checkout `lfs: true`.';

export function parseLfsPointer(bytes: Buffer): LfsPointer | undefined {
  const match = bytes.length <= POINTER_BYTES && bytes[0] === 0x76 ? POINTER.exec(bytes.toString('latin1')) : null;
  return match ? { sha256: match[1] as string, size: Number(match[2]) } : undefined;
}

/** Whether an agent would read or run the file as text, and so take a pointer's own lines for it. */
export const isReadOrRun = (path: string, executable: boolean): boolean =>
  executable ||
  extensionOf(path) === '' ||
  TEXT_NAMES.test(path) ||
  OTHER_TEXT_NAMES.test(path) ||
  languageOf(path, undefined) !== 'other';

/** Whether a clone with git-lfs puts the content in a pointer's place. If not, everyone gets the pointer's own text. */
export const isStoredInLfs = (tree: Tree, path: string): boolean =>
  new Attributes(tree).settingOf(path, 'filter') === 'filter=lfs';
