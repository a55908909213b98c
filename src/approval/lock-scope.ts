import { HostReach } from '../skills/host-reach.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { absolute, childOf, isWithin, matcherFor, relative } from '../util/paths.ts';
import type { Lock } from './types.ts';

/** Where a lock allows no skill that it does not list: in its roots, and wherever a host would load one. */
export class LockScope {
  readonly #base: string;
  readonly #roots: string[];
  readonly #ignores: (path: string) => boolean;
  readonly #reach: HostReach;

  /** `base` is what the lock's paths start from. */
  constructor({ policy }: Lock, base: string, packages: Packages) {
    this.#base = base;
    this.#roots = policy.roots.map((root) => absolute(base, root));
    this.#ignores = matcherFor(policy.ignore);
    this.#reach = new HostReach(packages, base, this.#roots);
  }

  hasSkill(location: SkillLocation): boolean {
    const file = childOf(location.folder, location.entry.path);
    const isTakenIn = this.#isInRoots([file, ...location.aliases]) || this.#reach.hasSkill(location);
    return isTakenIn && !this.#ignores(relative(this.#base, file));
  }

  /** For a folder whose content is not known. */
  mayHaveSkillsIn(folder: string): boolean {
    const isTakenIn = this.#isInRoots([folder]) || this.#reach.mayHaveSkillsIn(folder);
    return isTakenIn && !this.#ignores(relative(this.#base, `${folder}/SKILL.md`));
  }

  #isInRoots(paths: readonly string[]): boolean {
    return this.#roots.some((root) => paths.some((path) => isWithin(root, path.normalize())));
  }
}
