import type { Gap } from '../fs/tree.ts';
import { Exclusions } from '../skills/exclusions.ts';
import { HostReach } from '../skills/host-reach.ts';
import type { SkillLocation } from '../skills/location.ts';
import type { Packages } from '../skills/packages/packages.ts';
import { absolute, childOf, isWithin, nameOf, selfAndAncestors } from '../util/paths.ts';
import type { Lock } from './types.ts';

/** Where a lock allows no skill that it does not list: in its roots, and wherever a host would load one. */
export class LockScope {
  readonly #base: string;
  readonly #roots: string[];
  readonly #exclusions: Exclusions;
  readonly #reach: HostReach;

  /** `base` is what the lock's paths start from. */
  constructor({ policy }: Lock, base: string, packages: Packages) {
    this.#base = base;
    this.#roots = policy.roots.map((root) => absolute(base, root));
    this.#exclusions = new Exclusions(base, policy.ignore, packages);
    this.#reach = new HostReach(packages, base, this.#roots);
  }

  hasSkill(location: SkillLocation): boolean {
    const file = childOf(location.folder, location.entry.path);
    // A link that is not ignored itself ships what it leads to.
    const aliases = location.aliases.filter((alias) => !this.#exclusions.has(alias));
    const files = this.#exclusions.has(file) ? [] : [file];
    if (files.length + aliases.length === 0) return false;
    const path = files.length > 0 ? location.path : (aliases[0] as string);
    return this.#isInRoots([...files, ...aliases]) || this.#reach.hasSkill({ ...location, path, aliases });
  }

  hasPackage(root: string): boolean {
    const isTakenIn = this.#isInRoots([root]) || this.#roots.some((each) => isWithin(root, each));
    return (isTakenIn || this.#reach.hasPackage(root)) && !this.#exclusions.hasPackage(root);
  }

  /** For a submodule that was not fetched. A root that is the whole project says nothing of where skills lie. */
  mayHaveSkillsInGap({ path, skill, isLinkedTo }: Gap): boolean {
    if (!this.mayHaveSkillsIn(path) && !isLinkedTo) return false;
    const isAmongSkills = selfAndAncestors(path, this.#base).some((above) => nameOf(above) === 'skills');
    const isInRoot = this.#roots.some((root) => root !== this.#base && isWithin(root, path));
    return Boolean(skill || isLinkedTo) || isAmongSkills || isInRoot || this.#reach.mayHaveSkillsIn(path);
  }

  /** For a folder whose content is not known. */
  mayHaveSkillsIn(folder: string): boolean {
    const isTakenIn = this.#isInRoots([folder]) || this.#reach.mayHaveSkillsIn(folder);
    return isTakenIn && !(this.#exclusions.has(`${folder}/`) && this.#exclusions.has(`${folder}/SKILL.md`));
  }

  #isInRoots(paths: readonly string[]): boolean {
    return this.#roots.some((root) => paths.some((path) => isWithin(root, path.normalize())));
  }
}
