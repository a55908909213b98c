import { type Entry, type EntryKind, entriesOf, type Tree } from '../../fs/tree.ts';
import { getOrCompute, groupBy, memoize } from '../../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf } from '../../util/paths.ts';

export type Found = [path: string, kind: EntryKind];

const MODULE_EXTENSION = /^\.(?:[cm]?[jt]sx?|json|node|py|pyc|rb|.*so)$/;
const LONGEST_PATH = 4_096;

const fold = (name: string): string => name.normalize().toLowerCase();
const stemOf = (name: string): string => fold(name).replace(/(?<=.)[. ].*/s, '');

/** Every package of a marketplace is found through one folder, whose list a run makes once. */
const byStemOf = memoize((entries: readonly Entry[]) => groupBy(entries, ({ name }) => stemOf(name)));

/** `tides` and `tides.js` can both mean tides.ts, and a file system may ignore case. A quoted name can hold a space. */
function canMean(written: string, name: string): boolean {
  const module = written.replace(/\.[cm]?js$/, '');
  return (
    name === written ||
    name.startsWith(`${written} `) ||
    (name.startsWith(module) && MODULE_EXTENSION.test(name.slice(module.length)))
  );
}

/** Finds what a path, as a script wrote it, can mean in a tree. Nothing outside `base` is found. */
export class Lookup {
  readonly #tree: Tree;
  readonly #base: string;
  readonly #listings = new Map<string, Map<string, Entry[]>>();
  readonly #found = new Map<string, Found[]>();

  constructor(tree: Tree, base: string) {
    this.#tree = tree;
    this.#base = base;
  }

  find(path: string): Found[] {
    if (path === this.#base) return [[path, 'folder']];
    if (!isWithin(this.#base, path) || path.length > LONGEST_PATH) return [];
    const written = fold(nameOf(path));
    const folders = getOrCompute(this.#found, parentOf(path), () => this.find(parentOf(path)));
    return folders.flatMap(([folder, kind]): Found[] => {
      // A link on the way is covered whole.
      if (kind !== 'folder') return kind === 'link' ? [[folder, kind]] : [];
      const byStem = getOrCompute(this.#listings, folder, () => byStemOf(entriesOf(this.#tree, folder)));
      return (byStem.get(stemOf(written)) ?? [])
        .filter(({ name }) => canMean(written, fold(name)))
        .map((entry) => [childOf(folder, entry.name), entry.kind]);
    });
  }
}
