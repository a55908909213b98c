import { reasonOf } from '../errors.ts';
import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { LIMITS } from '../limits.ts';
import { childOf, isWithin, lineage, nameOf, parentOf, relative } from '../paths.ts';
import { bytewise } from '../wording.ts';
import { isLooseSkill, mayHoldLooseSkills } from './loose-skills.ts';
import type { Packages } from './packages.ts';
import type { FileRef, Site } from './site.ts';
import { type Alias, addAliases, classifyLink, isInSkillsFolder, mirroredSkill } from './skill-links.ts';
import { type Entry, entriesOf, skillFileIn, type Tree } from './tree.ts';

export interface Target {
  /** A real path, unless it is a link that must not be followed. */
  path: string;
  boundary: string;
}

export interface DiscoveryOptions {
  tree: Tree;
  packages: Packages;
  /** Whether the config leaves a path out. Folders are passed with a final slash. */
  excludes(path: string): boolean;
  /** Files that are never part of a skill, such as the lock that describes it. */
  outputs: readonly string[];
  /** Whether a `.git` is git's own, rather than something that lies in a skill under that name. */
  isGitRoot(folder: string): boolean;
  onSkill?(count: number): void;
}

export interface Discovery {
  sites: Site[];
  /** Folders that hold a package manifest, with the top of their tree. */
  packageRoots: Target[];
  skipped: { path: string; why: string }[];
}

interface Place {
  boundary: string;
  /** The skills that the walk is inside, outermost first. */
  owners: readonly Site[];
  /** Skills are sought here. False in what is walked only to list a skill's files. */
  seeking: boolean;
  /** The user named this ignored folder, or it is a host's own, so git's ignore rules are set aside. */
  despiteGit: boolean;
  depth: number;
}

export function discover(targets: readonly Target[], options: DiscoveryOptions): Discovery {
  const walker = new Walker(options);
  for (const target of targets) walker.addTarget(target);
  return walker.finish();
}

class Walker {
  readonly #options: DiscoveryOptions;
  readonly #tree: Tree;
  readonly #sites = new Map<string, Site>();
  readonly #walked = new Set<string>();
  readonly #links: Alias[] = [];
  readonly #found: Omit<Discovery, 'sites'> = { packageRoots: [], skipped: [] };

  constructor(options: DiscoveryOptions) {
    this.#options = options;
    this.#tree = options.tree;
  }

  addTarget({ path, boundary }: Target): void {
    const tree = this.#tree;
    const kind = tree.kindOf(path);
    const holdsSkill = (folder: string): boolean => skillFileIn(entriesOf(tree, folder)) !== undefined;
    if (kind === 'folder') {
      this.#walkFrom(path, boundary);
      if (
        this.#sites.has(path) ||
        [...this.#sites.keys(), ...this.#links.map(({ link }) => link)].some((found) => isWithin(path, found))
      )
        return;
    }
    const owner = lineage(parentOf(path), boundary).find(holdsSkill);
    if (owner !== undefined && path !== boundary) this.#walkFrom(owner, boundary);
    else if (kind === 'link') this.#addLink(path, boundary);
    else if (kind === 'file') this.#addIfLoose(path, 'file', boundary);
  }

  finish(): Discovery {
    // Following a link may find more links, which this loop then reaches too.
    for (const { real, boundary } of this.#links) {
      if (this.#tree.kindOf(real) === 'folder') this.#walkFrom(real, boundary);
      else this.#addLoose(real, 'file', boundary);
    }
    const sites = [...this.#sites.values()].sort((a, b) => bytewise(a.path, b.path));
    addAliases(sites, this.#links);
    return { ...this.#found, sites };
  }

  #walkFrom(folder: string, boundary: string): void {
    if (this.#walked.has(folder)) return;
    const despiteGit = folder !== boundary && this.#tree.isIgnored(folder);
    const known = new Set(this.#sites.keys());
    this.#walk(folder, { boundary, owners: [], seeking: true, despiteGit, depth: 0 });
    const outer = lineage(folder, boundary)
      .slice(1)
      .find((above) => skillFileIn(entriesOf(this.#tree, above)));
    if (outer === undefined) return;
    for (const site of this.#sites.values()) if (!known.has(site.path)) site.outer ??= outer;
  }

  #walk(folder: string, place: Place): void {
    if (place.seeking) this.#walked.add(folder);
    let entries: Entry[];
    try {
      if (place.depth > LIMITS.folderDepth) throw new Error(`it lies over ${LIMITS.folderDepth} folders deep`);
      entries = this.#tree.list(folder);
    } catch (error) {
      if (place.owners.length > 0) this.#record(folder, 'folder', place);
      else if (isInSkillsFolder(folder)) this.#addPlaceholder(folder, 'unreadable', place.boundary);
      else this.#found.skipped.push({ path: folder, why: `the folder cannot be read: ${reasonOf(error)}` });
      return;
    }
    if (entries.some(({ name }) => name === 'package.json' || name === '.claude-plugin')) {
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
    if (this.#options.excludes(file) || (entry.name !== 'SKILL.md' && !this.#isMeantAsSkill(folder))) return place;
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
    const site = this.#addSite(folder, folder, { path: entry.name, kind: entry.kind }, 'folder', place.boundary);
    const outer = place.owners.at(-1);
    site.outer = outer?.path;
    for (const owner of place.owners) owner.inner.push(folder);
    return { ...place, owners: [...place.owners, site], despiteGit: place.despiteGit || (ignored && !outer) };
  }

  /** A page called skill.md may just be about skills, or be a slash command of that name. */
  #isMeantAsSkill(folder: string): boolean {
    if (nameOf(parentOf(folder)) === 'skills') return true;
    return !/^(?:commands?|agents?|prompts?|docs?|references?|templates?)$/.test(nameOf(folder));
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
    if (kind === 'folder') {
      const seeking =
        place.seeking && name !== 'node_modules' && name !== '.git' && !this.#options.excludes(`${path}/`);
      if (inSkill || (seeking && !this.#walked.has(path)))
        this.#walk(path, { ...place, seeking, despiteGit, depth: place.depth + 1 });
    } else if (inSkill) {
      this.#record(path, kind, place);
    } else if (name !== 'node_modules' && !this.#options.excludes(path)) {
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
    const meaning = classifyLink(this.#options, link, boundary);
    if (meaning === 'refused') this.#addPlaceholder(link, 'link', boundary);
    else if (meaning) this.#links.push(meaning);
  }

  #addIfLoose(path: string, kind: FileRef['kind'], boundary: string): void {
    if (isLooseSkill(this.#tree, this.#options.packages, path, boundary)) this.#addLoose(path, kind, boundary);
  }

  #addLoose(path: string, kind: FileRef['kind'], boundary: string): void {
    const entry = { path: nameOf(path), kind };
    this.#addSite(path, parentOf(path), entry, 'loose', boundary).files.push(entry);
  }

  #addPlaceholder(path: string, form: 'link' | 'unreadable', boundary: string): void {
    const entry = { path: nameOf(path), kind: form === 'link' ? 'link' : 'folder' } as const;
    this.#addSite(path, parentOf(path), entry, form, boundary).files.push(entry);
  }

  #addSite(path: string, folder: string, entry: FileRef, form: Site['form'], boundary: string): Site {
    const site: Site = {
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
    this.#sites.set(path, site);
    this.#options.onSkill?.(this.#sites.size);
    return site;
  }
}
