import { sha256 } from '../util/hash.ts';
import { LIMITS } from '../util/limits.ts';
import { getOrCompute, groupBy, memoize, once } from '../util/memo.ts';
import { absolute, isWithin, nameOf, parentOf } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { Disk } from './disk.ts';
import { type Git, GitError, type IndexEntry, MODE_EXECUTABLE, MODE_LINK, MODE_SUBMODULE } from './git.ts';
import { isStoredInLfs, type LfsPointer, parseLfsPointer } from './lfs.ts';
import { type Content, type Entry, type EntryKind, type Gap, HEAD_BYTES, type Tree } from './tree.ts';

const MISSES_TO_READ_AHEAD = 3;
const SMALL_TEXT = /\.(?:json|md|sh|py)$/;

type OpenSubmodule = (root: string, commit: string) => Tree | undefined;

const sorted = memoize((entries: Entry[]) => entries.sort((a, b) => bytewise(a.name, b.name)));

/** What git has staged, or what a commit holds. `openSubmodule` gives the files of a submodule's commit, if they are here. */
export class GitTree implements Tree {
  readonly #git: Git;
  readonly #entries: Map<string, IndexEntry>;
  readonly #folders = new Map<string, Entry[]>();
  readonly #submoduleRoots: string[] = [];
  readonly #openSubmodule: OpenSubmodule;
  readonly #submodules = new Map<string, Tree | undefined>();
  readonly #blobs = new Map<string, Buffer>();
  readonly #missesByName = new Map<string, number>();

  constructor(git: Git, entries: Map<string, IndexEntry>, openSubmodule: OpenSubmodule = () => undefined) {
    this.#git = git;
    this.#entries = entries;
    this.#openSubmodule = openSubmodule;
    this.#folders.set(git.root, []);
    for (const [path, { mode }] of entries) {
      this.#add(path, mode === MODE_SUBMODULE ? 'folder' : mode === MODE_LINK ? 'link' : 'file');
      if (mode !== MODE_SUBMODULE) continue;
      this.#submoduleRoots.push(path);
      this.#folders.set(path, []);
    }
  }

  #add(path: string, kind: EntryKind): void {
    const folder = parentOf(path);
    if (!this.#folders.has(folder)) this.#add(folder, 'folder');
    getOrCompute(this.#folders, folder, (): Entry[] => []).push({ name: nameOf(path), kind });
  }

  #other(path: string): Tree | undefined {
    const root = this.#submoduleRoots.find((each) => isWithin(each, path));
    if (root === undefined) return undefined;
    return getOrCompute(this.#submodules, root, () =>
      this.#openSubmodule(root, (this.#entries.get(root) as IndexEntry).id),
    );
  }

  /** Every file, link and submodule. */
  paths(): string[] {
    return [...this.#entries.keys()];
  }

  gitRootOf(folder: string): string {
    return this.#other(folder)?.gitRootOf?.(folder) ?? this.#git.root;
  }

  kindOf(path: string): EntryKind | undefined {
    if (this.#folders.has(path) || isWithin(path, this.#git.root)) return 'folder';
    const mode = this.#entries.get(path)?.mode;
    return this.#other(path)?.kindOf(path) ?? (mode ? (mode === MODE_LINK ? 'link' : 'file') : undefined);
  }

  list(folder: string): Entry[] {
    return this.#other(folder)?.list(folder) ?? sorted(this.#folders.get(folder) ?? []);
  }

  read(path: string, limit: number): Content {
    const other = this.#other(path);
    if (other) return other.read(path, limit);
    const blob = this.#blob(path);
    const whole = blob.length <= Math.max(limit, HEAD_BYTES);
    const executable = this.#entries.get(path)?.mode === MODE_EXECUTABLE;
    return { bytes: whole ? blob : blob.subarray(0, HEAD_BYTES), whole, size: blob.length, executable };
  }

  chunks(path: string): Iterable<Buffer> {
    return this.#other(path)?.chunks(path) ?? [this.#blob(path)];
  }

  linkTarget(path: string): string {
    return this.#other(path)?.linkTarget(path) ?? this.#blob(path).toString();
  }

  isIgnored(): boolean {
    return false;
  }

  isTracked(path: string): boolean {
    return this.#other(path)?.isTracked?.(path) ?? this.kindOf(path) !== undefined;
  }

  gapsIn(folder: string): Gap[] {
    return this.#submoduleRoots
      .filter((root) => isWithin(folder, root) || isWithin(root, folder))
      .flatMap((path): Gap[] => this.#other(path)?.gapsIn?.(folder) ?? [{ path, cause: 'submodule' }]);
  }

  prefetch(paths: readonly string[]): void {
    for (const submodule of this.#submodules.values()) submodule?.prefetch?.(paths);
    const ids = new Set(
      paths.flatMap((path) => this.#entries.get(path)?.id ?? []).filter((id) => !this.#blobs.has(id)),
    );
    if (ids.size === 0) return;
    const output = this.#git.bytes(['cat-file', '--batch'], { input: `${[...ids].join('\n')}\n` });
    let at = 0;
    for (const id of ids) {
      const start = output.indexOf('\n', at) + 1;
      const size = Number(output.toString('latin1', at, start).split(' ')[2]);
      if (Number.isNaN(size)) throw new GitError(`git does not have the object ${id}.`);
      this.#blobs.set(id, output.subarray(start, start + size));
      at = start + size + 1;
    }
  }

  /** Each call to git costs milliseconds, and whoever reads a few files of one name, such as plugin.json, will read the rest. */
  #readAhead(path: string): void {
    const [name, id] = [nameOf(path), this.#entries.get(path)?.id];
    if (id === undefined || this.#blobs.has(id) || !SMALL_TEXT.test(name)) return;
    const misses = (this.#missesByName.get(name) ?? 0) + 1;
    this.#missesByName.set(name, misses);
    try {
      if (misses === MISSES_TO_READ_AHEAD) this.prefetch(this.#byName().get(name) ?? []);
    } catch (error) {
      // A partial clone may lack one that is not needed.
      if (!(error instanceof GitError)) throw error;
    }
  }

  readonly #byName = once(() => groupBy(this.#entries.keys(), nameOf));

  #blob(path: string): Buffer {
    this.#readAhead(path);
    this.prefetch([path]);
    const blob = this.#blobs.get(this.#entries.get(path)?.id ?? '');
    if (!blob) throw Object.assign(new Error(), { code: 'ENOENT' });
    const pointer = nameOf(path) === '.gitattributes' ? undefined : parseLfsPointer(blob);
    return (pointer && isStoredInLfs(this, path) && this.#lfsContent(pointer)) || blob;
  }

  readonly #lfsStore = once(() =>
    absolute(this.#git.root, this.#git.ask(['rev-parse', '--git-common-dir']) ?? '.git', 'lfs/objects'),
  );

  /** git holds only the pointer, and git-lfs keeps the content beside it. What is too large to be checked is left there. */
  #lfsContent({ sha256: id, size }: LfsPointer): Buffer | undefined {
    const disk = new Disk();
    const file = `${this.#lfsStore()}/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`;
    const bytes = size <= LIMITS.textBytes && disk.kindOf(file) === 'file' ? disk.read(file, size).bytes : undefined;
    return bytes && sha256(bytes) === id ? bytes : undefined;
  }
}
