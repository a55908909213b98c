import { globMatcher, isTameGlob } from '../util/globs.ts';
import { languageOf } from '../util/language.ts';
import { childOf, extensionOf, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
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
const ATTRIBUTES_BYTES = 1 << 20;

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

/** The filter that one .gitattributes gives to a path from its folder. The last line that speaks of it wins. */
function filterIn(attributes: string, path: string): string | undefined {
  for (const line of attributes.split('\n').reverse()) {
    const [pattern = '', ...settings] = line.trim().split(/\s+/);
    const filter = settings.findLast((setting) => /^[-!]?filter(?:=|$)/.test(setting));
    if (!filter || pattern.startsWith('#') || !isTameGlob(pattern)) continue;
    const matches = globMatcher(pattern.replace(/^\/(?=.)/, ''), { dot: true });
    if (matches(pattern.includes('/') ? path : nameOf(path))) return filter;
  }
  return undefined;
}

/**
 * Whether a clone with git-lfs puts the content in a pointer's place. If not, everyone gets the pointer's own text. git is
 * not asked, since it would count this machine's own attributes, and `verify` must work without it.
 */
export function isStoredInLfs(tree: Tree, path: string): boolean {
  for (const folder of selfAndAncestors(parentOf(path))) {
    const file = childOf(folder, '.gitattributes');
    const text = tree.kindOf(file) === 'file' ? tree.read(file, ATTRIBUTES_BYTES).bytes.toString() : '';
    const filter = filterIn(text, relative(folder, path));
    if (filter || tree.kindOf(childOf(folder, '.git'))) return filter === 'filter=lfs';
  }
  return false;
}
