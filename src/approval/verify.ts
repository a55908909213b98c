import { posix } from 'node:path';
import { findConfig, mayHoldPolicy } from '../config/locate.ts';
import { Disk, realPath } from '../fs/disk.ts';
import { GAP_WORDS } from '../fs/gaps.ts';
import { type Gap, resolveLinks, spellingOnDisk } from '../fs/tree.ts';
import { WorkTree } from '../fs/work-tree.ts';
import { type Discovery, discover } from '../skills/discover.ts';
import type { SkillLocation } from '../skills/location.ts';
import { componentsOf } from '../skills/packages/components.ts';
import { Packages } from '../skills/packages/packages.ts';
import { readContextFor, SourceFile } from '../skills/source-file.ts';
import { headerOf } from '../syntax/frontmatter.ts';
import { SkillLintError } from '../util/errors.ts';
import { LOCK_NAME } from '../util/file-names.ts';
import { groupBy } from '../util/memo.ts';
import { absolute, childOf, isWithin, nameOf, parentOf, relative, selfAndAncestors } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { type DiscoveryWithCopies, separateCopies } from './copies.ts';
import { installedFilesOf } from './install-record.ts';
import { readLock } from './lock.ts';
import { LockScope } from './lock-scope.ts';
import type { Lock, ManifestEntry } from './types.ts';
import { isDesktopLitter } from './used-disk.ts';
import { locate } from './user-library/subject.ts';
import { driftOfFiles, type FileDrift } from './verify-files.ts';
import { packagesOnDisk } from './verify-packages.ts';

export interface VerifyOptions {
  /** The folder to check. Default: the project root. */
  dir?: string;
  /** A manifest or a lock. Default: the lock of `dir`, or of the project. */
  manifest?: string;
  /** Match skills by name, wherever an installer has put them. Approved skills may then be absent. */
  byName?: boolean;
  cwd?: string;
}

/** Paths are from the checked folder. */
export interface Drift {
  /** The skill's path, or the package's. */
  skill: string;
  package?: true;
  file?: string;
  kind: FileDrift['kind'] | 'unapproved';
  message: string;
}

export interface VerifyResult {
  version: 1;
  passed: boolean;
  manifest: string;
  verified: string[];
  /** The folders of the packages that match. */
  packages: string[];
  drift: Drift[];
  /** With `byName`, the approved skills that are not installed. */
  absent: string[];
}

export const GONE = 'is gone, and with it an approved skill';

interface Context {
  disk: Disk;
  /** What the manifest's paths start from, and the part of it to check. */
  base: string;
  part: string;
  manifestFile: string;
}

export function nearestLock(disk: Disk, start: string): string | undefined {
  const gitRoot = disk.gitRootOf(start);
  return selfAndAncestors(start, gitRoot ?? start)
    .map((folder) => childOf(folder, LOCK_NAME))
    .find((file) => disk.kindOf(file) && mayHoldPolicy(disk, parentOf(file), gitRoot));
}

function contextOf({ dir, manifest, byName }: VerifyOptions, cwd: string): Context {
  const disk = new Disk();
  const named = dir === undefined ? undefined : realPath(absolute(cwd, dir), dir);
  if (named !== undefined && disk.kindOf(named) !== 'folder') throw new SkillLintError(`${dir} is not a folder.`);
  if (manifest !== undefined) {
    const gitRoot = disk.gitRootOf(cwd);
    const config = named === undefined ? findConfig(disk, cwd, gitRoot) : undefined;
    const base = named ?? (config ? parentOf(config) : (gitRoot ?? cwd));
    return { disk, base, part: base, manifestFile: realPath(absolute(cwd, manifest), manifest) };
  }
  const start = named ?? cwd;
  const own = childOf(start, LOCK_NAME);
  // A lock that came inside a skill would only vouch for itself, so the project's own goes first.
  const found = byName ? nearestLock(disk, cwd) : (nearestLock(disk, start) ?? (disk.kindOf(own) ? own : undefined));
  if (found === undefined) {
    throw new SkillLintError(
      `There is no ${LOCK_NAME} to check against.`,
      'Name a manifest with --manifest, or create the lock with `skill-lint approve`.',
    );
  }
  const base = byName ? start : parentOf(found);
  return { disk, base, part: named ?? base, manifestFile: found };
}

/** A manifest's paths start from the project root, which may lie above the folder that was named. */
function baseAround({ disk, part }: Context, lock: Lock): string | undefined {
  const isInPart = (place: string): boolean => isWithin(part, place) && spellingOnDisk(disk, part, place) !== undefined;
  return selfAndAncestors(part)
    .slice(1)
    .find((above) => lock.skills.some(({ path }) => isInPart(absolute(above, path))));
}

function discoverOnDisk({ disk, base, part, manifestFile }: Context, listed: readonly string[]): Discovery {
  const index = new WorkTree([part]);
  // Asking git costs a process, and most projects have no submodule.
  const hasSubmodules = disk.kindOf(childOf(disk.gitRootOf(part) ?? part, '.gitmodules'));
  const gapsIn = (folder: string): Gap[] => index.gapsIn(folder).filter(({ cause }) => cause === 'submodule');
  const tree = hasSubmodules ? Object.assign(new Disk(), { gapsIn }) : disk;
  const seek = (paths: readonly string[]): Discovery =>
    discover(
      paths.map((path) => ({ path, boundary: base })),
      {
        tree,
        index,
        packages: new Packages(disk),
        outputs: [manifestFile, childOf(base, LOCK_NAME)],
        excludes: () => false,
        // A submodule's one-line pointer can hide nothing. A .git folder inside a skill can.
        isGitRoot: (folder) =>
          disk.isGitRoot(folder) && (folder === base || disk.kindOf(childOf(folder, '.git')) === 'file'),
      },
    );
  const discovery = seek([part]);
  const found = new Set(discovery.locations.map(({ path }) => path.normalize()));
  // A listed skill may lie where no search goes, as in node_modules.
  const missed = listed.filter((path) => !found.has(path) && resolveLinks(disk, path) === path);
  const more = missed.length > 0 ? seek(missed).locations.filter(({ path }) => !found.has(path.normalize())) : [];
  return { ...discovery, locations: [...discovery.locations, ...more] };
}

function nameAt(disk: Disk, location: SkillLocation): string {
  const entry = new SourceFile(
    readContextFor(disk),
    location.entry.path,
    childOf(location.folder, location.entry.path),
    location.entry.kind,
    true,
  );
  return headerOf(entry.frontmatter, nameOf(location.path).replace(/\.md$/, '')).name.normalize();
}

/** An installer keeps one copy of a skill, and links to it from each host's folder. */
function asInstalled(disk: Disk, found: SkillLocation): SkillLocation {
  const real = found.form === 'link' ? resolveLinks(disk, found.path) : undefined;
  const linked = real !== undefined && disk.kindOf(real) === 'folder' ? locate(disk, real).location : undefined;
  return linked ? { ...linked, path: found.path, folder: found.path } : found;
}

function driftOfCopy(disk: Disk, location: SkillLocation, entry: ManifestEntry): FileDrift[] {
  const files = location.form === 'loose' ? entry.files : installedFilesOf(entry);
  return driftOfFiles(disk, location, { files }).filter(
    ({ kind, file }) => kind !== 'added' || !isDesktopLitter(disk, childOf(location.folder, file)),
  );
}

/** The lock as it would be for copies: all of the folder is in scope, and each package is where one of its name lies. */
function lockForCopies({ disk, base }: Context, { packageRoots }: Discovery, lock: Lock): Lock {
  const packages = new Packages(disk);
  const manifests = new Set(packageRoots.flatMap(({ path }) => packages.definersAbove(path, base)));
  const copies = componentsOf([...manifests], packages).flatMap(({ root, name, manifests: own }) => {
    const path = relative(base, root).normalize();
    // A marketplace may share its plugin's name, and a package with no name takes its folder's.
    const alike = (lock.packages ?? []).filter(({ files }) =>
      files.some((file) => own.includes(absolute(root, file.path))),
    );
    const named = alike.filter((entry) => entry.name === name.normalize());
    const entry = (named.length > 0 ? named : alike).find((each) => each.path === path) ?? named[0];
    return entry ? { ...entry, path } : [];
  });
  return { ...lock, policy: { roots: ['.'], ignore: [] }, skills: [], packages: copies };
}

/** Says why a file is absent, where git knows. The verdict stays as it is. */
function nameGaps(drift: readonly Drift[], base: string): void {
  const absent = drift.filter(({ kind }) => kind === 'removed');
  const gaps = new Map(absent.length > 0 ? new WorkTree([base]).gapsIn(base).map((gap) => [gap.path, gap]) : []);
  for (const each of gaps.size > 0 ? absent : []) {
    const [gap] = selfAndAncestors(absolute(base, each.file ?? each.skill), base).flatMap(
      (above) => gaps.get(above) ?? [],
    );
    if (gap) each.message = `is not here: ${relative(base, gap.path)} ${GAP_WORDS[gap.cause].is}`;
  }
}

/** Checks the bytes on disk against a manifest. It reads no config, runs no rule and takes no verdict from git. */
export function verify(options: VerifyOptions = {}): VerifyResult {
  const cwd = realPath(options.cwd ?? '.');
  const context = contextOf(options, cwd);
  const { disk, part, manifestFile } = context;
  const { byName } = options;
  const lock = readLock(disk, manifestFile, relative(cwd, manifestFile));
  if (options.dir !== undefined && options.manifest !== undefined && !byName)
    context.base = baseAround(context, lock) ?? part;
  const { base } = context;
  const places = new Map(lock.skills.map((entry) => [entry, absolute(base, entry.path).normalize()]));
  const placeOf = (entry: ManifestEntry): string => places.get(entry) as string;
  const expected = byName
    ? lock.skills
    : lock.skills.filter(
        (entry) => isWithin(part.normalize(), placeOf(entry)) || isWithin(placeOf(entry), part.normalize()),
      );
  const found = discoverOnDisk(context, byName ? [] : expected.map(placeOf));
  const discovery: DiscoveryWithCopies = byName ? found : separateCopies(disk, found, lock, base);
  const { locations, skipped, copies = [] } = discovery;
  const candidates = groupBy(expected, byName ? ({ name }) => name : placeOf);
  const scope = new LockScope(lock, base, new Packages(disk));
  const gaps = discovery.gaps.filter((gap) => scope.mayHaveSkillsInGap(gap));

  const result: VerifyResult = {
    version: 1,
    passed: false,
    manifest: relative(cwd, manifestFile),
    verified: [],
    packages: [],
    drift: [],
    absent: [],
  };
  const matched = new Set<ManifestEntry>();
  for (const location of byName ? locations.map((each) => asInstalled(disk, each)) : locations) {
    const skill = relative(base, location.path);
    const entries =
      candidates
        .get(byName ? nameAt(disk, location) : location.path.normalize())
        ?.filter((entry) => byName || !matched.has(entry)) ?? [];
    const [best] = entries
      .map((entry) => ({
        entry,
        drift: byName ? driftOfCopy(disk, location, entry) : driftOfFiles(disk, location, entry),
      }))
      .sort((a, b) => a.drift.length - b.drift.length);
    if (!best) {
      const isSought = byName || scope.hasSkill(location);
      const message =
        location.form === 'link' ? 'is a link that leads out of the checked folder' : 'is a skill that is not approved';
      if (isSought) result.drift.push({ skill, kind: 'unapproved', message });
      continue;
    }
    matched.add(best.entry);
    if (best.drift.length === 0) result.verified.push(skill);
    for (const { file, ...rest } of best.drift)
      result.drift.push({ skill, file: relative(base, childOf(location.folder, file)), ...rest });
  }
  for (const { location, original } of copies) {
    const skill = relative(base, location.path);
    const message = 'is an installed copy that is out of date. Run `skill-lint install` again';
    if (original !== undefined) result.verified.push(skill);
    else if (scope.hasSkill(location)) result.drift.push({ skill, kind: 'unapproved', message });
  }
  for (const entry of expected.filter((each) => !matched.has(each))) {
    const file = entry.loose ? entry.path : posix.join(entry.path, 'SKILL.md');
    if (gaps.some(({ skill }) => skill === placeOf(entry))) continue;
    if (byName) result.absent.push(entry.name);
    else
      result.drift.push({
        skill: entry.path,
        file,
        kind: 'removed',
        message: GONE,
      });
  }
  const outputs = [manifestFile];
  const placed = byName ? lockForCopies(context, discovery, lock) : lock;
  for (const { root, location, entry } of packagesOnDisk({ ...context, outputs }, discovery, placed)) {
    const where = { skill: relative(base, root), package: true } as const;
    const drift = location && entry ? driftOfFiles(disk, location, entry) : [];
    for (const { file, ...rest } of drift)
      result.drift.push({ ...where, file: relative(base, absolute(root, file)), ...rest });
    if (!location)
      result.drift.push({ ...where, kind: 'removed', message: 'is gone, and with it an approved package' });
    else if (!entry)
      result.drift.push({
        ...where,
        file: relative(base, absolute(root, location.entry.path)),
        kind: 'unapproved',
        message: 'belongs to a package that is not approved',
      });
    else if (drift.length === 0) result.packages.push(where.skill);
  }
  for (const { path, why } of skipped) {
    if (byName || scope.mayHaveSkillsIn(path))
      result.drift.push({ skill: relative(base, path), kind: 'unreadable', message: `could hold a skill, and ${why}` });
  }
  for (const { path, cause } of gaps) {
    const message = `${GAP_WORDS[cause].is}, so it could not be checked`;
    if (!result.drift.some(({ skill }) => isWithin(path, absolute(base, skill))))
      result.drift.push({ skill: relative(base, path), kind: 'unreadable', message });
  }
  nameGaps(result.drift, base);
  if (result.verified.length + result.packages.length === 0 && result.drift.length === 0) {
    throw new SkillLintError(`No skill was found in ${relative(cwd, part)}, so nothing was verified.`);
  }
  result.drift.sort((a, b) => bytewise(a.skill, b.skill) || bytewise(a.file ?? '', b.file ?? ''));
  return { ...result, passed: result.drift.length === 0 };
}
