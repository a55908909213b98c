import type { Tree } from '../fs/tree.ts';
import { hostFolderOf, leadsToHostFolder } from '../hosts/folders.ts';
import { getOrCompute } from '../util/memo.ts';
import { childOf, excluderFor, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import type { Bundle, Packages } from './packages/packages.ts';

type Matcher = (path: string) => boolean;

/**
 * What `ignore` leaves out of the lint and of `verify`. A pattern that was meant for one place must not hide what a later
 * change ships from another. So it never hides what a manifest lists, and where a host looks unasked, only if it names
 * that folder.
 */
export class Exclusions {
  readonly #root: string;
  readonly #patterns: readonly string[];
  readonly #tree: Tree;
  readonly #packages: Packages;
  readonly #matches: Matcher;
  readonly #byFolderName = new Map<string, Matcher>();
  readonly #bundles = new Map<string, Bundle[]>();

  /** The patterns start from `root`. */
  constructor(root: string, patterns: readonly string[], packages: Packages) {
    this.#root = root;
    this.#patterns = patterns;
    this.#tree = packages.tree;
    this.#packages = packages;
    this.#matches = excluderFor(root, patterns);
  }

  /** Folders are passed with a final slash. One on the way to something that ships is not left out. */
  has(path: string): boolean {
    if (!this.#matches(path)) return false;
    const place = path.replace(/\/(?:SKILL\.md)?$/, '');
    const leadsOn = (bundle: Bundle): boolean =>
      path.endsWith('/') &&
      [bundle.root, ...bundle.paths].some(
        (each) => isWithin(place, each) && !(each === bundle.home && this.#matchesByName(each, `${each}/`)),
      );
    const ships = (bundle: Bundle): boolean => {
      const claim = isWithin(bundle.root, place) ? bundle.claim(place) : undefined;
      if (!claim || claim.excluded || this.#liesInSkill(place, claim.root)) return false;
      const isTooDeep = bundle.host === 'claude-code' && parentOf(place) !== claim.root;
      return claim.root !== bundle.home || !(isTooDeep || this.#matchesByName(bundle.home, path));
    };
    return !this.#isHosts(place, path) && !this.#bundlesAt(place).some((bundle) => leadsOn(bundle) || ships(bundle));
  }

  hasPackage(root: string): boolean {
    if (!this.#matches(`${root}/`) || this.#isHosts(root, `${root}/`)) return false;
    return !this.#bundlesAt(parentOf(root)).some((bundle) => bundle.root === root);
  }

  /** A host's folder in something that is itself left out, such as a fixture, goes with it. */
  #isHosts(place: string, path: string): boolean {
    const fromRoot = (each: string): string => `/${relative(this.#root, each)}`;
    if (!hostFolderOf(fromRoot(place)) && !leadsToHostFolder(fromRoot(place))) return false;
    const top = selfAndAncestors(place, this.#root).findLast((each) => leadsToHostFolder(fromRoot(each))) ?? place;
    return !this.#matches(`${parentOf(top)}/`) && !this.#matchesByName(top, path) && !this.#liesInSkill(place, top);
  }

  /** Whether a pattern that spells out the folder's name matches the path. */
  #matchesByName(folder: string, path: string): boolean {
    const name = nameOf(folder);
    const naming = (pattern: string): boolean => pattern.startsWith('!') || pattern.split('/').includes(name);
    return getOrCompute(this.#byFolderName, name, () => excluderFor(this.#root, this.#patterns.filter(naming)))(path);
  }

  /** What lies in a skill is hashed with it. */
  #liesInSkill(place: string, top: string): boolean {
    const between = selfAndAncestors(place, top).slice(1, -1);
    return between.some((folder) => this.#tree.kindOf(childOf(folder, 'SKILL.md')));
  }

  /** The bundles of the packages, at or above a path, that are not left out themselves. */
  #bundlesAt(place: string): Bundle[] {
    return getOrCompute(this.#bundles, place, () => {
      const outer = place === this.#root || parentOf(place) === place ? [] : this.#bundlesAt(parentOf(place));
      const isOwn = this.#tree.kindOf(place) === 'folder' && !this.hasPackage(place);
      const own = isOwn ? this.#packages.in(place).flatMap((manifest) => this.#packages.bundlesOf(manifest)) : [];
      return own.length > 0 ? [...outer, ...own] : outer;
    });
  }
}
