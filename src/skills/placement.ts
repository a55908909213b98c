import type { Tree } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import { HOST_FOLDERS, HOSTS, type Host, REPOSITORY_HOSTS } from '../hosts/names.ts';
import { getOrCompute } from '../util/memo.ts';
import { childOf, isWithin, matcherFor, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { SkillLocation } from './location.ts';
import type { Packages } from './packages/packages.ts';
import { readContextFor, SourceFile } from './source-file.ts';

/** Which hosts a skill is judged for, and why those. */
export interface HostChoice {
  judged: readonly Host[];
  /** `named` by the user; `own`, because it lies in their folder or package; or every host that reads repositories. */
  basis: 'named' | 'own' | 'default';
}

/** What follows from where a skill lies. */
export interface Placement {
  hosts: HostChoice;
  /** The nearest skills folder or declared package root; else the folder above the skill. */
  skillsRoot: string;
  /** The folders from there down to the skill. */
  segments: string[];
  hostFolder: string | undefined;
  hiddenByIgnoreFile: boolean;
  /** It lies in a host's own folder or package, so it is used with its neighbours in place. */
  installedWhole: boolean;
  /** The folders of the packages that deliver it, nearest first. */
  packageRoots: string[];
}

const PI_IGNORE_FILES = ['.gitignore', '.ignore', '.fdignore'];

function isKnownToLack({ form, overflows, files, ignored }: SkillLocation, name: RegExp): boolean {
  return (
    form === 'folder' &&
    !overflows &&
    !files.some(({ path }) => name.test(path)) &&
    !ignored.some((path) => name.test(path))
  );
}

export class PlacementResolver {
  readonly #tree: Tree;
  readonly #packages: Packages;
  readonly #named: readonly Host[];
  readonly #ignoreFiles = new Map<string, (path: string) => boolean>();

  constructor(tree: Tree, packages: Packages, named: readonly Host[]) {
    this.#tree = tree;
    this.#packages = packages;
    this.#named = named;
  }

  place(location: SkillLocation): Placement {
    // On another thread than the walk's, this spares two lookups for each skill.
    if (isKnownToLack(location, /^(?:package\.json$|\.claude-plugin(?:\/|$))/))
      this.#packages.noteNoneIn(location.folder);
    const membership = this.#packages.membershipOf(location.path, location.boundary);
    const hostFolder = hostFolderOf(location.path);
    const above = selfAndAncestors(parentOf(location.path), location.boundary).filter((folder) =>
      isWithin(location.boundary, folder),
    );
    const declared = membership.declaredRoot === location.path ? parentOf(location.path) : membership.declaredRoot;
    const skillsRoot =
      above.find((folder) => nameOf(folder) === 'skills' || folder === declared || folder === hostFolder?.root) ??
      parentOf(location.path);
    const own = new Set(membership.hosts);
    for (const path of [location.path, ...location.aliases]) {
      for (const host of HOST_FOLDERS[hostFolderOf(path)?.key ?? ''] ?? []) own.add(host);
    }
    if (location.form === 'loose') own.add('pi');
    return {
      hosts: this.#choose(own),
      installedWhole: own.size > 0,
      packageRoots: membership.packageRoots,
      skillsRoot,
      segments:
        location.form === 'loose' && location.folder === skillsRoot
          ? []
          : relative(skillsRoot, location.form === 'loose' ? location.folder : location.path).split('/'),
      hostFolder: hostFolder?.key,
      hiddenByIgnoreFile: this.#isHidden(location, skillsRoot),
    };
  }

  #choose(own: ReadonlySet<Host>): HostChoice {
    if (this.#named.length > 0) return { judged: this.#named, basis: 'named' };
    if (own.size > 0) return { judged: HOSTS.filter((host) => own.has(host)), basis: 'own' };
    return { judged: REPOSITORY_HOSTS, basis: 'default' };
  }

  #isHidden(location: SkillLocation, skillsRoot: string): boolean {
    const entry = childOf(location.folder, location.entry.path);
    return selfAndAncestors(location.folder, skillsRoot).some((folder) => {
      if (!isWithin(location.boundary, folder)) return false;
      // The skill's own folder has been listed already, which spares three lookups for each skill.
      const isListed = location.form === 'folder' && folder === location.folder;
      if (isListed && !location.files.some(({ path }) => PI_IGNORE_FILES.includes(path))) return false;
      return getOrCompute(this.#ignoreFiles, folder, () => this.#readIgnoreFiles(folder))(relative(folder, entry));
    });
  }

  #readIgnoreFiles(folder: string): (path: string) => boolean {
    const patterns = PI_IGNORE_FILES.flatMap((name) => {
      const path = childOf(folder, name);
      if (this.#tree.kindOf(path) !== 'file') return [];
      return new SourceFile(readContextFor(this.#tree), name, path, 'file').text.split(/\r?\n/, 2_000);
    });
    return matcherFor(patterns);
  }
}
