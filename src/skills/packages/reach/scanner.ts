import { getOrCompute, memoize, once } from '../../../util/memo.ts';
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
/** A variable that is given a value which does not depend on the one that it had. */
const ASSIGNMENT = /^[ \t]{0,80}(?:[a-z]{1,9} ){0,2}(\w{1,80}) ?=(?!.{0,80}\b\1\b)/gm;

const IMPORT_LINE = /^[ \t]{0,80}(?:from|import) .{0,400}/gm;
const IMPORTED_FILE = /\b(?:from|import|require\w{0,9})[ (]{1,2}["'`][^"'`\n]{0,300}/g;
const EXPORTS_ALL = /^export \* |^from \S{1,200} import \*/m;

const stemOf = (path: string): string => nameOf(path).replace(/\.\w+$/, '');

/** The name by which a script is imported. */
function moduleOf({ path }: Passage): string {
  const stem = stemOf(path);
  return stem === 'index' || stem === '__init__' ? nameOf(parentOf(path)) : stem;
}

/** What a script can get from others. Any shell script may set a variable for another, and code must import a module. */
function sourcesOf({ text, dialect }: Passage): string[] {
  if (dialect === 'shell') return [...new Set(text.match(SHELL_USE))];
  const imports = text.match(dialect === 'python' ? IMPORT_LINE : IMPORTED_FILE) ?? [];
  return [...new Set(imports.flatMap((line) => [...line.split(/[^\w-]+/), stemOf(line)]))];
}

/** A variable is seen in its own language only, and one skill does not see another's. */
const keyOf = ({ dialect }: Passage, owner: string, source: string): string => `${dialect} ${owner} ${source}`;

/** Scans files that work together, so that a path which one of them puts in a variable is followed in the others. */
export class Scanner {
  /** For each script, how many variables of others it has been scanned with. */
  readonly #scripts = new Map<Passage, number>();
  /** By `keyOf`, and then by name and value. */
  readonly #definitions = new Map<string, Map<string, Definition>>();
  readonly #sourcesOf = memoize(sourcesOf);
  #hasNews = false;
  #rounds = 0;

  add(passage: Passage, inherited: readonly Variable[] = []): Reach {
    const found = scan(passage, inherited);
    if (passage.dialect === 'page') return found;
    this.#hasNews ||= !this.#scripts.has(passage);
    this.#scripts.set(passage, inherited.length);
    const passedOn = inherited.length > 0 && EXPORTS_ALL.test(passage.text) ? inherited : [];
    for (const { name, path } of [...found.variables.filter(({ isLocal }) => !isLocal), ...passedOn]) {
      const source = passage.dialect === 'shell' ? name : moduleOf(passage);
      for (const owner of [passage.skillFolder ?? 'package', 'any']) {
        const known = getOrCompute(this.#definitions, keyOf(passage, owner, source), () => new Map());
        if (known.has(`${name} ${path}`)) continue;
        known.set(`${name} ${path}`, { name, path, from: passage });
        this.#hasNews = true;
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

  /** Undefined where there are too many. */
  #inheritedBy(passage: Passage): Variable[] | undefined {
    const { text, skillFolder } = passage;
    const own = once(() => new Set(Array.from(text.matchAll(ASSIGNMENT), ([, name]) => name)));
    const offered: Definition[] = [];
    for (const owner of skillFolder ? [skillFolder, 'package'] : ['any']) {
      for (const source of this.#sourcesOf(passage)) {
        const known = this.#definitions.get(keyOf(passage, owner, source));
        for (const each of known && !own().has(source) ? known.values() : [])
          if (each.from !== passage && offered.push(each) > MOST_DEFINITIONS) return undefined;
      }
    }
    if (offered.length === 0) return [];
    const passesAllOn = EXPORTS_ALL.test(text);
    return offered.filter(({ name }) => !own().has(name) && (passesAllOn || text.includes(name)));
  }
}
