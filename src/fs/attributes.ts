import { globMatcher, isTameGlob, type Matcher } from '../util/globs.ts';
import { getOrCompute } from '../util/memo.ts';
import { childOf, nameOf, parentOf, relative } from '../util/paths.ts';
import type { Tree } from './tree.ts';

const ATTRIBUTES_BYTES = 1 << 20;

/** One setting of a line in the .gitattributes of `folder`, such as `eol=crlf` or `-text`. */
interface Setting {
  folder: string;
  pattern: string;
  name: string;
  written: string;
  matches?: Matcher;
}

function settingsIn(text: string, folder: string): Setting[] {
  return text.split('\n').flatMap((line) => {
    const [pattern = '', ...words] = line.trim().split(/\s+/);
    if (pattern.startsWith('#') || !isTameGlob(pattern)) return [];
    return words
      .map((word) => (word === 'binary' ? '-text' : word))
      .map((written) => ({ folder, pattern, written, name: written.replace(/^[-!]|=.*/g, '') }));
  });
}

/** What a repository's .gitattributes files say. git is not asked, since it would count this machine's own attributes, and `verify` must work without it. */
export class Attributes {
  readonly #tree: Tree;
  readonly #byFolder = new Map<string, Setting[]>();

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** The setting of an attribute for a file, as it is written. The last line of the nearest file wins. */
  settingOf(path: string, name: string): string | undefined {
    return this.#above(parentOf(path)).findLast((setting) => {
      if (setting.name !== name) return false;
      const { folder, pattern } = setting;
      setting.matches ??= globMatcher(pattern.replace(/^\/(?=.)/, ''), { dot: true });
      return setting.matches(pattern.includes('/') ? relative(folder, path) : nameOf(path));
    })?.written;
  }

  /** Whether every checkout gives the file CRLF line ends if it is text, although git stores it with LF. */
  forcesCrlf(path: string): boolean {
    return this.settingOf(path, 'eol') === 'eol=crlf' && this.settingOf(path, 'text') !== '-text';
  }

  #above(folder: string): Setting[] {
    return getOrCompute(this.#byFolder, folder, () => {
      const tree = this.#tree;
      const isTop = parentOf(folder) === folder || tree.kindOf(childOf(folder, '.git'));
      const outer = isTop ? [] : this.#above(parentOf(folder));
      const file = childOf(folder, '.gitattributes');
      if (tree.kindOf(file) !== 'file') return outer;
      try {
        return [...outer, ...settingsIn(tree.read(file, ATTRIBUTES_BYTES).bytes.toString(), folder)];
      } catch {
        // git too goes on without a file that it cannot read.
        return outer;
      }
    });
  }
}
