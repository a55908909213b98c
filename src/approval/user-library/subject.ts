import { type Disk, realPath } from '../../fs/disk.ts';
import { entriesOf, skillFileIn } from '../../fs/tree.ts';
import { hostFolderOf } from '../../hosts/folders.ts';
import { discover } from '../../skills/discover.ts';
import type { SkillLocation } from '../../skills/location.ts';
import { Packages } from '../../skills/packages/packages.ts';
import { mirroredSkill } from '../../skills/skill-links.ts';
import { headerOf, parseFrontmatter } from '../../syntax/frontmatter.ts';
import { LOCK_NAME } from '../../util/file-names.ts';
import { LIMITS } from '../../util/limits.ts';
import { childOf, isWithin, nameOf, parentOf, selfAndAncestors } from '../../util/paths.ts';
import { sortedUnique } from '../../util/wording.ts';

/** What a host would load, where the host meets it. */
export interface Subject {
  /** A skill's folder, a Markdown file that is a skill or a command, or a package's folder. It may lead through links. */
  path: string;
  /** The plugin or package that the host loads it from, where the caller knows that. */
  packageRoot?: string;
}

/** A subject with its links resolved. */
export interface Resolved {
  path: string;
  /** The file that the model is given. A package has none. */
  page: string | undefined;
  /** The folders of the packages around it. */
  packageRoots: string[];
  /** Nothing above this belongs to it or to its packages. */
  base: string;
}

/** A folder that holds nothing but links into a skill stands for that skill. */
function throughMirror(disk: Disk, path: string): string {
  const entries = entriesOf(disk, path);
  const entry = skillFileIn(entries);
  const top = selfAndAncestors(path).at(-1) as string;
  const alias =
    entry?.kind === 'link' && mirroredSkill({ tree: disk, excludes: () => false }, path, entry, entries, top);
  return alias ? alias.real : path;
}

/** In a host's folder no package begins above the skill's own top folder. */
function boundaryOf(disk: Disk, path: string): string {
  const steps = selfAndAncestors(path);
  const hostFolder = hostFolderOf(path)?.root;
  return steps.find((step) => parentOf(step) === hostFolder) ?? disk.gitRootOf(path) ?? (steps.at(-1) as string);
}

/** Throws if the path leads nowhere. */
export function resolveSubject(disk: Disk, subject: Subject): Resolved {
  const path = throughMirror(disk, realPath(subject.path));
  const isFile = disk.kindOf(path) !== 'folder';
  const entry = isFile ? undefined : skillFileIn(entriesOf(disk, path));
  const page = isFile ? path : entry && childOf(path, entry.name);
  const named = subject.packageRoot === undefined ? undefined : realPath(subject.packageRoot);
  const boundary = named !== undefined && isWithin(named, path) ? named : boundaryOf(disk, path);
  const around = new Packages(disk).membershipOf(path, boundary).packageRoots;
  const packageRoots = sortedUnique([...around, ...(named === undefined ? [] : [named]), ...(page ? [] : [path])]);
  const outermost = packageRoots.find((root) => isWithin(root, path));
  const alone = isFile ? parentOf(path) : path;
  return { path, page, packageRoots, base: outermost === undefined ? alone : (disk.gitRootOf(outermost) ?? outermost) };
}

/** A skill that is a whole repository holds the lock that describes it, which is no part of it. */
export const ownLockOf = (disk: Disk, path: string): string[] =>
  disk.isGitRoot(path) ? [childOf(path, LOCK_NAME)] : [];

/** Lists the files of a skill or a command, and the folders in it that may be packages. */
export function locate(disk: Disk, path: string): { location: SkillLocation | undefined; inner: string[] } {
  if (disk.kindOf(path) !== 'folder') {
    const entry = { path: nameOf(path), kind: disk.kindOf(path) ?? 'special' };
    const folder = parentOf(path);
    const alone = { ignored: [], overflows: false, outer: undefined, inner: [], aliases: [] };
    return { location: { path, folder, boundary: folder, entry, files: [entry], form: 'loose', ...alone }, inner: [] };
  }
  const { locations, packageRoots } = discover([{ path, boundary: path }], {
    tree: disk,
    packages: new Packages(disk),
    outputs: ownLockOf(disk, path),
    excludes: () => false,
    isGitRoot: (folder) => folder === path && disk.isGitRoot(folder),
  });
  return {
    location: locations.find((location) => location.path === path),
    inner: packageRoots.map((root) => root.path),
  };
}

/** The name that a skill or a command gives itself, or else the one that its place gives it. */
export function nameIn(bytes: Buffer, path: string): string {
  const frontmatter = parseFrontmatter(bytes.toString('utf8', 0, LIMITS.frontmatterBytes));
  return headerOf(frontmatter, nameOf(path).replace(/\.md$/, '')).name.normalize();
}
