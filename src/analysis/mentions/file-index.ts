import type { Skill } from '../../skills/skill.ts';
import { groupBy, memoize, once } from '../../util/memo.ts';
import { posix } from '../../util/paths.ts';

const plainName = (name: string): string => name.toLowerCase().replaceAll('_', '').replaceAll('-', '');

/** A skill's files and folders, indexed for the questions that `paths/` rules ask. */
class FileIndex {
  /** Every file and folder, by its NFC path. */
  readonly #paths = new Set<string>(['.']);
  readonly #links: string[];
  readonly #skill: Skill;

  constructor(skill: Skill) {
    this.#skill = skill;
    for (const { path } of skill.location.files) {
      for (let each = path.normalize(); !this.#paths.has(each); each = posix.dirname(each)) this.#paths.add(each);
    }
    this.#links = skill.location.files
      .filter(({ kind }) => kind === 'link' || kind === 'folder')
      .map(({ path }) => `${path}/`);
  }

  /** What lies behind a link or an unreadable folder is not known, and they have findings of their own. */
  has(path: string): boolean {
    return this.#paths.has(path) || this.#links.some((link) => path.startsWith(link));
  }

  /** The real spelling of a path that differs from one in the skill by case alone. */
  recased(path: string): string | undefined {
    return this.#byLowerCase().get(path.toLowerCase());
  }

  readonly #byLowerCase = once(() => new Map([...this.#paths].map((path) => [path.toLowerCase(), path])));

  /** The files of this name in any folder, whatever their case. */
  named(name: string): string[] {
    return this.#byName().get(name.toLowerCase()) ?? [];
  }

  readonly #byName = once(() => groupBy(this.files, (path) => posix.basename(path).toLowerCase()));

  /** Whether any folder has a file of this name, but for its case and the marks between its words. */
  hasNearName(name: string): boolean {
    return this.#plainNames().has(plainName(name));
  }

  readonly #plainNames = once(() => new Set([...this.#byName().keys()].map(plainName)));

  get files(): readonly string[] {
    return this.#files();
  }

  readonly #files = once(() => this.#skill.location.files.map(({ path }) => path));

  /** The longest ending of a path that names a file in the skill. */
  endingOf(path: string): string | undefined {
    for (let at = path.indexOf('/'); at >= 0; at = path.indexOf('/', at + 1)) {
      if (this.#skill.file(path.slice(at + 1))) return path.slice(at + 1);
    }
    return undefined;
  }

  /** Whether a letter in the path stands for a number, as in `week-n.md` beside `week-1.md`. */
  hasNumbered(path: string): boolean {
    return this.#numbered().has(path.replace(/[nkix]{1,3}(?=\.\w{1,8}$)/i, '#'));
  }

  readonly #numbered = once(() => new Set(this.files.map((path) => path.replace(/\d{1,4}(?=\.\w{1,8}$)/, '#'))));

  /** Whether the path exists on the author's disk although git ignores it. */
  isIgnored(path: string): boolean {
    const covered = this.#skill.location.ignored.some((ignored) => path === ignored || path.startsWith(`${ignored}/`));
    return covered && this.#skill.probe(path) !== 'none';
  }
}

export const fileIndexOf = memoize((skill: Skill) => new FileIndex(skill));

/** Joins and tidies, without the cost of normalising the paths that are tidy already. */
export function within(folder: string, path: string): string {
  const joined = folder === '.' ? path : `${folder}/${path}`;
  const tidy =
    joined.includes('./') || joined.includes('//') || joined.endsWith('.') ? posix.normalize(joined) : joined;
  return (tidy.endsWith('/') ? tidy.slice(0, -1) : tidy).normalize() || '.';
}
