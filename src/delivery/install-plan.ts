import { installedFilesOf, installedNameOf } from '../approval/install-record.ts';
import type { ShippedEntry } from '../approval/types.ts';
import { UsedDisk } from '../approval/used-disk.ts';
import { type Approval, approvalOf, filesOf } from '../approval/user-library/approval.ts';
import { locate } from '../approval/user-library/subject.ts';
import { driftOfFiles } from '../approval/verify-files.ts';
import { Disk } from '../fs/disk.ts';
import type { SkillLocation } from '../skills/location.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, childOf, isWithin } from '../util/paths.ts';

/** An approved skill that is ready to be copied. */
export interface Delivery {
  entry: ShippedEntry;
  location: SkillLocation;
  /** The approved packages in its folder. */
  packages: ShippedEntry[];
}

/** What one library has for a folder. */
export interface Offer {
  deliveries: Delivery[];
  /** Whether a copy that is not among the deliveries is of a skill that is still approved. */
  isStillApproved(installed: Approval): boolean;
  /** Where the library's own skills lie, which are never replaced or removed. */
  originals: string[];
}

/** What to do about one name in the folder. */
export interface Step {
  name: string;
  action: 'install' | 'update' | 'remove' | 'none' | 'refuse';
  delivery?: Delivery;
  /** Why it is refused, as the rest of a sentence about the copy. */
  why?: string;
  /** What the record says of the name, for this library, once the step is done. */
  recorded: Approval[];
}

function holds(path: string, installed: Approval): boolean {
  const files = filesOf(installed);
  const disk = new UsedDisk(
    path,
    files.map((file) => absolute(path, file.path)),
  );
  const { location } = disk.kindOf(path) === 'folder' ? locate(disk, path) : { location: undefined };
  return location !== undefined && driftOfFiles(disk, location, { files }).length === 0;
}

/** Works out the steps, and writes nothing. `from` is how the folder's `record` names this library. */
export function planInstall(
  folder: string,
  record: readonly Approval[],
  from: string,
  offer: Offer,
  force: boolean,
  onProgress?: () => void,
): Step[] {
  const disk = new Disk();
  const byName = groupBy(record, ({ name }) => name);
  const ownOf = (name: string): Approval[] => (byName.get(name) ?? []).filter((each) => each.from === from);
  const originals = offer.originals.filter((place) => isWithin(folder, place));
  const holdsOriginal = (path: string): boolean => originals.some((place) => isWithin(path, place));

  function whyTaken(name: string): string {
    if (disk.kindOf(childOf(folder, name)) === 'link') return 'is a symbolic link';
    if (ownOf(name).length > 0) return 'was edited after it was installed';
    const [other] = byName.get(name) ?? [];
    return other ? `was installed from ${other.from}` : 'was not installed by skill-lint';
  }

  const delivering = offer.deliveries.map((delivery): Step => {
    onProgress?.();
    const { entry, location } = delivery;
    const name = installedNameOf(entry) as string;
    const path = childOf(folder, name);
    const own = ownOf(name);
    const wanted = { ...approvalOf({ name, files: installedFilesOf(entry) }, entry.path), from };
    const step = { name, delivery, recorded: [wanted] };
    if (!disk.kindOf(path)) return { ...step, action: 'install' };
    if (location.path === path) return { ...step, action: 'none', recorded: [] };
    // What someone else put there stays theirs, so that revoking the skill here does not remove it.
    if (holds(path, wanted)) return { ...step, action: 'none', recorded: own.length > 0 || force ? [wanted] : [] };
    if (holdsOriginal(path)) return { name, action: 'refuse', why: 'is another skill of this library', recorded: [] };
    if (force || own.some((each) => holds(path, each))) return { ...step, action: 'update' };
    return { name, action: 'refuse', why: `${whyTaken(name)}. Pass --force to replace it`, recorded: own };
  });

  const delivered = new Set(delivering.map(({ name }) => name));
  const others = [...byName.keys()].flatMap((name): Step | [] => {
    const path = childOf(folder, name);
    const own = ownOf(name);
    if (own.length === 0 || delivered.has(name)) return [];
    if (!disk.kindOf(path) || holdsOriginal(path)) return { name, action: 'none', recorded: [] };
    if (own.some(offer.isStillApproved)) return [];
    if (force || own.some((each) => holds(path, each))) return { name, action: 'remove', recorded: [] };
    const why = `is no longer approved, and ${whyTaken(name)}. Pass --force to remove it`;
    return { name, action: 'refuse', why, recorded: own };
  });
  // Removals go first, for a disk on which a name and its new spelling are one.
  return [...others, ...delivering];
}
