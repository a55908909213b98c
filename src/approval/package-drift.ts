import type { Disk } from '../fs/disk.ts';
import { resolveLinks, spellingOnDisk } from '../fs/tree.ts';
import { discover } from '../skills/discover.ts';
import { Packages } from '../skills/packages/packages.ts';
import { memoize } from '../util/memo.ts';
import { absolute, isWithin, relative } from '../util/paths.ts';
import { quote } from '../util/wording.ts';
import type { Lock, ManifestEntry } from './types.ts';
import { driftOfFile } from './verify-files.ts';
import { packagesOnDisk } from './verify-packages.ts';

/** For each of these skills, why a package around it is not as it was approved. Of an approved one, only the listed files are read. */
export function packageDriftOf(
  disk: Disk,
  base: string,
  lock: Lock,
  skills: readonly ManifestEntry[],
): (string | undefined)[] {
  const placeOf = ({ path }: ManifestEntry): string => absolute(base, path);
  const driftOf = memoize((entry: ManifestEntry): string | undefined => {
    for (const file of entry.files) {
      const path = absolute(placeOf(entry), file.path);
      const real = resolveLinks(disk, spellingOnDisk(disk, base, path) ?? path);
      const drift = real && isWithin(base, real) ? driftOfFile(disk, real, file)?.message : 'is gone';
      if (drift) return `${quote(file.path)} in its package ${quote(entry.name)} ${drift}.`;
    }
    return undefined;
  });

  const packages = new Packages(disk);
  const approved = lock.packages ?? [];
  const listed = new Set(approved.map(placeOf));
  const unlistedAround = memoize((skill: ManifestEntry): string[] =>
    packages.membershipOf(placeOf(skill), base).packageRoots.filter((root) => !listed.has(root.normalize())),
  );
  const members = skills.filter((skill) => unlistedAround(skill).length > 0);
  const options = { tree: disk, packages, outputs: [], excludes: () => false, isGitRoot: () => true };
  const targetAt = (path: string) => ({ path, boundary: base });
  const discovery = discover(members.map(placeOf).map(targetAt), options);
  const roots = new Set(members.flatMap(unlistedAround));
  const found =
    roots.size > 0
      ? packagesOnDisk(
          { disk, base, part: base, outputs: [] },
          { ...discovery, packageRoots: [...roots].map(targetAt) },
          { ...lock, packages: [] },
        )
      : [];
  const unapproved = new Set(found.map(({ root }) => root));

  return skills.map((skill) => {
    const root = unlistedAround(skill).find((each) => unapproved.has(each));
    if (root !== undefined) return `Its package, in ${quote(relative(base, root))}, is not approved.`;
    return approved
      .filter((entry) => isWithin(placeOf(entry), placeOf(skill)))
      .map(driftOf)
      .find(Boolean);
  });
}
