import type { Disk } from '../fs/disk.ts';
import { WorkTree } from '../fs/work-tree.ts';
import type { Discovery } from '../skills/discover.ts';
import { placeOf, type SkillLocation } from '../skills/location.ts';
import { type Components, componentsOf } from '../skills/packages/components.ts';
import { packageLocationOf } from '../skills/packages/coverage.ts';
import { Packages } from '../skills/packages/packages.ts';
import { reachesOf } from '../skills/packages/reach.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, isWithin } from '../util/paths.ts';
import { leftoverTest } from './leftovers.ts';
import { LockScope } from './lock-scope.ts';
import type { Lock, ManifestEntry } from './types.ts';

interface PackageOnDisk {
  root: string;
  /** Absent where nothing of an approved package is left. */
  location: SkillLocation | undefined;
  entry: ManifestEntry | undefined;
}

interface Place {
  disk: Disk;
  base: string;
  part: string;
  outputs: readonly string[];
}

/** The packages in and around `part` that are approved or need to be, each with the files that it has on disk. */
export function packagesOnDisk(place: Place, discovery: Discovery, lock: Lock): PackageOnDisk[] {
  // Each package is found through the folder that holds them all.
  const forget = place.disk.keepListings();
  try {
    return packagesIn(place, discovery, lock);
  } finally {
    forget();
  }
}

function packagesIn(
  { disk, base, part, outputs }: Place,
  { locations, packageRoots }: Discovery,
  lock: Lock,
): PackageOnDisk[] {
  const packages = new Packages(disk);
  const lockScope = new LockScope(lock, base, packages);
  const git = new WorkTree([base]);
  const overlaps = (one: string, other: string): boolean => isWithin(one, other) || isWithin(other, one);
  const folders = [part, ...packageRoots.map(({ path }) => path)];
  const manifests = [...new Set(folders.flatMap((folder) => packages.definersAbove(folder, base)))];
  const found = componentsOf(manifests, packages);
  const components = new Map(found.map((each) => [each.root.normalize(), each]));
  const approved = new Map(lock.packages?.map((entry) => [absolute(base, entry.path).normalize(), entry]));

  const members = groupBy(
    components.size > 0 ? locations : [],
    ({ path }) => packages.membershipOf(path, base).packageRoots[0],
  );
  const skills = new Set([
    ...locations.map(({ path }) => path),
    ...lock.skills.map(({ path }) => absolute(base, path)),
  ]);
  return [...new Set([...components.keys(), ...approved.keys()])].flatMap((key): PackageOnDisk | [] => {
    const entry = approved.get(key);
    const bare: Components = { root: key, name: '', manifests: [], paths: [], pageFolders: [], hasBehavior: true };
    const own = components.get(key) ?? bare;
    const { root } = own;
    if (!overlaps(part, root) || (!entry && !lockScope.hasPackage(root))) return [];
    const reached = (members.get(root) ?? []).flatMap((location) => {
      const reading = readContextFor(disk);
      return reachesOf(
        location,
        location.files.map((file) => new SourceFile(reading, file.path, placeOf(location, file), file.kind)),
        root,
      );
    });
    const kept = entry?.files.map(({ path }) => absolute(root, path));
    const isLeftover = leftoverTest(git, kept ?? []);
    const location = packageLocationOf({ ...own, hasBehavior: own.hasBehavior || entry !== undefined }, reached, {
      tree: disk,
      base,
      skills,
      kept,
      excludes: (path, isSwept) => outputs.includes(path) || isLeftover(path, isSwept),
    });
    return location || entry ? { root, location, entry } : [];
  });
}
