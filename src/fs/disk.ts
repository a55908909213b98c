import fs from 'node:fs';
import { fileError } from '../util/errors.ts';
import { getOrCompute, RecentMap } from '../util/memo.ts';
import { absolute, childOf, selfAndAncestors, toPosix } from '../util/paths.ts';
import { bytewise } from '../util/wording.ts';
import { Listings } from './listings.ts';
import { type Content, type Entry, type EntryKind, HEAD_BYTES, type Tree } from './tree.ts';

// A FIFO or link that takes a file's place after it was listed must neither block us nor lead us elsewhere.
const OPEN_FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NOFOLLOW ?? 0) | (fs.constants.O_NONBLOCK ?? 0);
const CHUNK_BYTES = 1 << 20;

function kindFrom(entry: fs.Dirent | fs.Stats): EntryKind {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : entry.isSymbolicLink() ? 'link' : 'special';
}

function statsOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function regularStats(descriptor: number): fs.Stats {
  const stats = fs.fstatSync(descriptor);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  return stats;
}

/** Reads until `length` bytes or the end of the file. */
function readUpTo(descriptor: number, length: number, space?: Buffer): Buffer {
  const bytes = space && length <= space.length ? space.subarray(0, length) : Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const count = fs.readSync(descriptor, bytes, filled, length - filled, null);
    if (count === 0) return bytes.subarray(0, filled);
    filled += count;
  }
  return bytes;
}

/** The bytes on disk, with no word from git. */
export class Disk implements Tree {
  readonly #holdsGit = new RecentMap<string, boolean>();
  #listings: Listings | undefined;

  /** Lists each folder once, until the function that it returns is called. What changes meanwhile may not be seen. */
  keepListings(): () => void {
    this.#listings = new Listings();
    return () => {
      this.#listings = undefined;
    };
  }

  kindOf(path: string): EntryKind | undefined {
    const listed = this.#listings?.kindOf(path);
    if (listed) return listed === 'none' ? undefined : listed;
    const stats = statsOf(path);
    return stats && kindFrom(stats);
  }

  sizeOf(path: string): number {
    return statsOf(path)?.size ?? 0;
  }

  list(folder: string): Entry[] {
    return this.#listings?.list(folder, () => this.#list(folder)) ?? this.#list(folder);
  }

  #list(folder: string): Entry[] {
    const entries = fs
      .readdirSync(folder, { withFileTypes: true })
      .map((entry) => ({ name: entry.name, kind: kindFrom(entry) }));
    if (!entries.some((entry) => entry.name === '.git')) this.#holdsGit.set(folder, false);
    return entries.sort((a, b) => bytewise(a.name, b.name));
  }

  /** With `space`, the bytes are put there if they fit, and last only until it is used again. */
  read(path: string, limit: number, space?: Buffer): Content {
    const descriptor = fs.openSync(path, OPEN_FLAGS);
    try {
      const { size, mode } = regularStats(descriptor);
      const whole = size <= Math.max(limit, HEAD_BYTES);
      const bytes = readUpTo(descriptor, whole ? size : HEAD_BYTES, space);
      return { bytes, whole, size: whole ? bytes.length : size, executable: (mode & 0o100) !== 0 };
    } finally {
      fs.closeSync(descriptor);
    }
  }

  *chunks(path: string): Iterable<Buffer> {
    const descriptor = fs.openSync(path, OPEN_FLAGS);
    try {
      for (let left = regularStats(descriptor).size; left > 0; left -= CHUNK_BYTES) {
        yield readUpTo(descriptor, Math.min(left, CHUNK_BYTES));
      }
    } finally {
      fs.closeSync(descriptor);
    }
  }

  linkTarget(path: string): string {
    return fs.readlinkSync(path);
  }

  isIgnored(_path: string): boolean {
    return false;
  }

  /** Whether the folder is the top of a repository or of a submodule. A folder merely named .git does not make it one. */
  isGitRoot(folder: string): boolean {
    return getOrCompute(this.#holdsGit, folder, () => {
      const marker = childOf(folder, '.git');
      const kind = this.kindOf(marker);
      if (kind === 'file') return this.#pointerIn(marker) !== undefined;
      return kind !== undefined && ['HEAD', 'objects', 'refs'].every((name) => this.kindOf(`${marker}/${name}`));
    });
  }

  gitRootOf(folder: string): string | undefined {
    return selfAndAncestors(folder).find((above) => this.isGitRoot(above));
  }

  /** Where git keeps a work tree's own state: in .git, or where that file points. */
  gitFolderOf(root: string): string {
    return absolute(root, this.#pointerIn(childOf(root, '.git')) ?? '.git');
  }

  #pointerIn(file: string): string | undefined {
    try {
      return /^gitdir: ([^\n]+)\n?$/.exec(Disk.prototype.read.call(this, file, 0).bytes.toString())?.[1];
    } catch {
      return undefined;
    }
  }
}

/** A folder as an installer copies it: whole, whatever git ignores in it. */
export class WholeFolder extends Disk {
  isTracked(): boolean {
    return true;
  }
}

export function realPath(path: string, label = path): string {
  try {
    return toPosix(fs.realpathSync.native(absolute(path)));
  } catch (error) {
    throw fileError('read', label, error);
  }
}
