import { type Entry, type EntryKind, entriesOf, resolveLinks, type Tree } from '../../fs/tree.ts';
import { BASELINE_NAME, CONFIG_NAMES, LOCK_NAME } from '../../util/file-names.ts';
import { languageOf } from '../../util/language.ts';
import { LIMITS } from '../../util/limits.ts';
import {
  absolute,
  childOf,
  extensionOf,
  isWithin,
  nameOf,
  parentOf,
  relative,
  selfAndAncestors,
} from '../../util/paths.ts';
import { bytewise } from '../../util/wording.ts';
import type { FileRef, SkillLocation } from '../location.ts';
import { readContextFor, SourceFile } from '../source-file.ts';
import { INSTALL_SCRIPTS, reachOfSettings } from './commands.ts';
import type { Components } from './components.ts';
import { Lookup } from './lookup.ts';
import { entryPoints, NodeResolver } from './node-resolver.ts';
import { parseObject } from './packages.ts';
import { EVERYTHING } from './reach/anchors.ts';
import { pythonPrograms } from './reach/imports.ts';
import type { Passage } from './reach/passage.ts';
import { type Reach, scan } from './reach/scan.ts';
import { Scanner } from './reach/scanner.ts';
import { passageOf } from './reach.ts';

interface PackageScope {
  tree: Tree;
  /** Nothing outside this folder is covered, since a manifest could not name it. */
  base: string;
  /** The skills that are approved on their own. */
  skills: ReadonlySet<string>;
  /** Whether a path is no part of any package, as the files that the run writes are not. See `Role` for `isSwept`. */
  excludes(path: string, isSwept: boolean): boolean;
  /** Files that are known to be covered, although what reaches them was not read. */
  kept?: readonly string[];
  /** What the repository ships and the checkout lacks. */
  gaps?: readonly string[];
  /** Only what the manifests and skills name is wanted, and not what those files lead to. No approval may rest on that. */
  isShallow?: boolean;
}

/**
 * Why a file is covered. One that is `followed` is read for more paths, and one that is `listed` is not. One that is `swept`
 * is named by nothing, and only lies in a folder that is covered whole.
 */
type Role = 'followed' | 'listed' | 'swept';

const LOCKS: readonly string[] = [LOCK_NAME, `${LOCK_NAME}.busy`];
const OWN_FILES: readonly string[] = [...CONFIG_NAMES, ...LOCKS, BASELINE_NAME];
/** What the top of a repository holds for people and for its forge. Further down, only a README or a changelog is such. */
const PAPERS =
  /^(?:\.github|(?:readme|changelog|changes|history|release[-_]notes|licen[sc]e|notice|contributing|code_of_conduct|security)(?:(?:[._-][\w-]+)?\.(?:md|txt|rst))?)$/i;
const INSTALLED = /\/node_modules\/|\/(?:package-lock|npm-shrinkwrap)\.json$/;

const mayBeScript = (path: string): boolean =>
  extensionOf(path) === '' || !['markdown', 'other'].includes(languageOf(path, undefined));

/** Collects the files that some paths lead to, and those that these lead to in turn. */
class Coverage {
  readonly files = new Map<string, FileRef>();
  readonly lacks = new Set<string>();
  readonly ignored = new Set<string>();
  readonly #scope: PackageScope;
  readonly #root: string;
  readonly #lookup: Lookup;
  readonly #node: NodeResolver;
  readonly #scanner = new Scanner();
  readonly #asked: Record<Role, Set<string>> = { followed: new Set(), listed: new Set(), swept: new Set() };
  readonly #visited = new Set<string>();
  readonly #visitedInSkills = new Set<string>();
  readonly #unread: { path: string; skillFolder?: string }[] = [];
  /** The package's folder and those above it, where they are covered whole. */
  readonly #wholeFolders = new Set<string>();
  /** Those of them whose every file is read, as by a glob. */
  readonly #globbed = new Set<string>();
  /** The relative paths that scripts hold, which count once a script may be run in the package's folder. */
  readonly #names = new Set<string>();
  #worksInRoot = false;
  /** The pages outside the package that have been reached, and are yet to be followed. */
  readonly #outsidePages: Passage[] = [];
  /** All of the repository is covered, in place of what pages outside the package lead to. */
  #coversAll = false;

  constructor(root: string, scope: PackageScope) {
    this.#root = root;
    this.#scope = scope;
    this.#lookup = new Lookup(scope.tree, scope.base);
    const files = {
      textOf: (path: string) => (scope.tree.kindOf(path) === 'file' && files.ships(path) ? this.#open(path).text : ''),
      ships: (path: string): boolean =>
        this.#lookup.find(path).some(([found]) => !scope.excludes(found, false) && !scope.tree.isIgnored(found)),
    };
    this.#node = new NodeResolver(files, root, scope.base);
  }

  get overflows(): boolean {
    return this.files.size >= LIMITS.filesPerSkill || this.#visited.size >= 3 * LIMITS.filesPerSkill;
  }

  noteGapsIn(paths: readonly string[]): void {
    for (const gap of this.#scope.gaps ?? []) {
      if (paths.some((path) => isWithin(path, gap) || isWithin(gap, path))) this.lacks.add(gap);
    }
  }

  add(paths: readonly string[], role: Role = 'followed'): void {
    this.noteGapsIn(paths);
    for (const path of paths) {
      if (this.#asked[role].has(path)) continue;
      this.#asked[role].add(path);
      const imported = role === 'listed' ? undefined : this.#node.resolve(path);
      if (imported) {
        this.add(imported.records, role === 'swept' ? role : 'listed');
        this.add(imported.sources, role);
      } else if (nameOf(path) === EVERYTHING) this.#globbed.add(parentOf(path));
      else if (isWithin(path, this.#root)) this.#coverWhole(isWithin(this.#scope.base, path) ? path : this.#root);
      else for (const [found, kind] of this.#lookup.find(path)) this.#visit(found, found, kind, role);
    }
  }

  addReach({ paths, names }: Reach): void {
    this.add(paths);
    for (const name of names.filter((each) => !this.#names.has(each))) {
      this.#names.add(name);
      if (this.#worksInRoot) this.add([absolute(this.#root, name)]);
    }
  }

  workInRoot(): void {
    if (this.#worksInRoot) return;
    this.#worksInRoot = true;
    this.add([...this.#names].map((name) => absolute(this.#root, name)));
  }

  pagesIn(folders: readonly string[]): string[] {
    const below = (path: string, kind: EntryKind): string[] => {
      const entries = kind === 'folder' ? this.#list(path) : undefined;
      if (entries) return entries.flatMap((entry) => below(childOf(path, entry.name), entry.kind));
      return kind !== 'file' || /\.md$/i.test(path) ? [path] : [];
    };
    return folders.flatMap((folder) => this.#lookup.find(folder)).flatMap(([path, kind]) => below(path, kind));
  }

  finish(): void {
    this.#followAll();
    this.#followScriptsOfOutsidePages();
    // The rest of a repository is mostly its tests and notes, which no rule is meant for.
    const checked = new Set(this.files.keys());
    this.#followOutsidePages();
    const followed = new Set(this.files.keys());
    for (const folder of this.#wholeFolders) this.#visit(folder, folder, 'folder', 'swept');
    this.#followOutward(followed);
    this.add(this.#scope.kept ?? [], 'listed');
    for (const [path, file] of this.files) if (!checked.has(path)) file.hashedOnly = true;
  }

  /** A script is run whoever names it. These are sought before any limit applies, so that more pages cannot hide one. */
  #followScriptsOfOutsidePages(): void {
    const paths = new Set(this.#outsidePages.flatMap((page) => scan(page).paths));
    const mayBeUsed = (path: string): boolean =>
      (mayBeScript(path) || isWithin(this.#root, path)) &&
      this.#lookup.find(path).some(([, kind]) => kind !== 'folder');
    this.add([...paths].filter(mayBeUsed));
    this.#followAll();
  }

  /** Pages that link to each other can lead through a whole repository, and each of its packages would then read it all. */
  #followOutsidePages(): void {
    for (let pages = 0; this.#outsidePages.length > 0; this.#followAll()) {
      pages += this.#outsidePages.length;
      this.#coversAll = pages > LIMITS.pagesOutsidePackage;
      if (this.#coversAll) return void this.#wholeFolders.add(this.#scope.base);
      for (const page of this.#outsidePages.splice(0)) this.addReach(this.#scanner.add(page));
    }
  }

  /** Node, npm or uv may be started on a folder that is covered whole, and its manifests then say what runs. */
  #addStarted(): void {
    const { scripts, main } = this.#node.read(childOf(this.#root, 'package.json'));
    const started = entryPoints({ scripts, main }, this.#root, (name) => name === 'start' || this.#names.has(name));
    const project = childOf(this.#root, 'pyproject.toml');
    const programs =
      this.#scope.tree.kindOf(project) === 'file' ? pythonPrograms(this.#open(project).text, this.#root) : [];
    this.add([...started, project, ...programs]);
  }

  #coverWhole(folder: string): void {
    this.#wholeFolders.add(folder);
    this.workInRoot();
  }

  #followAll(): void {
    for (let isDone = false; !isDone; ) {
      for (let file = this.#unread.pop(); file; file = this.#unread.pop()) this.#follow(file.path, file.skillFolder);
      const more = this.#scanner.share();
      for (const [, reach] of more) this.addReach(reach);
      if (more.length === 0 && this.#wholeFolders.size > 0) this.#addStarted();
      isDone = more.length === 0 && this.#unread.length === 0;
    }
  }

  #follow(path: string, skillFolder: string | undefined): void {
    const folder = parentOf(path);
    if (nameOf(path) === 'package.json') {
      // The package's own is mostly read for its version. `#addStarted` follows it where the folder may be started.
      if (folder === this.#root || skillFolder) return;
      const isRun = (name: string): boolean => name === 'start' || INSTALL_SCRIPTS.test(name) || this.#names.has(name);
      this.add(entryPoints(this.#node.read(path), folder, isRun));
    } else if (path.endsWith('.json') && !skillFolder) {
      this.addReach(reachOfSettings(parseObject(this.#open(path).text), path, this.#root));
    } else {
      const passage = passageOf(this.#open(path), { packageRoot: this.#root, skillFolder });
      if (passage?.dialect === 'page' && !isWithin(this.#root, path)) this.#outsidePages.push(passage);
      else if (passage) this.addReach(this.#scanner.add(passage));
    }
  }

  /** A script that is only swept up may still be run, so what it names outside the covered folders is covered too. */
  #followOutward(followed: ReadonlySet<string>): void {
    if (this.#wholeFolders.has(this.#scope.base)) return;
    this.#scope.tree.prefetch?.([...this.files.keys()]);
    // A map's iterator also gives what is added on the way.
    for (const [path, { kind, real = path }] of this.files) {
      if (followed.has(path) || kind !== 'file' || INSTALLED.test(real)) continue;
      const file = this.#open(real);
      const passage = file.isScript ? passageOf(file, { packageRoot: this.#root }) : undefined;
      const paths = passage ? scan(passage, [], !isWithin(this.#root, real)).paths : [];
      this.add(
        paths.filter((each) => !isWithin(this.#root, each) && !isWithin(each, this.#root)),
        'swept',
      );
    }
  }

  #isLeftOut(path: string, kind: EntryKind, role: Role): boolean {
    const { base, excludes } = this.#scope;
    const [folder, name] = [parentOf(path), nameOf(path)];
    // The lock cannot hold its own hash.
    if (name === '.git' || (folder === base && LOCKS.includes(name)) || excludes(path, role === 'swept')) return true;
    if (role !== 'swept') return false;
    const isTop = isWithin(folder, this.#root);
    if (OWN_FILES.includes(name)) return isTop && kind === 'file';
    if (this.#coversAll || this.#globbed.has(folder) || (kind === 'folder') !== (name === '.github')) return false;
    return (isTop ? PAPERS : /^(?:readme|changelog)\.md$/i).test(name);
  }

  /** `real` differs from `path` behind a link, which stands for what it leads to, as it does when a host installs it. */
  #visit(path: string, real: string, kind: EntryKind, role: Role): void {
    const { tree, base, skills } = this.#scope;
    if (this.overflows || this.#visited.has(`${path}\0${real}`) || this.#isLeftOut(path, kind, role)) return;
    const skill =
      path === real && selfAndAncestors(real, base).find((above) => skills.has(above) && !isWithin(above, this.#root));
    if (skill && role === 'followed') this.#visitInSkill(path, kind, skill);
    if (skill) return;
    this.#visited.add(`${path}\0${real}`);
    if (tree.isIgnored(real)) return void this.ignored.add(relative(this.#root, path));
    const target = kind === 'link' ? resolveLinks(tree, real) : undefined;
    if (target !== undefined && isWithin(base, target)) {
      if (!isWithin(target, real) && selfAndAncestors(path, base).length <= LIMITS.folderDepth)
        this.#visit(path, target, tree.kindOf(target) as EntryKind, role);
      return;
    }
    const entries = kind === 'folder' ? this.#list(real) : undefined;
    if (entries) {
      for (const entry of entries) this.#visit(childOf(path, entry.name), childOf(real, entry.name), entry.kind, role);
      return;
    }
    this.files.set(path, { path: relative(this.#root, path), kind, ...(real !== path && { real }) });
    if (kind === 'file' && role === 'followed' && !INSTALLED.test(real.slice(base.length)))
      this.#unread.push({ path: real });
  }

  /** A skill's files are approved with the skill, so they are followed and not listed. One script may load any other. */
  #visitInSkill(path: string, kind: EntryKind, skill: string): void {
    const { tree } = this.#scope;
    if (this.#visitedInSkills.has(path) || nameOf(path) === 'node_modules' || tree.isIgnored(path)) return;
    this.#visitedInSkills.add(path);
    if (kind === 'file') this.#unread.push({ path, skillFolder: path === skill ? parentOf(skill) : skill });
    if (kind === 'file' && mayBeScript(path)) this.#visitInSkill(skill, 'folder', skill);
    for (const entry of kind === 'folder' ? entriesOf(tree, path) : []) {
      if (entry.kind === 'folder' || mayBeScript(entry.name))
        this.#visitInSkill(childOf(path, entry.name), entry.kind, skill);
    }
  }

  /** A folder that cannot be listed is recorded as such, so that the package cannot be approved. */
  #list(folder: string): Entry[] | undefined {
    try {
      return this.#scope.tree.list(folder);
    } catch {
      return undefined;
    }
  }

  #open(path: string): SourceFile {
    return new SourceFile(readContextFor(this.#scope.tree), path, path, 'file');
  }
}

/**
 * The files that a package's approval covers, or nothing for a package that holds only skills and descriptive metadata.
 * `reached` is what its skills lead to outside themselves.
 */
export function packageLocationOf(
  components: Components,
  reached: readonly string[],
  scope: PackageScope,
): SkillLocation | undefined {
  const { root, name, manifests, paths, pageFolders, names = [], hasInstallScript, hasBehavior } = components;
  const coverage = new Coverage(root, scope);
  coverage.add(manifests, 'listed');
  const ownManifests = [...coverage.files.values()];
  coverage.noteGapsIn(pageFolders);
  if (hasInstallScript) coverage.workInRoot();
  const named = [...paths, ...coverage.pagesIn(pageFolders), ...reached];
  if (scope.isShallow) {
    coverage.add(named, 'listed');
  } else {
    coverage.addReach({ paths: named, names });
    coverage.finish();
  }
  const entered = new Set(named.filter((path) => path !== root));
  for (const [path, file] of coverage.files)
    if (entered.has(path) || entered.has(parentOf(path))) file.isEntered = true;
  const files = [...coverage.files.values()].sort((a, b) => bytewise(a.path, b.path));
  const entry = ownManifests[0] ?? files[0];
  if (!entry || (!hasBehavior && coverage.lacks.size === 0 && files.length === ownManifests.length)) return undefined;
  return {
    path: root,
    folder: root,
    name,
    lacks: [...coverage.lacks],
    isShallow: scope.isShallow,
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
