import { getOrCompute } from '../../util/memo.ts';
import { absolute, childOf, isWithin, parentOf, selfAndAncestors } from '../../util/paths.ts';
import { isObject, textsOf } from './bundle.ts';
import { beforeWildcard, pathsInNpmScripts, stringsIn } from './commands.ts';
import { parseObject } from './packages.ts';
import { NPM_LOCKS } from './reach/imports.ts';

type Json = Record<string, unknown>;

export const NPM_DEPENDENCIES = /^(?:d|(?:optional|bundled?)D)ependencies$|^workspaces$/;

const BARE_IMPORT = /\/node_modules\/(?=((?:@[^/]{0,214}\/)?[^/]{1,214}))/;
const MOST_EXTENDED = 8;

const objectOf = (value: unknown): Json => (isObject(value) ? value : {});
const targetsOf = (value: unknown, folder: string): string[] =>
  stringsIn(value).map(([, target]) => absolute(folder, beforeWildcard(target)));

/** A tsconfig.json may hold comments and trailing commas. */
function parseLeniently(text: string): Json {
  if (text === '') return {};
  try {
    return parseObject(text) ?? objectOf((require('jsonc-parser') as typeof import('jsonc-parser')).parse(text));
  } catch {
    // It is nested too deeply to read.
    return {};
  }
}

/** The workspaces of a package.json, and the dependencies that it takes from a folder. */
export function localDependencies(data: Json, folder: string): string[] {
  const lists = Object.entries(data).filter(([key]) => NPM_DEPENDENCIES.test(key));
  const written = stringsIn(Object.fromEntries(lists)).flatMap(([key, text]) =>
    key === 'workspaces' ? text : (/^(?:file:|link:|(?=\.))(.+)/.exec(text)?.[1] ?? []),
  );
  return targetsOf(written, folder);
}

/** What runs when the folder of a package.json is imported, or is started by Node or npm. */
export const entryPoints = (data: Json, folder: string, isRun: (script: string) => boolean): string[] => [
  ...targetsOf([data.main ?? 'index', data.exports, data.bin], folder),
  ...localDependencies(data, folder),
  ...pathsInNpmScripts(data, folder, isRun),
];

interface Resolution {
  /** The code that the import may get. */
  sources: string[];
  /** What decides that, and what is installed. These are covered, and not read for more paths. */
  records: string[];
}

interface Files {
  /** Empty if there is no such file. */
  textOf(path: string): string;
  ships(path: string): boolean;
}

/** Says what a bare import may get, under Node's rules and TypeScript's. A file that has no say in it is left out. */
export class NodeResolver {
  readonly #files: Files;
  readonly #root: string;
  readonly #base: string;
  readonly #parsed = new Map<string, Json>();
  readonly #fieldsGiven = new Set<string>();

  constructor(files: Files, root: string, base: string) {
    this.#files = files;
    this.#root = root;
    this.#base = base;
  }

  /** Undefined unless `place` is of the form `FOLDER/node_modules/NAME`. */
  resolve(place: string): Resolution | undefined {
    const match = BARE_IMPORT.exec(place);
    if (!match) return undefined;
    const [from, specifier, name = ''] = [
      place.slice(0, match.index),
      place.slice(match.index + match[0].length),
      match[1],
    ];
    if (!isWithin(this.#base, from)) return undefined;
    const lineage = selfAndAncestors(from, this.#base);
    const stores = lineage.map((folder) => childOf(folder, 'node_modules'));
    // A module's own imports may be any of its neighbours.
    const isVendored = stores.some((store) => this.#files.ships(childOf(store, name)));
    const found: Resolution = { sources: isVendored ? stores : [], records: [] };
    for (const folder of lineage.filter((each) => isWithin(this.#root, each))) {
      this.#addManifest(found, folder, name);
      for (const config of ['tsconfig.json', 'jsconfig.json'])
        this.#addAliases(found, childOf(folder, config), specifier);
    }
    return found;
  }

  read(path: string): Json {
    return getOrCompute(this.#parsed, path, () => parseLeniently(this.#files.textOf(path)));
  }

  #addManifest({ sources, records }: Resolution, folder: string, name: string): void {
    const data = this.read(childOf(folder, 'package.json'));
    const isListed = [data.dependencies, data.optionalDependencies, data.peerDependencies].some((list) =>
      Object.hasOwn(objectOf(list), name),
    );
    const field = name.startsWith('#')
      ? 'imports'
      : name === data.name
        ? 'exports'
        : isListed
          ? 'dependencies'
          : undefined;
    if (!field || this.#fieldsGiven.has(`${field} ${folder}`)) return;
    this.#fieldsGiven.add(`${field} ${folder}`);
    for (const file of ['package.json', '.npmrc', ...NPM_LOCKS]) records.push(childOf(folder, file));
    for (const path of field === 'dependencies' ? localDependencies(data, folder) : targetsOf(data[field], folder))
      sources.push(path);
    // An entry of `imports` may name another dependency.
    for (const [, target] of field === 'imports' ? stringsIn(data.imports) : [])
      if (!target.startsWith('.')) sources.push(`${folder}/node_modules/${target}`);
  }

  #addAliases({ sources, records }: Resolution, config: string, specifier: string): void {
    const chain = new Set([config]);
    for (const file of chain) {
      for (const other of textsOf(this.read(file).extends).slice(0, MOST_EXTENDED)) {
        const path = absolute(parentOf(file), other.replace(/(?:\.json)?$/, '.json'));
        if (chain.size < MOST_EXTENDED && isWithin(this.#base, path)) chain.add(path);
      }
    }
    const options = [...chain].map((file) => ({
      folder: parentOf(file),
      set: objectOf(this.read(file).compilerOptions),
    }));
    const [baseUrl] = options.flatMap(({ folder, set }) => targetsOf(set.baseUrl, folder));
    const targets = baseUrl === undefined ? [] : [absolute(baseUrl, specifier)];
    for (const { folder, set } of options) {
      const aliases = objectOf(set.paths);
      for (let length = 0; length <= specifier.length; length++) {
        const start = specifier.slice(0, length);
        const matches = [aliases[`${start}*`], start === specifier ? aliases[start] : undefined].flatMap(textsOf);
        for (const target of matches)
          targets.push(
            absolute(
              baseUrl ?? folder,
              target.replace('*', () => specifier.slice(length)),
            ),
          );
      }
    }
    const found = targets.filter((target) => this.#files.ships(target));
    for (const target of found) sources.push(target);
    if (found.length > 0) records.push(...chain);
  }
}
