import type { Tree } from '../../fs/tree.ts';
import { globMatcher, isTameGlob, type Matcher } from '../../util/globs.ts';
import { getOrCompute, once } from '../../util/memo.ts';
import { absolute, childOf, nameOf, parentOf } from '../../util/paths.ts';
import { readContextFor, SourceFile } from '../source-file.ts';
import { type JsonPath, type PackageFile, textsOf } from './bundle.ts';

/** Why `npm pack` leaves a file out. */
export type Omission =
  | { by: 'files'; at: JsonPath; pattern?: string }
  | { by: 'ignore-file'; file: SourceFile; line: number; pattern: string }
  | { by: 'name' };

interface Pattern {
  /** The last pattern that matches decides. */
  order: number;
  segments: string[];
  foldersOnly: boolean;
  /** It is a bare name, which matches at any depth but leads npm into no folder. */
  floats: boolean;
  /** Absent for a pattern that brings files in. */
  omission: Omission | undefined;
  /** A path in `files` with no wildcard. For a file that it names, it outranks every pattern. */
  isPlain: boolean;
  /** The segments as they were written, where case matters. */
  exact?: string[];
  /** The folder of the ignore file that has it. There it can bring back a name that npm leaves out by default. */
  home?: string;
  /** Its folder was entered only on the way to something else, so it cannot undo the patterns before this one. */
  yieldsBefore?: number;
}

/** A pattern, and how many of its segments the folders so far have used. */
type Progress = readonly [Pattern, number];

/** A folder that npm enters, with the patterns that may still match below it. */
interface Folder {
  byName: Map<string, Progress[]>;
  wild: Progress[];
}

const NEVER_PACKED =
  /^(?:\.(?:npmignore|gitignore|git|svn|hg|npmrc|ds_store)|cvs|npm-debug\.log|\..*\.swp|\._.*|.*\.orig)$|\*/i;
/** A cheap test of a path, which passes all that has such a name in it. */
export const MAY_NEVER_BE_PACKED = /(?:^|\/)\.|cvs|\.(?:log|orig)|\*/i;
const NEVER_PACKED_AT_TOP =
  /^(?:node_modules|package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?|\.npm-extension\.[cm]js)$/;
const ALWAYS_PACKED_AT_TOP = /^(?:package\.json|(?:readme|copying|licen[cs]e)(?:\..*[^~$])?)$/i;
const WILD = /[*?[{\\]/;
const MOST_WILD_PATTERNS = 1_000;

/** What `npm pack` takes from a package, whether npm 11 or npm 12 publishes it. They read `files` differently. */
export class Packing {
  readonly #walks: PackWalk[];

  constructor(manifest: PackageFile, tree: Tree) {
    const majors = Array.isArray(manifest.data?.files) ? ([11, 12] as const) : ([12] as const);
    this.#walks = majors.map((major) => new PackWalk(manifest, tree, major));
  }

  /** A pattern was too costly to match, or has braces that span folders, so the answers cannot be trusted. */
  get isUncertain(): boolean {
    return this.#walks.some(({ isUncertain }) => isUncertain);
  }

  /** Lets one who has listed a folder spare us the lookups. */
  noteNoIgnoreFileIn(folder: string): void {
    for (const walk of this.#walks) walk.bare.add(folder);
  }

  /** Undefined if both pack the file. */
  omissionOf(file: string): Omission | undefined {
    return this.#walks.map((walk) => walk.omissionOf(file)).find(Boolean);
  }

  /** The one version of npm that leaves out all these files, if the other packs some. */
  soleVersionOmitting(files: readonly string[]): number | undefined {
    const omitting = this.#walks.filter((walk) => files.every((file) => walk.omissionOf(file)));
    return omitting.length < this.#walks.length ? omitting[0]?.major : undefined;
  }

  /** Whether no pattern from above can leave out anything in a folder. Names and its own ignore files still can. */
  isClear(path: string): boolean {
    return this.#walks.every((walk) => walk.isClear(path));
  }
}

/**
 * What one version of npm packs. Unlike git, npm enters a folder whenever a pattern might bring in something
 * below it, so patterns are matched a segment at a time on the way down.
 */
class PackWalk {
  isUncertain = false;
  readonly major: 11 | 12;
  /** Folders that are known to have no ignore file. */
  readonly bare = new Set<string>();
  readonly #tree: Tree;
  readonly #manifest: PackageFile;
  readonly #folders = new Map<string, Folder | Omission>();
  readonly #matchers = new Map<string, Matcher>();
  #order = 0;
  #wildPatterns = 0;

  constructor(manifest: PackageFile, tree: Tree, major: 11 | 12) {
    this.major = major;
    this.#manifest = manifest;
    this.#tree = tree;
  }

  omissionOf(file: string): Omission | undefined {
    const name = nameOf(file);
    const parent = parentOf(file);
    if (parent === this.#manifest.root && ALWAYS_PACKED_AT_TOP.test(name)) return undefined;
    if (this.#programs().has(file)) return undefined;
    const folder = this.#enter(parent);
    if ('by' in folder) return folder;
    const matched = this.#step(folder, name).filter(
      ([{ segments, foldersOnly }, used]) => used === segments.length && !foldersOnly,
    );
    const plain = matched.find(([{ isPlain }]) => isPlain);
    if (plain) return plain[0].omission;
    const isBroughtBack =
      lastOf(matched)?.home === parent && !/^\.(?:git|npmrc)$|\*/.test(name) && parent !== this.#manifest.root;
    return this.#isNeverPacked(file) && !isBroughtBack ? { by: 'name' } : verdictOf(matched);
  }

  isClear(path: string): boolean {
    const folder = this.#enter(path);
    return !('by' in folder) && [folder.wild, ...folder.byName.values()].flat().every(([{ omission }]) => !omission);
  }

  readonly #programs = once(() => {
    const { root, data } = this.#manifest;
    const bin = typeof data?.bin === 'object' ? Object.values(data.bin ?? {}) : data?.bin;
    return new Set(textsOf([data?.main, data?.browser, bin].flat()).map((path) => absolute(root, path)));
  });

  #isNeverPacked(path: string): boolean {
    const name = nameOf(path);
    return NEVER_PACKED.test(name) || (NEVER_PACKED_AT_TOP.test(name) && parentOf(path) === this.#manifest.root);
  }

  #enter(path: string): Folder | Omission {
    return getOrCompute(this.#folders, path, () => {
      if (path === this.#manifest.root) return folderOf((this.#listedFiles() ?? this.#ignoreFile(path)).map(start));
      const parent = this.#enter(parentOf(path));
      if ('by' in parent) return parent;
      if (this.#isNeverPacked(path)) return { by: 'name' };
      const reached = this.#step(parent, nameOf(path));
      const deciding = reached.filter(
        ([{ omission, segments, floats }, used]) => used === segments.length || !(omission || floats),
      );
      const onward = reached.filter(([{ segments }, used]) => used < segments.length);
      const omission = verdictOf(deciding);
      if (omission && !onward.some(([pattern]) => pattern.isPlain && !pattern.omission)) return omission;
      const isOnTheWay = verdictOf(reached.filter(([{ segments }, used]) => used === segments.length));
      const yieldsBefore = isOnTheWay ? this.#order : undefined;
      const own = this.#ignoreFile(path).map((pattern) => start({ ...pattern, home: path, yieldsBefore }));
      return folderOf([...onward, ...own]);
    });
  }

  /** How far each pattern gets once `name` is added to the path. */
  #step({ byName, wild }: Folder, name: string): Progress[] {
    const reached = (byName.get(name.toLowerCase()) ?? [])
      .filter(([{ exact }, used]) => !exact || exact[used] === name)
      .map(([pattern, used]): Progress => [pattern, used + 1]);
    for (const [pattern, used] of wild) {
      const segment = pattern.segments[used] as string;
      if (segment === '**') reached.push([pattern, used]);
      if (
        segment === '**'
          ? used + 1 === pattern.segments.length
          : this.#fits(pattern.exact?.[used] ?? segment, name, !pattern.exact)
      )
        reached.push([pattern, used + 1]);
    }
    return reached;
  }

  #fits(segment: string, name: string, nocase: boolean): boolean {
    // The commonest forms spare a small run the loading of the glob library.
    if (segment[0] === '*' && !WILD.test(segment.slice(1)))
      return (nocase ? name.toLowerCase() : name).endsWith(segment.slice(1));
    return getOrCompute(this.#matchers, `${nocase} ${segment}`, () => globMatcher(segment, { dot: true, nocase }))(
      name,
    );
  }

  #listedFiles(): Pattern[] | undefined {
    const { data } = this.#manifest;
    if (!Array.isArray(data?.files)) return undefined;
    const patterns = this.#parse('*', { by: 'files', at: ['files'] });
    for (const [index, entry] of data.files.entries()) {
      if (typeof entry !== 'string') continue;
      const isNegated = entry.startsWith('!');
      const omission: Omission | undefined = isNegated
        ? { by: 'files', at: ['files', index], pattern: entry }
        : undefined;
      if (this.major === 12) {
        patterns.push(...this.#expanded(entry.replace(/^!+/, ''), omission));
        continue;
      }
      const glob = isNegated ? entry.slice(1) : entry.startsWith('./') ? entry.slice(1) : entry;
      const [pattern] = this.#parse(glob.endsWith('/*') ? `${glob}*` : glob, omission);
      if (!pattern) continue;
      patterns.push(pattern);
      if (WILD.test(glob) || this.#isMiscased(glob)) continue;
      const path = pattern.floats ? pattern.segments.slice(1) : pattern.segments;
      const plain = (segments: string[], isPlain: boolean): Pattern => {
        return { order: this.#order++, segments, floats: false, foldersOnly: false, omission, isPlain };
      };
      const isFile = !glob.includes('..') && this.#tree.kindOf(absolute(this.#manifest.root, `./${glob}`)) === 'file';
      patterns.push(isFile ? plain(path, true) : plain(path.concat('**'), false));
    }
    return patterns;
  }

  /** npm 12 expands an entry as a shell does: from the top, in the case written, and a folder brings its content. */
  #expanded(entry: string, omission: Omission | undefined): Pattern[] {
    const exact = entry.split('/').filter((name) => name !== '' && name !== '.');
    return this.#parse(`/${exact.join('/')}`, omission).flatMap((pattern) => [
      { ...pattern, exact },
      { ...pattern, order: this.#order++, segments: [...pattern.segments, '**'], exact: [...exact, '**'] },
    ]);
  }

  /** npm 11 matches in any case, but takes a folder's content only if the disk knows the name as written. */
  #isMiscased(entry: string): boolean {
    return /[A-Z]/.test(entry) && !entry.includes('..') && !this.#tree.kindOf(childOf(this.#manifest.root, entry));
  }

  #ignoreFile(folder: string): Pattern[] {
    if (this.bare.has(folder)) return [];
    const name = ['.npmignore', '.gitignore'].find((each) => this.#tree.kindOf(childOf(folder, each)) === 'file');
    if (name === undefined) return [];
    const file = new SourceFile(readContextFor(this.#tree), name, childOf(folder, name), 'file');
    return file.text.split('\n').flatMap((text, index) => {
      const pattern = text.trim();
      if (!pattern || pattern.startsWith('#')) return [];
      if (pattern.startsWith('!')) return this.#parse(pattern.slice(1), undefined);
      return this.#parse(pattern, { by: 'ignore-file', file, line: index + 1, pattern });
    });
  }

  #parse(glob: string, omission: Omission | undefined): Pattern[] {
    const names = glob.toLowerCase().split('/').filter(Boolean);
    if (names.length === 0) return [];
    const floats = names.length === 1 && !glob.startsWith('/') && names[0] !== '**';
    const isWild = floats || WILD.test(glob);
    if (isWild && (++this.#wildPatterns > MOST_WILD_PATTERNS || !isTameGlob(glob) || /\{[^}]{0,300}\//.test(glob))) {
      this.isUncertain = true;
      return [];
    }
    const segments = floats ? ['**', ...names] : names;
    return [{ order: this.#order++, segments, floats, foldersOnly: glob.endsWith('/'), omission, isPlain: false }];
  }
}

const start = (pattern: Pattern): Progress => [pattern, 0];

function lastOf(progress: readonly Progress[]): Pattern | undefined {
  let last: Pattern | undefined;
  for (const [pattern] of progress) if (!last || pattern.order > last.order) last = pattern;
  return last;
}

function verdictOf(matched: readonly Progress[]): Omission | undefined {
  const { omission, yieldsBefore } = lastOf(matched) ?? {};
  if (omission || yieldsBefore === undefined) return omission;
  return verdictOf(matched.filter(([{ order }]) => order < yieldsBefore));
}

function folderOf(progress: readonly Progress[]): Folder {
  const folder: Folder = { byName: new Map(), wild: [] };
  const seen = new Set<number>();
  const add = (pattern: Pattern, used: number): void => {
    const segment = pattern.segments[used];
    const key = pattern.order * 4_096 + used;
    if (segment === undefined || seen.has(key)) return;
    seen.add(key);
    if (WILD.test(segment)) folder.wild.push([pattern, used]);
    else getOrCompute(folder.byName, segment, (): Progress[] => []).push([pattern, used]);
    // "**" may also stand for no folder at all.
    if (segment === '**') add(pattern, used + 1);
  };
  // A pattern that matches everything from here on makes the earlier ones moot.
  const total = lastOf(
    progress.filter(
      ([{ segments, foldersOnly, yieldsBefore }, used]) =>
        !foldersOnly && yieldsBefore === undefined && segments[used] === '**' && used === segments.length - 1,
    ),
  );
  for (const [pattern, used] of progress)
    if (pattern.isPlain || pattern.order >= (total?.order ?? 0)) add(pattern, used);
  return folder;
}
