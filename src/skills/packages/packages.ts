import type { Tree } from '../../fs/tree.ts';
import type { Host } from '../../hosts/names.ts';
import { getOrCompute, RecentMap } from '../../util/memo.ts';
import { childOf, isWithin, parentOf, selfAndAncestors } from '../../util/paths.ts';
import type { Bundle, Claim, PackageFile } from './bundle.ts';
import { claudeBundles } from './claude.ts';
import { type Manifests, NO_MANIFESTS, readManifests } from './manifests.ts';
import { piBundles } from './pi.ts';

export { parseObject } from './manifests.ts';
export type { Bundle, Claim, PackageFile };

/** What the packages around a skill say about it. */
interface Membership {
  /** The hosts whose own package it is in, perhaps with repeats. */
  hosts: Host[];
  /** The nearest folder that a manifest declares as holding skills. */
  declaredRoot: string | undefined;
  /** The folders of the packages and marketplaces that deliver it, nearest first. */
  packageRoots: string[];
}

/** A manifest's bundles, by the paths that they name, so that a long list costs each skill no more than a short one. */
interface Index {
  bundles: Bundle[];
  byPath: Map<string, Bundle[]>;
  roots: Set<string>;
}

/** More plugins than this on one path say nothing new, and would cost each of its skills more. */
const MOST_SHARERS = 10;

/** Finds and reads the package manifests in a tree, each once. */
export class Packages {
  readonly tree: Tree;
  readonly #byFolder = new Map<string, Manifests>();
  /** Manifests are told apart by identity, so only the folders that have none may be forgotten. */
  readonly #withoutManifests = new RecentMap<string, Manifests>();
  readonly #implied = new Map<string, readonly PackageFile[]>();
  readonly #above = new Map<string, Map<string, readonly PackageFile[]>>();
  readonly #indexes = new Map<PackageFile, Index>();
  readonly #claims = new RecentMap<string, Claim[]>();
  readonly #claimants = new Map<readonly PackageFile[], PackageFile[]>();
  readonly #piPackages = new Map<readonly PackageFile[], Bundle[]>();

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /** Lets a walk that has listed a folder spare us the lookups. */
  noteNoneIn(folder: string): void {
    this.#withoutManifests.set(folder, NO_MANIFESTS);
  }

  in(root: string): PackageFile[] {
    return this.#manifestsIn(root).known;
  }

  #manifestsIn(root: string): Manifests {
    return this.#withoutManifests.get(root) ?? getOrCompute(this.#byFolder, root, () => readManifests(this.tree, root));
  }

  #impliedAbove(folder: string, boundary: string): readonly PackageFile[] {
    const parent = parentOf(folder);
    const own = this.#manifestsIn(folder).implied;
    if (folder === boundary || parent === folder) return own;
    return [
      ...own,
      ...getOrCompute(this.#implied, `${parent}\0${boundary}`, () => this.#impliedAbove(parent, boundary)),
    ];
  }

  /** All that makes a package to approve of a folder, or of one above it. */
  definersAbove(folder: string, boundary: string): PackageFile[] {
    return [...this.#impliedAbove(folder, boundary), ...this.above(folder, boundary)];
  }

  /** Nearest first. */
  above(folder: string, boundary: string): readonly PackageFile[] {
    const parent = parentOf(folder);
    const own = this.in(folder);
    if (folder === boundary || parent === folder) return own;
    const known = getOrCompute(this.#above, boundary, () => new Map());
    const outer: readonly PackageFile[] = getOrCompute(known, parent, () => this.above(parent, boundary));
    return own.length === 0 ? outer : [...own, ...outer];
  }

  /** The packages and plugins that a manifest defines. */
  bundlesOf(manifest: PackageFile): readonly Bundle[] {
    return this.#indexOf(manifest).bundles;
  }

  /** Whether a marketplace lists this plugin. It is installed from there, so that entry decides what it loads. */
  isSuperseded({ kind, root }: PackageFile, boundary: string): boolean {
    const listsIt = (each: PackageFile): boolean => each.kind === 'marketplace' && this.#indexOf(each).roots.has(root);
    return kind === 'plugin' && this.above(root, boundary).some(listsIt);
  }

  /** The bundles that take in the skill at `path`, which is its folder or, if it is loose, its file. */
  claimsOn(path: string, boundary: string): Claim[] {
    return getOrCompute(this.#claims, path, () => {
      return this.#claimantsAbove(path.endsWith('.md') ? parentOf(path) : path, boundary).flatMap((manifest) => {
        const { bundles, byPath } = this.#indexOf(manifest);
        const near =
          manifest.kind === 'npm'
            ? bundles
            : selfAndAncestors(path, manifest.root).flatMap((each) => byPath.get(each) ?? []);
        return [...new Set(near)].flatMap((bundle) => bundle.claim(path) ?? []);
      });
    });
  }

  /** The manifests that can load skills. Skills side by side have the very same list above them. */
  #claimantsAbove(folder: string, boundary: string): PackageFile[] {
    const manifests = this.above(folder, boundary);
    return getOrCompute(this.#claimants, manifests, () =>
      manifests.filter((each) => this.bundlesOf(each).length > 0 && !this.isSuperseded(each, boundary)),
    );
  }

  membershipOf(path: string, boundary: string): Membership {
    const claims = this.claimsOn(path, boundary);
    const hosts: Host[] = [];
    let declaredRoot: string | undefined;
    for (const { bundle, excluded, root } of claims) {
      if (!excluded) hosts.push(bundle.host);
      if (root.length > (declaredRoot?.length ?? -1)) declaredRoot = root;
    }
    // A skill that its manifest forgot is still meant for that host.
    if (claims.every(({ bundle }) => bundle.host !== 'pi')) {
      if (this.piPackagesAbove(path, boundary).some(({ home }) => isWithin(home, path))) hosts.push('pi');
    }
    const isPlugin = !path.endsWith('.md') && this.in(path).some(({ kind }) => kind === 'plugin');
    const roots = claims.flatMap(({ bundle, excluded }) => (excluded ? [] : [bundle.root, bundle.manifest.root]));
    for (const { root } of path.endsWith('.md') ? [] : this.#impliedAbove(path, boundary))
      if (root === path || isWithin(childOf(root, 'skills'), path)) roots.push(root);
    const packageRoots = [...new Set(isPlugin ? [path, ...roots] : roots)].sort((a, b) => b.length - a.length);
    return { hosts, declaredRoot, packageRoots };
  }

  piPackagesAbove(path: string, boundary: string): Bundle[] {
    const manifests = this.above(path, boundary);
    return getOrCompute(this.#piPackages, manifests, () =>
      manifests.flatMap((manifest) => (manifest.kind === 'npm' ? this.bundlesOf(manifest) : [])),
    );
  }

  #indexOf(manifest: PackageFile): Index {
    return getOrCompute(this.#indexes, manifest, () => {
      const pluginIn = (root: string): PackageFile | undefined => this.in(root).find(({ kind }) => kind === 'plugin');
      const bundles =
        manifest.kind === 'npm' ? piBundles(manifest, this.tree) : claudeBundles(manifest, this.tree, pluginIn);
      const byPath = new Map<string, Bundle[]>();
      for (const bundle of bundles) {
        for (const path of bundle.paths) {
          const sharers = getOrCompute(byPath, path, (): Bundle[] => []);
          if (sharers.length < MOST_SHARERS) sharers.push(bundle);
        }
      }
      return { bundles, byPath, roots: new Set(bundles.map(({ root }) => root)) };
    });
  }
}
