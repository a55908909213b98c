import { type Entry, type EntryKind, entriesOf, resolveLinks, type Tree } from '../../fs/tree.ts';
import { BASELINE_NAME, CONFIG_NAMES, LOCK_NAME } from '../../util/file-names.ts';
import { LIMITS } from '../../util/limits.ts';
import { getOrCompute, groupBy } from '../../util/memo.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../../util/paths.ts';
import { bytewise } from '../../util/wording.ts';
import type { FileRef, SkillLocation } from '../location.ts';
import { readContextFor, SourceFile } from '../source-file.ts';
import { type Components, NPM_LOCKS, pathsInSettings } from './components.ts';
import { parseObject } from './packages.ts';
import { pathsReachedBy } from './reach.ts';

export interface PackageScope {
  tree: Tree;
  /** Nothing outside this folder is covered, since a manifest could not name it. */
  base: string;
  /** The skills that are approved on their own. */
  skills: ReadonlySet<string>;
  /** Whether a path is no part of any package, as the files that the run writes are not. */
  excludes(path: string): boolean;
  /** Files that are known to be covered, although what reaches them was not read. */
  kept?: readonly string[];
  /** What the repository ships and the checkout lacks. */
  gaps?: readonly string[];
}

const OWN_FILES: readonly string[] = [...CONFIG_NAMES, LOCK_NAME, `${LOCK_NAME}.busy`, BASELINE_NAME, '.git'];
const BARE_IMPORT = /(?:\bfrom|\bimport ?\(?|\brequire\() ?["']((?:@[\w.-]{1,100}\/)?[#\w][\w.-]{0,100})(?=["'/])/g;

/** `tides` and `tides.js` can both mean tides.ts, and a file system may ignore case. A quoted name can hold a space. */
const stemOf = (name: string): string =>
  name
    .normalize()
    .toLowerCase()
    .replace(/(?<=.)[. ].*/s, '');

/** Collects the files that some paths lead to, and those that these lead to in turn. */
class Coverage {
  readonly files = new Map<string, FileRef>();
  readonly lacks = new Set<string>();
  readonly ignored = new Set<string>();
  readonly #scope: PackageScope;
  readonly #root: string;
  readonly #listings = new Map<string, Map<string, Entry[]>>();
  readonly #visited = new Set<string>();
  readonly #unread: string[] = [];
  readonly #wholeRoots = new Set<string>();

  constructor(root: string, scope: PackageScope) {
    this.#root = root;
    this.#scope = scope;
  }

  get overflows(): boolean {
    return this.files.size >= LIMITS.filesPerSkill || this.#visited.size >= 3 * LIMITS.filesPerSkill;
  }

  noteGapsIn(paths: readonly string[]): void {
    for (const gap of this.#scope.gaps ?? []) {
      if (paths.some((path) => isWithin(path, gap) || isWithin(gap, path))) this.lacks.add(gap);
    }
  }

  add(paths: readonly string[], isFollowed = true): void {
    this.noteGapsIn(paths);
    for (const path of new Set(paths)) {
      if (isWithin(path, this.#root)) this.#wholeRoots.add(isWithin(this.#scope.base, path) ? path : this.#root);
      else for (const [found, kind] of this.#find(path)) this.#visit(found, found, kind, isFollowed);
    }
  }

  pagesIn(folders: readonly string[]): string[] {
    const below = (path: string, kind: EntryKind): string[] => {
      const entries = kind === 'folder' ? this.#list(path) : undefined;
      if (entries) return entries.flatMap((entry) => below(childOf(path, entry.name), entry.kind));
      return kind !== 'file' || /\.md$/i.test(path) ? [path] : [];
    };
    return folders.flatMap((folder) => this.#find(folder)).flatMap(([path, kind]) => below(path, kind));
  }

  finish(): void {
    for (let file = this.#unread.pop(); file !== undefined; file = this.#unread.pop()) this.add(this.#pathsIn(file));
    const named = new Set(this.files.keys());
    for (const folder of this.#wholeRoots) this.#visit(folder, folder, 'folder', false);
    this.add(this.#scope.kept ?? [], false);
    // The rest of a repository is mostly its tests and notes, which no rule is meant for.
    for (const [path, file] of this.files) if (!named.has(path)) file.hashedOnly = true;
  }

  #find(path: string): [string, EntryKind][] {
    const { tree, base } = this.#scope;
    if (path === base) return [[base, 'folder']];
    if (!isWithin(base, path) || path.length > 4_096) return [];
    const name = nameOf(path).normalize().toLowerCase();
    return this.#find(parentOf(path)).flatMap(([folder, kind]): [string, EntryKind][] => {
      // A link on the way is covered whole.
      if (kind !== 'folder') return kind === 'link' ? [[folder, kind]] : [];
      const byStem = getOrCompute(this.#listings, folder, () =>
        groupBy(entriesOf(tree, folder), (each) => stemOf(each.name)),
      );
      const module = name.replace(/\.[cm]?js$/, '');
      const isMeant = (other: string): boolean =>
        other === name ||
        other.startsWith(`${name} `) ||
        /^\.(?:[cm]?[jt]sx?|json|node|py|pyc|rb|.*so)$/.test(other.slice(module.length));
      return (byStem.get(stemOf(name)) ?? [])
        .filter((entry) => entry.name.toLowerCase().startsWith(module) && isMeant(entry.name.normalize().toLowerCase()))
        .map((entry) => [childOf(folder, entry.name), entry.kind]);
    });
  }

  /** `real` differs from `path` behind a link, which stands for what it leads to, as it does when a host installs it. */
  #visit(path: string, real: string, kind: EntryKind, isFollowed: boolean): void {
    const { tree, base, skills, excludes } = this.#scope;
    const isSkills = selfAndAncestors(real, base).some((above) => skills.has(above) && !isWithin(above, this.#root));
    const isOurs = OWN_FILES.includes(nameOf(path)) || excludes(path);
    if (isOurs || this.overflows || this.#visited.has(`${path}\0${real}`) || (isSkills && path === real)) return;
    this.#visited.add(`${path}\0${real}`);
    if (tree.isIgnored(real)) return void this.ignored.add(relative(this.#root, path));
    const target = kind === 'link' ? resolveLinks(tree, real) : undefined;
    if (target !== undefined && isWithin(base, target)) {
      if (!isWithin(target, real) && selfAndAncestors(path, base).length <= LIMITS.folderDepth)
        this.#visit(path, target, tree.kindOf(target) as EntryKind, isFollowed);
      return;
    }
    const entries = kind === 'folder' ? this.#list(real) : undefined;
    if (entries) {
      for (const entry of entries)
        this.#visit(childOf(path, entry.name), childOf(real, entry.name), entry.kind, isFollowed);
      return;
    }
    this.files.set(path, { path: relative(this.#root, path), kind, ...(real !== path && { real }) });
    if (kind === 'file' && isFollowed && !path.includes('/node_modules/')) this.#unread.push(real);
  }

  /** A folder that cannot be listed is recorded as such, so that the package cannot be approved. */
  #list(folder: string): Entry[] | undefined {
    try {
      return this.#scope.tree.list(folder);
    } catch {
      return undefined;
    }
  }

  #pathsIn(path: string): string[] {
    const packageRoot = this.#root;
    const file = new SourceFile(readContextFor(this.#scope.tree), path, path, 'file');
    if (path.endsWith('.json'))
      return /\/package(?:-lock)?\.json$/.test(path)
        ? []
        : pathsInSettings(parseObject(file.text), parentOf(path), packageRoot);
    return [...pathsReachedBy(file, { packageRoot }), ...(file.language === 'javascript' ? this.#npmPaths(file) : [])];
  }

  /** What decides which code a bare import gets. */
  #npmPaths({ text, absolute }: SourceFile): string[] {
    const { isBuiltin } = process.getBuiltinModule('node:module');
    const names = [...text.matchAll(BARE_IMPORT)].map(([, name]) => name as string).filter((name) => !isBuiltin(name));
    const places =
      names.length > 0 ? ['package.json', ...NPM_LOCKS, ...names.map((name) => `node_modules/${name}`)] : [];
    const folders = selfAndAncestors(parentOf(absolute), this.#root).filter((folder) => isWithin(this.#root, folder));
    return folders.flatMap((folder) => places.map((place) => childOf(folder, place)));
  }
}

/**
 * The files that a package's approval covers, or nothing for a package that holds only skills and descriptive metadata.
 * `reached` is what its skills lead to outside themselves.
 */
export function packageLocationOf(
  { root, name, manifests, paths, pageFolders, hasBehavior }: Components,
  reached: Iterable<string>,
  scope: PackageScope,
): SkillLocation | undefined {
  const coverage = new Coverage(root, scope);
  coverage.add(manifests, false);
  const ownManifests = [...coverage.files.values()];
  coverage.noteGapsIn(pageFolders);
  coverage.add([...paths, ...coverage.pagesIn(pageFolders), ...reached]);
  coverage.finish();
  const files = [...coverage.files.values()].sort((a, b) => bytewise(a.path, b.path));
  const entry = ownManifests[0] ?? files[0];
  if (!entry || (!hasBehavior && coverage.lacks.size === 0 && files.length === ownManifests.length)) return undefined;
  return {
    path: root,
    folder: root,
    name,
    lacks: [...coverage.lacks],
    entry,
    form: 'package',
    files,
    ignored: [...coverage.ignored].filter((path) => !/node_modules|__pycache__/.test(path)),
    overflows: coverage.overflows,
    outer: undefined,
    inner: [],
    aliases: [],
    boundary: scope.base,
  };
}
