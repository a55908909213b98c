import { destinationOf, type Entry, entriesOf, type Gap, skillFileIn, type Tree } from '../fs/tree.ts';
import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { reasonOf } from '../util/errors.ts';
import { CONFIG_NAMES, LOCK_NAME } from '../util/file-names.ts';
import { LIMITS } from '../util/limits.ts';
import { childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { HostReach } from './host-reach.ts';
import type { FileRef, SkillLocation } from './location.ts';
import { declaresSkill, isLooseSkill, mayHoldLooseSkills } from './loose-skills.ts';
import { aliasesAround, type Surroundings } from './outside-links.ts';
import { mayHoldManifest } from './packages/manifests.ts';
import type { Packages } from './packages/packages.ts';
import { type Alias, addAliases, classifyLink, isForHosts, isInSkillsFolder, mirroredSkill } from './skill-links.ts';

export interface Target {
  /** A real path, unless it is a link that must not be followed. */
  path: string;
  boundary: string;
}

interface DiscoveryOptions {
  tree: Tree;
  packages: Packages;
  /** Whether the config leaves a path out. Folders are passed with a final slash. */
  excludes(path: string): boolean;
  /** Files that are never part of a skill, such as the lock that describes it. */
  outputs: readonly string[];
  /** Whether a `.git` is git's own, rather than something that lies in a skill under that name. */
  isGitRoot(folder: string): boolean;
  /** What says which files git tracks, where `tree` cannot. It is asked only about node_modules. */
  index?: Pick<Tree, 'isTracked'>;
  /** The project whose `roots` the targets are. What hosts load from the rest of it is found too. */
  project?: Target;
  /** The projects that the targets are only a part of. Links from the rest of them count as aliases. */
  around?: readonly Surroundings[];
  onSkill?(count: number): void;
}

export interface Discovery {
  locations: SkillLocation[];
  /** Folders that hold a package manifest, with the top of their tree. */
  packageRoots: Target[];
  skipped: { path: string; why: string }[];
  /** What the checkout lacks where skills were sought. A skill that lacks a part is not among `sites`. */
  gaps: Gap[];
  /** The configs and locks that were met. */
  policyFiles: string[];
}

interface Place {
  boundary: string;
  /** The skills that the walk is inside, outermost first. */
  owners: readonly SkillLocation[];
  /** Skills are sought here. False in what is walked only to list a skill's files. */
  seeking: boolean;
  /** The user named this ignored folder, or it is a host's own, so git's ignore rules are set aside. */
  despiteGit: boolean;
  /** In node_modules, only what git tracks is the project's own. */
  trackedOnly?: boolean;
  depth: number;
}

const POLICY_NAMES = new Set([...CONFIG_NAMES, LOCK_NAME]);

export function discover(targets: readonly Target[], options: DiscoveryOptions): Discovery {
  const walker = new Walker(options);
  for (const target of targets) walker.addTarget(target);
  if (options.project) walker.addHostReach(options.project, targets);
  return walker.finish();
}

class Walker {
  readonly #options: DiscoveryOptions;
  readonly #tree: Tree;
  readonly #locations = new Map<string, SkillLocation>();
  readonly #walked = new Set<string>();
  readonly #links: Alias[] = [];
  readonly #found: Omit<Discovery, 'locations' | 'gaps'> = { packageRoots: [], skipped: [], policyFiles: [] };
  readonly #gaps = new Map<string, Gap>();
  #linksFollowed = 0;

  constructor(options: DiscoveryOptions) {
    this.#options = options;
    this.#tree = options.tree;
  }

  addTarget({ path, boundary }: Target): void {
    const tree = this.#tree;
    const kind = tree.kindOf(path);
    const holdsSkill = (folder: string): boolean => skillFileIn(entriesOf(tree, folder)) !== undefined;
    if (kind === undefined) this.#noteGapsIn(path);
    if (kind === 'folder') {
      this.#walkFrom(path, boundary);
      if (
        this.#locations.has(path) ||
        [...this.#locations.keys(), ...this.#links.map(({ link }) => link)].some((found) => isWithin(path, found))
      )
        return;
    }
    const owner = selfAndAncestors(parentOf(path), boundary).find(holdsSkill);
    if (owner !== undefined && path !== boundary) this.#walkFrom(owner, boundary);
    else if (kind === 'link') this.#addLink(path, boundary);
    else if (kind === 'file') this.#addIfLoose(path, 'file', boundary);
  }

  /** Walks the rest of the project, and keeps only what a host would load from it. */
  addHostReach({ path: top, boundary }: Target, targets: readonly Target[]): void {
    this.#followLinks();
    const found = this.#found;
    const inRoots = new Set(this.#locations.keys());
    const known = {
      packageRoots: found.packageRoots.length,
      skipped: found.skipped.length,
      policyFiles: found.policyFiles.length,
    };
    this.#walkFrom(top, boundary);
    this.#followLinks();
    const reach = new HostReach(
      this.#options.packages,
      top,
      targets.map(({ path }) => path),
      boundary,
    );
    const others = [...this.#locations.values()].filter(({ path }) => !inRoots.has(path));
    addAliases(others, this.#links);
    const kept = new Set(
      others.flatMap((location) =>
        isWithin(top, location.path) && reach.hasSkill(location) ? [location.path, ...location.inner] : [],
      ),
    );
    for (const { path } of others) if (!kept.has(path)) this.#locations.delete(path);
    const isLoaded = ({ path }: Target): boolean => kept.has(path) || reach.hasPackage(path);
    found.packageRoots = found.packageRoots.filter((each, at) => at < known.packageRoots || isLoaded(each));
    found.skipped = found.skipped.filter(({ path }, at) => at < known.skipped || reach.mayHaveSkillsIn(path));
    found.policyFiles.length = known.policyFiles;
  }

  finish(): Discovery {
    this.#followLinks();
    const gaps = [...this.#gaps.values()].map(
      (gap): Gap => ({ ...gap, skill: selfAndAncestors(gap.path).findLast((above) => this.#locations.has(above)) }),
    );
    // Its findings and its digest would only describe this checkout.
    const incomplete = new Set(gaps.flatMap(({ path, skill }) => (skill ? selfAndAncestors(path, skill) : [])));
    const locations = [...this.#locations.values()]
      .filter(({ path }) => !incomplete.has(path))
      .sort((a, b) => bytewise(a.path, b.path));
    // A list that grew by pushes has room for 17 more, which in a large library is most of its size.
    for (const location of locations) location.files = location.files.slice();
    const outside = this.#options.around?.flatMap((each) => aliasesAround(this.#options, locations, each)) ?? [];
    addAliases(locations, [...this.#links, ...outside]);
    return { ...this.#found, locations, gaps };
  }

  /** Following a link may find more links, which are then followed too. */
  #followLinks(): void {
    while (this.#linksFollowed < this.#links.length) {
      const { real, boundary } = this.#links[this.#linksFollowed++] as Alias;
      if (this.#tree.kindOf(real) === 'folder') this.#walkFrom(real, boundary);
      else this.#addLoose(real, 'file', boundary);
    }
  }

  #noteGapsIn(folder: string, isLinkedTo = false): void {
    for (const gap of this.#tree.gapsIn?.(folder) ?? [])
      if (isLinkedTo || !this.#gaps.has(gap.path)) this.#gaps.set(gap.path, { ...gap, isLinkedTo });
  }

  #walkFrom(folder: string, boundary: string): void {
    if (this.#walked.has(folder)) return;
    const despiteGit = folder !== boundary && this.#tree.isIgnored(folder);
    const known = this.#locations.size;
    this.#noteGapsIn(folder);
    this.#walk(folder, { boundary, owners: [], seeking: true, despiteGit, depth: 0 });
    const outer = selfAndAncestors(folder, boundary)
      .slice(1)
      .find((above) => skillFileIn(entriesOf(this.#tree, above)));
    if (outer === undefined) return;
    for (const location of [...this.#locations.values()].slice(known)) location.outer ??= outer;
  }

  #walk(folder: string, place: Place): void {
    if (place.seeking) this.#walked.add(folder);
    let entries: Entry[];
    try {
      if (place.depth > LIMITS.folderDepth) throw new Error(`it lies over ${LIMITS.folderDepth} folders deep`);
      entries = this.#tree.list(folder);
    } catch (error) {
      if (this.#gaps.has(folder)) return;
      if (place.owners.length > 0) this.#record(folder, 'folder', place);
      else if (isInSkillsFolder(folder)) this.#addPlaceholder(folder, 'unreadable', place.boundary);
      else this.#found.skipped.push({ path: folder, why: `the folder cannot be read: ${reasonOf(error)}` });
      return;
    }
    for (const { name } of entries) {
      if (name === '.git' && place.depth > 0) this.#noteGapsIn(folder);
      else if (POLICY_NAMES.has(name) && place.seeking) this.#found.policyFiles.push(childOf(folder, name));
    }
    if (mayHoldManifest(entries)) {
      if (place.seeking) this.#found.packageRoots.push({ path: folder, boundary: place.boundary });
    } else {
      this.#options.packages.noteNoneIn(folder);
    }
    const entry = place.seeking ? skillFileIn(entries) : undefined;
    const inside = entry ? this.#enterSkill(folder, entry, entries, place) : place;
    if (!inside) return;
    const holdsPages = inside.owners.length === 0 && entries.some(({ name }) => name.endsWith('.md'));
    const takesFiles =
      inside.owners.length > 0 || (holdsPages && mayHoldLooseSkills(this.#options.packages, folder, place.boundary));
    for (const each of entries)
      if (takesFiles || each.kind === 'folder' || each.kind === 'link') this.#visit(folder, each, inside);
  }

  /** The place inside the skill, or nothing if the folder is only another way to reach one. */
  #enterSkill(folder: string, entry: Entry, entries: readonly Entry[], place: Place): Place | undefined {
    const file = childOf(folder, entry.name);
    if (this.#options.excludes(file) || (entry.name !== 'SKILL.md' && !this.#isMeantAsSkill(folder, entry, place)))
      return place;
    const ignored = !place.despiteGit && this.#tree.isIgnored(file);
    if (ignored && !hostFolderOf(folder) && place.depth > 0) {
      this.#found.skipped.push({ path: file, why: 'git ignores it; name its folder to lint it' });
      return place;
    }
    const mayMirror = entry.kind === 'link' && place.owners.length === 0;
    const alias = mayMirror && mirroredSkill(this.#options, folder, entry, entries, place.boundary);
    if (alias) {
      this.#links.push(alias);
      return undefined;
    }
    const location = this.#addLocation(
      folder,
      folder,
      { path: entry.name, kind: entry.kind },
      'folder',
      place.boundary,
    );
    const outer = place.owners.at(-1);
    location.outer = outer?.path;
    for (const owner of place.owners) owner.inner.push(folder);
    return { ...place, owners: [...place.owners, location], despiteGit: place.despiteGit || (ignored && !outer) };
  }

  /** A page called skill.md may just be about skills, be a slash command of that name, or link a test to a skill. */
  #isMeantAsSkill(folder: string, { name, kind }: Entry, { boundary, depth }: Place): boolean {
    if (nameOf(parentOf(folder)) === 'skills') return true;
    if (kind === 'link' || /^(?:commands?|agents?|prompts?|docs?|references?|templates?)$/.test(nameOf(folder)))
      return false;
    const isSought =
      depth === 0 || hostFolderOf(folder) || this.#options.packages.claimsOn(folder, boundary).length > 0;
    return Boolean(isSought) || declaresSkill(this.#tree, childOf(folder, name));
  }

  #visit(folder: string, { name, kind }: Entry, place: Place): void {
    const inSkill = place.owners.length > 0;
    if (name === '.git' && (!inSkill || this.#options.isGitRoot(folder))) return;
    if (!inSkill && kind !== 'folder' && kind !== 'link' && !name.endsWith('.md')) return;
    const path = childOf(folder, name);
    if (this.#options.outputs.includes(path) || place.owners[0]?.overflows) return;

    let { despiteGit } = place;
    if (!despiteGit && this.#tree.isIgnored(path)) {
      for (const owner of place.owners) owner.ignored.push(relative(owner.folder, path));
      const isHosts = hostFolderOf(path) !== undefined;
      if (inSkill && leadsToHostFolder(path) && kind === 'folder')
        this.#walk(path, { ...place, owners: [], depth: place.depth + 1 });
      if (inSkill || !(isHosts || leadsToHostFolder(path))) return;
      despiteGit = isHosts;
    }
    // Hosts search a node_modules that lies among the skills, whoever put it there.
    const trackedOnly = place.trackedOnly || (name === 'node_modules' && (inSkill || !isInSkillsFolder(path)));
    const isOwn = !trackedOnly || (this.#options.index ?? this.#tree).isTracked?.(path) === true;
    if (kind === 'folder') {
      const seeking = place.seeking && isOwn && name !== '.git' && !this.#options.excludes(`${path}/`);
      if (inSkill || (seeking && !this.#walked.has(path)))
        this.#walk(path, {
          ...place,
          seeking,
          despiteGit,
          trackedOnly: trackedOnly && !this.#options.isGitRoot(path),
          depth: place.depth + 1,
        });
    } else if (inSkill) {
      this.#record(path, kind, place);
    } else if (isOwn && !this.#options.excludes(path)) {
      if (kind === 'link') this.#addLink(path, place.boundary);
      else this.#addIfLoose(path, kind, place.boundary);
    }
  }

  #record(path: string, kind: FileRef['kind'], place: Place): void {
    for (const owner of place.owners) {
      owner.overflows = owner.files.length >= LIMITS.filesPerSkill;
      if (!owner.overflows) owner.files.push({ path: relative(owner.folder, path), kind });
    }
  }

  #addLink(link: string, boundary: string): void {
    const destination = isForHosts(link) ? destinationOf(this.#tree, link) : link;
    if (isWithin(boundary, destination) && !isWithin(destination, link)) this.#noteGapsIn(destination, true);
    const meaning = classifyLink(this.#options, link, boundary);
    if (meaning === 'refused') this.#addPlaceholder(link, 'link', boundary);
    else if (meaning) this.#links.push(meaning);
  }

  #addIfLoose(path: string, kind: FileRef['kind'], boundary: string): void {
    if (isLooseSkill(this.#tree, this.#options.packages, path, boundary)) this.#addLoose(path, kind, boundary);
  }

  #addLoose(path: string, kind: FileRef['kind'], boundary: string): void {
    const entry = { path: nameOf(path), kind };
    this.#addLocation(path, parentOf(path), entry, 'loose', boundary).files.push(entry);
  }

  #addPlaceholder(path: string, form: 'link' | 'unreadable', boundary: string): void {
    const entry = { path: nameOf(path), kind: form === 'link' ? 'link' : 'folder' } as const;
    this.#addLocation(path, parentOf(path), entry, form, boundary).files.push(entry);
  }

  #addLocation(
    path: string,
    folder: string,
    entry: FileRef,
    form: SkillLocation['form'],
    boundary: string,
  ): SkillLocation {
    const location: SkillLocation = {
      path,
      folder,
      entry,
      form,
      boundary,
      files: [],
      ignored: [],
      overflows: false,
      outer: undefined,
      inner: [],
      aliases: [],
    };
    this.#locations.set(path, location);
    this.#options.onSkill?.(this.#locations.size);
    return location;
  }
}
