import { Disk } from '../../fs/disk.ts';
import { placeOf, type SkillLocation } from '../../skills/location.ts';
import { reasonOf } from '../../util/errors.ts';
import { LIMITS } from '../../util/limits.ts';
import { once } from '../../util/memo.ts';
import { absolute, isWithin, nameOf, parentOf, relative } from '../../util/paths.ts';
import { listOf, quote } from '../../util/wording.ts';
import type { ManifestFile } from '../types.ts';
import { UsedDisk } from '../used-disk.ts';
import { driftOfFiles, type FileDrift } from '../verify-files.ts';
import { type Approval, filesOf } from './approval.ts';
import { libraryFile } from './file.ts';
import { locatePackage } from './package-check.ts';
import { openSources, type Settings, type Source } from './sources.ts';
import { locate, nameIn, type Resolved, resolveSubject, type Subject } from './subject.ts';

/** Whether a skill may be used now. Only `approved` says yes. */
export interface Judgement {
  /** `hidden` is approved, and put aside by the user. `unchecked` is a failure to find out. */
  state: 'approved' | 'hidden' | 'unapproved' | 'changed' | 'unchecked';
  /** What follows the skill's name in a sentence, such as "is not approved". It may quote names from the disk. */
  reason: string;
  /** The approval that it matches, or is nearest to. */
  approval?: Approval;
  drift: FileDrift[];
  /** The folder of the package, where it is a package that is at fault. */
  packageRoot?: string;
}

/** A hidden skill has its approved bytes, and so awaits nothing. */
export const isPending = ({ state }: { state: string }): boolean => state !== 'approved' && state !== 'hidden';

/** A skill or a package as it is on disk, when these files are the approved ones. */
type Reader = (files: ManifestFile[]) => { disk: UsedDisk; location: SkillLocation | undefined };

const UNAPPROVED: Judgement = { state: 'unapproved', reason: 'is not approved', drift: [] };
const APPROVED: Judgement = { state: 'approved', reason: 'is approved', drift: [] };
const NEW_DEPENDENCIES: FileDrift = {
  file: 'node_modules',
  kind: 'added',
  message: 'holds packages that nobody has approved',
};

const unchecked = (why: string): Judgement => ({
  state: 'unchecked',
  reason: `could not be checked: ${why.replace(/\.$/, '')}`,
  drift: [],
});

function describeDrift(drift: readonly FileDrift[]): string {
  const each = listOf(
    drift.map(({ file, message }) => `${quote(file)} ${message}`),
    4,
  );
  if (drift.every(({ kind }) => kind === 'mode')) return `differs from what was approved only in a mode: ${each}`;
  return `has changed since it was approved: ${each}`;
}

function compare(approval: Approval, read: Reader): Judgement {
  const files = filesOf(approval);
  const { disk, location } = read(files);
  if (!location) return unchecked('its files are gone');
  const drift = driftOfFiles(disk, location, { files });
  const dependencies = drift.length === 0 && disk.dependenciesDigest(location.ignored);
  if (dependencies && dependencies !== approval.dependencies) drift.push(NEW_DEPENDENCIES);
  if (drift.length > 0) return { state: 'changed', reason: describeDrift(drift), approval, drift };
  const failure = disk.removeBytecode(location.files.map((file) => placeOf(location, file)));
  return failure ? unchecked(failure) : { ...APPROVED, approval };
}

/** Answers whether a skill on disk may be used now. `verify --installed`, the Claude Code hook and the Pi extension all ask it. */
export class Guard {
  readonly #settings: Settings;
  readonly #sources: Source[];

  /** Goes by the library as it is now. `locks` count as if the user trusted them. Throws if any of these is damaged. */
  constructor(file = libraryFile(), locks: readonly string[] = []) {
    const { settings, sources } = openSources(file, locks);
    this.#settings = settings;
    this.#sources = sources;
  }

  /** Hashes the files again, and never throws. It deletes the bytecode of an approved skill, so that only its source can run. */
  judge(subject: Subject): Judgement {
    try {
      const resolved = resolveSubject(new Disk(), subject);
      const judgement = this.#judgeBytes(resolved);
      const putAside = judgement.state === 'approved' && this.#whyPutAside([resolved.path, absolute(subject.path)]);
      return putAside ? { ...judgement, state: 'hidden', reason: putAside } : judgement;
    } catch (error) {
      return unchecked(reasonOf(error));
    }
  }

  /** The hash of every approved Markdown file. A damaged lock adds none. */
  approvedPages(): Set<string> {
    const pages = this.#sources.flatMap((source) => {
      try {
        return source.all().flatMap(({ listing }) => listing.match(/^\w{64}(?= .*\.md$)/gim) ?? []);
      } catch {
        return [];
      }
    });
    return new Set(pages);
  }

  #whyPutAside(paths: readonly string[]): string | undefined {
    const { hidden, roots } = this.#settings;
    if (paths.some((path) => hidden.includes(path))) return 'is hidden in your library';
    const root = roots.find(({ path, enabled }) => !enabled && paths.some((each) => isWithin(path, each)));
    return root && `lies in the disabled root ${quote(root.path, 200)}`;
  }

  #judgeBytes({ path, page, packageRoots, base }: Resolved): Judgement {
    const disk = new UsedDisk(path);
    const folder = page === path ? parentOf(path) : path;
    const { location, inner } = page ? locate(disk, path) : { location: undefined, inner: [] };
    const name = once(() => nameIn(disk.read(page as string, LIMITS.textBytes).bytes, path));
    const read: Reader = (files) => {
      const kept = new UsedDisk(
        folder,
        files.map((file) => absolute(folder, file.path)),
      );
      // What looks like a leftover may have been approved, and is then listed too.
      return { disk: kept, location: location?.ignored.length === 0 ? location : locate(kept, path).location };
    };
    const own = page ? this.#best(path, name, false, read) : APPROVED;
    let covering: Judgement | undefined;
    for (const root of new Set([...packageRoots, ...inner])) {
      const judgement = this.#judgePackage(root, base, page === path ? undefined : location);
      if (judgement.state !== 'approved') {
        if (page !== path && own.state !== 'approved') return own;
        const reason = page ? `belongs to a package that ${judgement.reason}` : judgement.reason;
        return { ...judgement, reason, packageRoot: root };
      }
      // A plugin's commands are approved with the plugin.
      const files = judgement.approval && page === path ? filesOf(judgement.approval) : [];
      if (files.some((file) => file.path === relative(root, path).normalize())) covering = judgement;
    }
    return covering ?? own;
  }

  #judgePackage(root: string, base: string, member: SkillLocation | undefined): Judgement {
    const needed = once(() => locatePackage(root, base, member).location);
    const name = (): string => (needed()?.name ?? nameOf(root)).normalize();
    const judgement = this.#best(root, name, true, (files) => locatePackage(root, base, member, files));
    // A package with nothing beyond its skills needs no approval.
    return judgement.state === 'approved' || needed() ? judgement : APPROVED;
  }

  /** The first approval that matches, or else the nearest. */
  #best(path: string, name: () => string, isPackage: boolean, read: Reader): Judgement {
    let best = UNAPPROVED;
    for (const source of this.#sources) {
      try {
        for (const approval of source.about(path, name, isPackage)) {
          const judgement = compare(approval, read);
          if (judgement.state === 'approved') return judgement;
          if (best === UNAPPROVED || judgement.drift.length < best.drift.length) best = judgement;
        }
      } catch (error) {
        // One project's damaged lock must not take away what the others approve.
        if (best === UNAPPROVED) best = unchecked(reasonOf(error));
      }
    }
    return best;
  }
}
