import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { isWithin, relative } from '../util/paths.ts';
import type { SkillLocation } from './location.ts';
import type { Bundle, Packages } from './packages/packages.ts';

/** What a host loads from a project wherever its `roots` point: its own folders, and what the manifests declare. */
export class HostReach {
  /** The packages that a manifest at or above one of the roots defines. */
  readonly #bundles: readonly Bundle[];
  readonly #top: string;

  /** `top` is the project's folder. No manifest above `boundary` is read. */
  constructor(packages: Packages, top: string, roots: readonly string[], boundary = top) {
    const manifests = new Set(
      roots.filter((root) => isWithin(boundary, root)).flatMap((root) => packages.above(root, boundary)),
    );
    this.#bundles = [...manifests].flatMap((manifest) => packages.bundlesOf(manifest));
    this.#top = top;
  }

  hasSkill({ path, aliases }: SkillLocation): boolean {
    const isDeclared = this.#bundles.some((bundle) => isWithin(bundle.root, path) && bundle.claim(path));
    // An installer that finds a SKILL.md at the top takes it, and looks no further.
    return isDeclared || path === this.#top || [path, ...aliases].some((each) => this.#isHosts(each));
  }

  hasPackage(root: string): boolean {
    return this.#isHosts(root) || this.#bundles.some((bundle) => bundle.root === root);
  }

  /** Whether a host would look for skills in a folder whose content is not known. */
  mayHaveSkillsIn(folder: string): boolean {
    const overlaps = (path: string): boolean => isWithin(path, folder) || isWithin(folder, path);
    return this.#isHosts(folder) || this.#bundles.some(({ paths }) => [...paths].some(overlaps));
  }

  #isHosts(path: string): boolean {
    const fromTop = `/${relative(this.#top, path)}`;
    return hostFolderOf(fromTop) !== undefined || leadsToHostFolder(fromTop);
  }
}
