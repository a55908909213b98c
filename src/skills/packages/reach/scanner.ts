import { getOrCompute } from '../../../util/memo.ts';
import { nameOf, parentOf } from '../../../util/paths.ts';
import type { Variable } from './anchors.ts';
import type { Passage } from './passage.ts';
import { type Reach, scan } from './scan.ts';

interface Definition extends Variable {
  from: Passage;
}

/** A variable is seldom handed on through more than one file. Past these limits, the whole package is covered. */
const MOST_ROUNDS = 8;
const MOST_DEFINITIONS = 500;

const SHELL_USE = /(?<=\$\{?)[A-Za-z_]\w*/g;
/** A shell variable that is given a value which does not depend on the one that it had. */
const SHELL_ASSIGNMENT = /\b(\w{1,80})=(?![^\n]{0,9}\$\{?\1\b)/g;

/** The name by which a script is imported. */
function moduleOf({ path }: Passage): string {
  const stem = nameOf(path).replace(/\.\w+$/, '');
  return stem === 'index' || stem === '__init__' ? nameOf(parentOf(path)) : stem;
}

/** Scans files that work together, so that a path which one of them puts in a variable is followed in the others. */
export class Scanner {
  /** For each script, how many variables of others it has been scanned with. */
  readonly #scripts = new Map<Passage, number>();
  /** By `keyOf`, and then by what makes two definitions the same. */
  readonly #definitions = new Map<string, Map<string, Definition>>();
  #hasNews = false;
  #rounds = 0;

  add(passage: Passage, inherited: readonly Variable[] = []): Reach {
    const found = scan(passage, inherited);
    if (passage.dialect === 'page') return found;
    this.#hasNews ||= !this.#scripts.has(passage);
    this.#scripts.set(passage, inherited.length);
    for (const { name, path } of found.variables.filter(({ isLocal }) => !isLocal)) {
      const identity = passage.dialect === 'shell' ? path : `${path} ${passage.path}`;
      for (const owner of [passage.skillFolder ?? 'package', 'any']) {
        const known = getOrCompute(this.#definitions, keyOf(passage, owner, name.replace('()', '')), () => new Map());
        this.#hasNews ||= !known.has(identity);
        known.set(identity, { name, path, from: passage });
      }
    }
    return found;
  }

  /** Scans again each script that uses a variable of another. Call it until it gives nothing. */
  share(): [Passage, Reach][] {
    if (!this.#hasNews || this.#definitions.size === 0 || this.#scripts.size < 2) return [];
    this.#hasNews = false;
    this.#rounds++;
    return [...this.#scripts].flatMap(([passage, count]): [Passage, Reach][] => {
      const inherited = this.#rounds > MOST_ROUNDS ? undefined : this.#inheritedBy(passage);
      if (inherited) return inherited.length > count ? [[passage, this.add(passage, inherited)]] : [];
      return [[passage, { paths: [passage.packageRoot], names: [] }]];
    });
  }

  /** A shell script gets any variable that it does not set. Code gets those of the modules that it names. */
  #inheritedBy(passage: Passage): Variable[] | undefined {
    const { text, dialect, skillFolder } = passage;
    const isShell = dialect === 'shell';
    const words = new Set(text.match(isShell ? SHELL_USE : /\w+/g));
    if (isShell) for (const [, name] of text.matchAll(SHELL_ASSIGNMENT)) words.delete(name as string);
    const isImported = (from: Passage): boolean =>
      moduleOf(from)
        .split(/\W+/)
        .every((part) => words.has(part));
    const inherited: Variable[] = [];
    for (const owner of skillFolder ? [skillFolder, 'package'] : ['any']) {
      const prefix = keyOf(passage, owner, '');
      for (const word of words) {
        const known = this.#definitions.get(prefix + word);
        if (known && known.size > MOST_DEFINITIONS) return undefined;
        for (const each of known?.values() ?? [])
          if (each.from !== passage && (isShell || isImported(each.from))) inherited.push(each);
      }
    }
    return inherited;
  }
}

/** A variable is seen in its own language only, and one skill does not see another's. */
const keyOf = ({ dialect }: Passage, owner: string, name: string): string => `${dialect} ${owner} ${name}`;
