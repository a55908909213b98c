import type { Tree } from '../fs/tree.ts';
import { hostFolderOf } from '../hosts/folders.ts';
import type { Discovery } from '../skills/discover.ts';
import type { SkillLocation } from '../skills/location.ts';
import { Packages } from '../skills/packages/packages.ts';
import { SkillLintError } from '../util/errors.ts';
import { getOrCompute, groupBy, once } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, selfAndAncestors } from '../util/paths.ts';
import { installedFilesOf, installedNameOf, readInstallRecord } from './install-record.ts';
import type { Lock, ManifestFile } from './types.ts';
import { type Approval, filesOf } from './user-library/approval.ts';
import { driftOfFiles } from './verify-files.ts';

/** A skill in a host's folder that is no skill of its own. */
export interface Copy {
  location: SkillLocation;
  /** The approved skill whose name and bytes it has. Absent where it is as `install` left it, and the lock has moved on. */
  original: string | undefined;
}

export type DiscoveryWithCopies = Discovery & { copies?: Copy[] };

/** What using a skill leaves in it. In a host's folder it is listed even where git ignores it. */
const LEFT_BY_USE = /(?:^|\/)(?:\.DS_Store$|__pycache__\/|node_modules\/)/;

function hasFiles(tree: Tree, location: SkillLocation, files: ManifestFile[]): boolean {
  const approved = new Set(files.map(({ path }) => path));
  const shipped = location.files.filter(
    ({ path }) => approved.has(path) || !(LEFT_BY_USE.test(path) && tree.isIgnored(childOf(location.folder, path))),
  );
  return driftOfFiles(tree, { ...location, files: shipped }, { files }).length === 0;
}

/** Takes the copies out of a discovery, with the skills and packages inside them. The lock's paths start from `base`. */
export function separateCopies(
  tree: Tree,
  discovery: DiscoveryWithCopies,
  lock: Lock,
  base: string,
): DiscoveryWithCopies {
  const listed = once(() => new Set(lock.skills.map(({ path }) => absolute(base, path))));
  const byName = once(() => groupBy(lock.skills, installedNameOf));
  const packages = new Packages(tree);
  const records = new Map<string, Map<string, Approval[]>>();

  function wasInstalled(location: SkillLocation): boolean {
    const folder = parentOf(location.path);
    try {
      const record = getOrCompute(records, folder, () => groupBy(readInstallRecord(tree, folder), ({ name }) => name));
      return (record.get(nameOf(location.path)) ?? []).some((each) => hasFiles(tree, location, filesOf(each)));
    } catch (error) {
      // Without its record, a copy is an unapproved skill like any other.
      if (error instanceof SkillLintError) return false;
      throw error;
    }
  }

  const copies = discovery.locations.flatMap((location): Copy | [] => {
    const { path, form, outer } = location;
    const isInHostFolder = form === 'folder' && !outer && isWithin(base, hostFolderOf(path)?.root ?? '');
    if (!isInHostFolder || listed().has(path.normalize())) return [];
    // In a package, the same bytes reach other files, which that package's approval must cover.
    if (packages.membershipOf(path, base).packageRoots.some((root) => root !== path)) return [];
    const same = byName()
      .get(nameOf(path).normalize())
      ?.filter((entry) => hasFiles(tree, location, installedFilesOf(entry)));
    const original = same
      ?.map((entry) => ({ entry, place: absolute(base, entry.path) }))
      .find(({ entry, place }) => tree.kindOf(entry.loose ? place : childOf(place, 'SKILL.md')))?.place;
    return original !== undefined || wasInstalled(location) ? { location, original } : [];
  });
  if (copies.length === 0) return discovery;
  const places = new Set(copies.map(({ location }) => location.path));
  const isOwn = ({ path }: { path: string }): boolean => !selfAndAncestors(path, base).some((each) => places.has(each));
  return {
    ...discovery,
    locations: discovery.locations.filter(isOwn),
    packageRoots: discovery.packageRoots.filter(isOwn),
    copies: [...(discovery.copies ?? []), ...copies],
  };
}
