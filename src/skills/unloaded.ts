import { resolveLinks } from '../fs/tree.ts';
import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { HOST_FOLDERS, type Host } from '../hosts/names.ts';
import { getOrCompute, groupBy, memoize, once } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { isAuxiliaryPath, isNamedLikeTemplate } from './folder-names.ts';
import type { SkillLocation } from './location.ts';
import { listedPathsOf, otherManifestsIn } from './packages/other-hosts.ts';
import type { Packages } from './packages/packages.ts';
import { readContextFor, SourceFile } from './source-file.ts';

export interface Reach {
  packages: Packages;
  /** The paths that the user named, or the config's roots. Their own names, and those above them, say nothing. */
  targets: readonly string[];
  hosts: readonly Host[];
  /** A lock or a manifest hands skills to hosts from wherever they lie. */
  isDelivered: boolean;
}

/** How many folders deep the `skills` installer looks in `skills`, and in a repository where it has found nothing. */
const INSTALLER_DEPTH = { skills: 3, fallback: 5 };
/** Once a skill is installed, these hosts load the skills inside it too. */
const LOOK_INSIDE: readonly Host[] = ['codex', 'opencode'];
/** These hosts look only at the top of their folders. */
const SHALLOW: readonly Host[] = ['claude-code', 'gemini'];

/**
 * Marks the fixtures, snapshots, archived copies, starter templates and build fragments. Two things must both hold:
 * nothing loads the skill where it lies, and something shows that nobody is meant to copy it to where it would be.
 * Where only the first holds, and the skill lies inside another or apart from the rest, it is marked as unfound.
 */
export function markUnloaded(locations: readonly SkillLocation[], reach: Reach): SkillLocation[] {
  const classifier = new UnloadedClassifier(locations, reach);
  return locations.map((location) => {
    const unloaded = classifier.kindOf(location);
    if (unloaded) return { ...location, unloaded };
    return classifier.isUnfound(location) ? { ...location, isUnfound: true } : location;
  });
}

class UnloadedClassifier {
  readonly #locations: readonly SkillLocation[];
  readonly #reach: Reach;
  readonly #targets: ReadonlySet<string>;
  readonly #listed = new Map<string, Record<'skills' | 'plugins', Set<string>>>();

  constructor(locations: readonly SkillLocation[], reach: Reach) {
    this.#locations = locations;
    this.#reach = reach;
    this.#targets = new Set(reach.targets.flatMap((path) => selfAndAncestors(path)));
  }

  kindOf(location: SkillLocation): SkillLocation['unloaded'] {
    const { path, form, outer } = location;
    if (form === 'link') return this.#isArchivedLink(location) ? 'sample' : undefined;
    if ((form !== 'folder' && form !== 'package') || this.#targets.has(path)) return undefined;
    const steps = this.#stepsTo(path);
    const isBlank =
      isNamedLikeTemplate(path) ||
      (steps.length === 2 && isNamedLikeTemplate(parentOf(path))) ||
      this.#hasBlankName(location);
    // A skill may be about tests, so its own name counts only inside another skill, or if skill-creator gave it.
    const isOwnNameSubject = outer === undefined && form === 'folder' && nameOf(path) !== 'skill-snapshot';
    const isAside = isAuxiliaryPath((isOwnNameSubject ? steps.slice(0, -1) : steps).join('/'));
    const isPart = this.#isPart(location);
    if (!(isBlank || isAside || isPart) || this.#reach.isDelivered || this.#isLoadedByHost(location)) return undefined;
    if (isBlank && !this.#isAmongSkills(location, isAside)) return 'template';
    // The installer passes over a page with no frontmatter.
    if (isPart && outer === undefined) return 'sample';
    return this.#isInstalled(location) ? undefined : 'sample';
  }

  isUnfound(location: SkillLocation): boolean {
    const { path, form, outer, boundary } = location;
    if (form !== 'folder' || this.#targets.has(path) || this.#reach.isDelivered) return false;
    if (outer === undefined) return this.#isStray(location) && this.#neighboursOf(location).length === 1;
    return outer !== boundary && !this.#isLoadedByHost(location) && !this.#isInstalled(location);
  }

  /** Whether it lies in no folder of skills and nothing finds it, in a library whose other skills are found. */
  #isStray(location: SkillLocation): boolean {
    const { path, boundary } = location;
    return !relative(boundary, path).includes('skills/') && !this.#isFound(location) && this.#findsAnyInPlainSight();
  }

  readonly #byFolder = once(() => groupBy(this.#locations, ({ path }) => parentOf(path)));

  /** It is among them itself. */
  #neighboursOf({ path }: SkillLocation): readonly SkillLocation[] {
    return this.#byFolder().get(parentOf(path)) ?? [];
  }

  /**
   * Whether a skill that is named like a blank lies where the library keeps its others, so that the name may be its subject.
   * The installer also lists a blank that stands alone at the top of a repository, and nobody picks that. Nor does
   * anybody pick the `template` that libraries copy from the first of them, a `_template` or a `template-skill`.
   */
  #isAmongSkills(location: SkillLocation, isAside: boolean): boolean {
    const { path, boundary, outer } = location;
    if (isNamedLikeTemplate(path) && (nameOf(path).startsWith('_') || nameOf(path).includes('skill'))) return false;
    if (parentOf(path) === boundary) return nameOf(path) !== 'template' && this.#hasSkillsAtTop();
    return (!isAside && nameOf(parentOf(path)) === 'skills') || (outer === undefined && isInPlainSight(location));
  }

  readonly #hasSkillsAtTop = once(() =>
    this.#locations.some(({ path, boundary }) => parentOf(path) === boundary && !isNamedLikeTemplate(path)),
  );

  /**
   * Whether it is a dead link in a copy of some project that lies in a hidden folder, such as a tool's record of a run.
   * Nobody starts a host there, and hosts search hidden folders only inside their own or where a manifest sends them.
   */
  #isArchivedLink(location: SkillLocation): boolean {
    const { path, aliases, boundary } = location;
    const root = hostFolderOf(path)?.root;
    if (root === undefined || this.#reach.isDelivered || aliases.length > 0) return false;
    const above = selfAndAncestors(root, boundary).filter((folder) => folder !== boundary);
    const hidden = above.filter((folder) => nameOf(folder).startsWith('.')).slice(1);
    return (
      hidden.some((folder) => !this.#targets.has(folder)) &&
      !hidden.some((folder) => leadsToHostFolder(folder) || hostFolderOf(folder)) &&
      !selfAndAncestors(path, boundary).some(
        (folder) => nameOf(folder) === 'skills' && folder !== root && folder !== path,
      ) &&
      resolveLinks(this.#reach.packages.tree, path) === undefined &&
      !this.#isInManifest(location)
    );
  }

  /** The folders down to a path, from the nearest one that the user named. */
  #stepsTo(path: string): string[] {
    const top = selfAndAncestors(path).find((above) => this.#targets.has(above)) ?? path;
    return relative(top, path).split('/');
  }

  /** Whether its name is a slot for a generator to fill in. This costs a read, so only skills in odd places are asked. */
  #hasBlankName(location: SkillLocation): boolean {
    const isOdd = location.form === 'folder' && !location.path.includes('/skills/') && !isInPlainSight(location);
    return isOdd && /^name:.{0,80}\{\{/m.test(this.#textOf(location).slice(0, 200));
  }

  /**
   * Whether the file is only a page. It is a skill.md inside a skill, a stray among no true skills, or it has no frontmatter
   * and is a chapter of a skill, a guide above a folder of them, or the source or the remains of a namesake that is in use.
   */
  #isPart(location: SkillLocation): boolean {
    const { path, form, entry, outer, inner, boundary } = location;
    if (form !== 'folder') return false;
    const isAmongSkills = nameOf(parentOf(path)) === 'skills';
    if (outer !== undefined && entry.path !== 'SKILL.md' && !isAmongSkills) return true;
    if (outer === undefined && this.#isStray(location) && !this.#hasTrueSkills(this.#neighboursOf(location)))
      return true;
    const isChapter = outer !== undefined && outer !== boundary;
    const isGuide = !isAmongSkills && inner.some((each) => parentOf(each) === childOf(path, 'skills'));
    if (isChapter || isGuide) return !this.#hasFrontmatter(location);
    const namesakes = (this.#inSkillsFolders().get(nameOf(path)) ?? []).filter((each) => each !== location);
    if (namesakes.length === 0 || (isAmongSkills && this.#isFound(location))) return false;
    return !this.#hasFrontmatter(location) && namesakes.some((each) => this.#isFound(each));
  }

  readonly #hasTrueSkills = memoize((locations: readonly SkillLocation[]) =>
    locations.some((each) => each.entry.path === 'SKILL.md' && this.#hasFrontmatter(each)),
  );

  #hasFrontmatter(location: SkillLocation): boolean {
    return this.#textOf(location).trimStart().startsWith('---');
  }

  readonly #inSkillsFolders = once(() =>
    groupBy(
      this.#locations.filter(({ path }) => nameOf(parentOf(path)) === 'skills'),
      ({ path }) => nameOf(path),
    ),
  );

  #textOf({ path, entry }: SkillLocation): string {
    const context = readContextFor(this.#reach.packages.tree);
    return new SourceFile(context, entry.path, childOf(path, entry.path), entry.kind).text;
  }

  #isFound(location: SkillLocation): boolean {
    return isInPlainSight(location) || this.#isLoadedByHost(location);
  }

  #isLoadedByHost(location: SkillLocation): boolean {
    const { path, aliases, outer } = location;
    const isReadAt = (place: string): boolean => {
      const folder = hostFolderOf(place);
      if (!folder) return place !== path && outer === undefined;
      // Nobody starts a host in a fixture.
      if (place === path && this.#stepsTo(folder.root).includes('fixtures')) return false;
      const hosts = HOST_FOLDERS[folder.key] ?? [];
      const isInside = outer !== undefined && (place !== path || isWithin(folder.root, outer));
      if (hosts.length === 0 || place === folder.root || parentOf(place) === folder.root) return true;
      return hosts.some((host) => (isInside ? LOOK_INSIDE.includes(host) : !SHALLOW.includes(host)));
    };
    return [path, ...aliases].some(isReadAt) || this.#isInManifest(location);
  }

  #isInManifest(location: SkillLocation): boolean {
    const { path, boundary } = location;
    return (
      this.#isClaimed(location) ||
      selfAndAncestors(path, boundary).some((root) => this.#isInUse(root) && this.#isListedIn(root, location))
    );
  }

  /** A manifest in a fixture is a fixture too. */
  #isInUse(root: string): boolean {
    return this.#targets.has(root) || !isAuxiliaryPath(this.#stepsTo(root).join('/'));
  }

  /** Neither host looks inside a skill, and Claude Code looks only one folder down. */
  #isClaimed({ path, boundary, outer }: SkillLocation): boolean {
    return this.#reach.packages.claimsOn(path, boundary).some(({ bundle, root, excluded }) => {
      const isBelow = (bundle.host === 'pi' || root === parentOf(path)) && !(outer && isWithin(root, outer));
      return (root === path || isBelow) && !excluded && this.#isInUse(bundle.manifest.root);
    });
  }

  /** Whether a marketplace in `root` lists the package, or a manifest of another host leads to the skill. */
  #isListedIn(root: string, { path, form, entry, outer }: SkillLocation): boolean {
    const { packages } = this.#reach;
    const { skills, plugins } = getOrCompute(this.#listed, root, () => {
      const listed = otherManifestsIn(packages.tree, root).flatMap(listedPathsOf);
      const pathsOf = (wanted: string): string[] =>
        listed.flatMap(({ key, path }) => (key === wanted ? absolute(root, path) : []));
      const bundles = packages.in(root).flatMap((manifest) => packages.bundlesOf(manifest));
      return {
        skills: new Set([...pathsOf('skills'), ...pathsOf('source').map((each) => childOf(each, 'skills'))]),
        plugins: new Set([...pathsOf('source'), ...bundles.map((bundle) => bundle.root)]),
      };
    });
    if (form === 'package') return plugins.has(path);
    // Codex and Cursor search a skills folder to any depth, but whoever lists a skill does not mean the fixtures in it.
    const isMeant = (listed: string): boolean => skills.has(listed) && !(outer && isWithin(listed, outer));
    return (form === 'link' || entry.path === 'SKILL.md') && selfAndAncestors(path, root).some(isMeant);
  }

  /** Whether installing the repository's skills would bring this one to a host. */
  #isInstalled(location: SkillLocation): boolean {
    const { path, outer, form, entry, boundary } = location;
    if (form === 'package' || entry.path !== 'SKILL.md') return false;
    if (outer !== undefined) return this.#reach.hosts.some((host) => LOOK_INSIDE.includes(host));
    const depth = relative(boundary, path).split('/').length;
    return isInPlainSight(location) || (depth <= INSTALLER_DEPTH.fallback && !this.#findsAnyInPlainSight());
  }

  readonly #findsAnyInPlainSight = once(() => this.#locations.some((location) => this.#isFound(location)));
}

/** Whether the installer's first search finds the skill. */
function isInPlainSight({ path, boundary }: SkillLocation): boolean {
  const depth = relative(boundary, path).split('/').length;
  return depth === 1 || (isWithin(childOf(boundary, 'skills'), path) && depth <= 1 + INSTALLER_DEPTH.skills);
}
