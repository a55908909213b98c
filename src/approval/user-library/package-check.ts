import { Disk } from '../../fs/disk.ts';
import type { SkillLocation } from '../../skills/location.ts';
import { Packages } from '../../skills/packages/packages.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../../util/paths.ts';
import type { ManifestEntry, ManifestFile } from '../types.ts';
import { UsedDisk } from '../used-disk.ts';
import { packagesOnDisk } from '../verify-packages.ts';

/** A package's view of the disk. Its skills are judged on their own, so they are passed over without being listed. */
class PackageDisk extends UsedDisk {
  readonly #root: string;
  readonly #packages = new Packages(new Disk());

  constructor(root: string, approvedFiles: readonly string[] = []) {
    super(root, approvedFiles);
    this.#root = root;
  }

  /** What npm installs in a package is judged as `verify` judges it. */
  override isDependency(): boolean {
    return false;
  }

  protected override isLeftOver(path: string): boolean {
    return super.isLeftOver(path) || selfAndAncestors(path, this.#root).some((folder) => this.#isSkill(folder));
  }

  #isSkill(folder: string): boolean {
    if (isWithin(folder, this.#root) || !this.kindOf(childOf(folder, 'SKILL.md'))) return false;
    return nameOf(parentOf(folder)) === 'skills' || this.#packages.claimsOn(folder, this.#root).length > 0;
  }
}

/** The files that the package in `root` has on disk, or nothing if it needs no approval and has none. */
export function locatePackage(
  root: string,
  base: string,
  member: SkillLocation | undefined,
  approved?: ManifestFile[],
): { disk: UsedDisk; location: SkillLocation | undefined } {
  const disk = new PackageDisk(
    root,
    approved?.map(({ path }) => absolute(root, path)),
  );
  const top = isWithin(base, root) ? base : root;
  const packages = approved ? [{ path: relative(top, root), files: approved, package: true } as ManifestEntry] : [];
  const discovery = {
    locations: member ? [member] : [],
    packageRoots: [{ path: root, boundary: top }],
    skipped: [],
    gaps: [],
    policyFiles: [],
  };
  const lock = { version: 2 as const, policy: { roots: ['.'], ignore: [] }, skills: [], packages };
  const found = packagesOnDisk({ disk, base: top, part: root, outputs: [] }, discovery, lock);
  return { disk, location: found.find((each) => each.root === root)?.location };
}
