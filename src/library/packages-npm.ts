import { once, remember } from '../memo.ts';
import { absolute, childOf, nameOf, parentOf } from '../paths.ts';
import { type JsonPath, type PackageFile, textsOf } from './packages-bundle.ts';
import { globMatcher, isTameGlob, type Matcher } from './packages-globs.ts';
import { readingOf, SourceFile } from './source-file.ts';
import type { Tree } from './tree.ts';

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
const NEVER_PACKED_AT_TOP = /^(?:node_modules|package-lock\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb)$/;
const ALWAYS_PACKED_AT_TOP = /^(?:package\.json|(?:readme|copying|licen[cs]e)(?:\..*[^~$])?)$/i;
const WILD = /[*?[{\\]/;
const MOST_WILD_PATTERNS = 1_000;

/**
 * What `npm pack` takes from a package. Unlike git, npm enters a folder whenever a pattern might bring in something
 * below it, so patterns are matched a segment at a time on the way down.
 */
export class Packing {
  /** A pattern was too costly to match, or has braces that span folders, so the answers cannot be trusted. */
  isUncertain = false;
  readonly #tree: Tree;
  readonly #manifest: PackageFile;
  readonly #folders = new Map<string, Folder | Omission>();
  readonly #matchers = new Map<string, Matcher>();
  readonly #bare = new Set<string>();
  #order = 0;
  #wildPatterns = 0;

  constructor(manifest: PackageFile, tree: Tree) {
    this.#manifest = manifest;
    this.#tree = tree;
  }

  /** Lets one who has listed a folder spare us the lookups. */
  noteNoIgnoreFileIn(folder: string): void {
    this.#bare.add(folder);
  }

  /** Undefined if npm packs the file. */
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
    return this.#isNeverPacked(file) ? { by: 'name' } : lastOf(matched)?.omission;
  }

  /** Whether no pattern from above can leave out anything in a folder. Names and its own ignore files still can. */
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
    return remember(this.#folders, path, () => {
      if (path === this.#manifest.root) return folderOf((this.#listedFiles() ?? this.#ignoreFile(path)).map(start));
      const parent = this.#enter(parentOf(path));
      if ('by' in parent) return parent;
      if (this.#isNeverPacked(path)) return { by: 'name' };
      const reached = this.#step(parent, nameOf(path));
      const deciding = reached.filter(
        ([{ omission, segments, floats }, used]) => used === segments.length || !(omission || floats),
      );
      const onward = reached.filter(([{ segments }, used]) => used < segments.length);
      return lastOf(deciding)?.omission ?? folderOf([...onward, ...this.#ignoreFile(path).map(start)]);
    });
  }

  /** How far each pattern gets once `name` is added to the path. */
  #step({ byName, wild }: Folder, name: string): Progress[] {
    const reached = (byName.get(name.toLowerCase()) ?? []).map(([pattern, used]): Progress => [pattern, used + 1]);
    for (const [pattern, used] of wild) {
      const segment = pattern.segments[used] as string;
      if (segment === '**') reached.push([pattern, used]);
      if (segment === '**' ? used + 1 === pattern.segments.length : this.#fits(segment, name))
        reached.push([pattern, used + 1]);
    }
    return reached;
  }

  #fits(segment: string, name: string): boolean {
    // The commonest forms spare a small run the loading of the glob library.
    if (segment[0] === '*' && !WILD.test(segment.slice(1))) return name.toLowerCase().endsWith(segment.slice(1));
    return remember(this.#matchers, segment, () => globMatcher(segment, { dot: true, nocase: true }))(name);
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
      const glob = isNegated ? entry.slice(1) : entry.startsWith('./') ? entry.slice(1) : entry;
      const [pattern] = this.#parse(glob.endsWith('/*') ? `${glob}*` : glob, omission);
      if (!pattern) continue;
      patterns.push(pattern);
      if (WILD.test(glob) || this.#isMiscased(glob)) continue;
      // A plain path may be a file or a folder. What is added for the other kind matches nothing.
      const path = pattern.floats ? pattern.segments.slice(1) : pattern.segments;
      const plain = (segments: string[], isPlain: boolean): Pattern => {
        return { order: this.#order++, segments, floats: false, foldersOnly: false, omission, isPlain };
      };
      if (pattern.floats) patterns.push(plain(path, true));
      else pattern.isPlain = true;
      patterns.push(plain(path.concat('**'), false));
    }
    return patterns;
  }

  /** npm matches in any case, but takes a folder's content only if the disk knows the name as written. */
  #isMiscased(entry: string): boolean {
    return /[A-Z]/.test(entry) && !entry.includes('..') && !this.#tree.kindOf(childOf(this.#manifest.root, entry));
  }

  #ignoreFile(folder: string): Pattern[] {
    if (this.#bare.has(folder)) return [];
    const name = ['.npmignore', '.gitignore'].find((each) => this.#tree.kindOf(childOf(folder, each)) === 'file');
    if (name === undefined) return [];
    const file = new SourceFile(readingOf(this.#tree), name, childOf(folder, name), 'file');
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

function folderOf(progress: readonly Progress[]): Folder {
  const folder: Folder = { byName: new Map(), wild: [] };
  const seen = new Set<number>();
  const add = (pattern: Pattern, used: number): void => {
    const segment = pattern.segments[used];
    const key = pattern.order * 4_096 + used;
    if (segment === undefined || seen.has(key)) return;
    seen.add(key);
    if (WILD.test(segment)) folder.wild.push([pattern, used]);
    else remember(folder.byName, segment, (): Progress[] => []).push([pattern, used]);
    // "**" may also stand for no folder at all.
    if (segment === '**') add(pattern, used + 1);
  };
  // A pattern that matches everything from here on makes the earlier ones moot.
  const total = lastOf(
    progress.filter(
      ([{ segments, foldersOnly }, used]) => !foldersOnly && segments[used] === '**' && used === segments.length - 1,
    ),
  );
  for (const [pattern, used] of progress)
    if (pattern.isPlain || pattern.order >= (total?.order ?? 0)) add(pattern, used);
  return folder;
}
