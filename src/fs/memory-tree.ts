import { SkillLintError } from '../util/errors.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { childOf, isWithin, nameOf, parentOf } from '../util/paths.ts';
import { bytewise, formatNumber, quote } from '../util/wording.ts';
import { type Content, type Entry, type EntryKind, type Gap, HEAD_BYTES, type Tree } from './tree.ts';

/** An entry of an archive or a commit. A link's bytes are its target. */
export interface PackedFile {
  path: string;
  kind: 'file' | 'link' | 'submodule';
  executable: boolean;
  bytes: Buffer;
}

/** Refuses a list of entries that is too large to hold, or that would land elsewhere once unpacked. */
export function assertUnpackable(entries: readonly { path: string; size: number }[]): void {
  if (entries.length > LIMITS.sourceEntries)
    throw new SkillLintError(`it has over ${formatNumber(LIMITS.sourceEntries)} entries`);
  if (entries.reduce((sum, { size }) => sum + size, 0) > LIMITS.sourceBytes)
    throw new SkillLintError(`it unpacks to over ${formatBytes(LIMITS.sourceBytes)}`);
  for (const { path } of entries) {
    const names = path.split('/');
    const refusal = (why: string): SkillLintError => new SkillLintError(`the entry ${quote(path, 200)} ${why}`);
    if (/^(?:[/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..')) throw refusal('leads out of it');
    if (names.some((name) => /^\.?$|\0/.test(name))) throw refusal('is not a plain path');
    if (names.length > LIMITS.folderDepth) throw refusal(`lies over ${LIMITS.folderDepth} folders deep`);
  }
}

/** Files that were never unpacked, as if they lay in `root`. Nothing outside it exists, so no link reaches the disk. */
export class MemoryTree implements Tree {
  readonly root: string;
  readonly files: readonly PackedFile[];
  readonly #files = new Map<string, PackedFile>();
  readonly #folders = new Map<string, Entry[]>();
  readonly #gaps: Gap[] = [];

  constructor(root: string, files: readonly PackedFile[]) {
    this.root = root;
    this.files = files;
    this.#folders.set(root, []);
    for (const file of files) {
      const path = childOf(root, file.path);
      this.#add(path, file.kind === 'submodule' ? 'folder' : file.kind);
      if (file.kind === 'submodule') this.#gaps.push({ path, cause: 'submodule' });
      else this.#files.set(path, file);
    }
    for (const entries of this.#folders.values()) entries.sort((a, b) => bytewise(a.name, b.name));
  }

  #add(path: string, kind: EntryKind): void {
    if (this.kindOf(path)) throw new SkillLintError(`it has ${quote(path.slice(this.root.length + 1), 200)} twice`);
    if (!this.#folders.has(parentOf(path))) this.#add(parentOf(path), 'folder');
    this.#folders.get(parentOf(path))?.push({ name: nameOf(path), kind });
    if (kind === 'folder') this.#folders.set(path, []);
  }

  #file(path: string): PackedFile {
    const file = this.#files.get(path);
    if (!file) throw Object.assign(new Error(), { code: 'ENOENT' });
    return file;
  }

  kindOf(path: string): EntryKind | undefined {
    if (this.#folders.has(path) || isWithin(path, this.root)) return 'folder';
    return this.#files.get(path)?.kind as EntryKind | undefined;
  }

  list(folder: string): Entry[] {
    return this.#folders.get(folder) ?? [];
  }

  read(path: string, limit: number): Content {
    const { bytes, executable } = this.#file(path);
    const whole = bytes.length <= Math.max(limit, HEAD_BYTES);
    return { bytes: whole ? bytes : bytes.subarray(0, HEAD_BYTES), whole, size: bytes.length, executable };
  }

  sizeOf(path: string): number {
    return this.#files.get(path)?.bytes.length ?? 0;
  }

  chunks(path: string): Iterable<Buffer> {
    return [this.#file(path).bytes];
  }

  linkTarget(path: string): string {
    return this.#file(path).bytes.toString();
  }

  isIgnored(): boolean {
    return false;
  }

  isTracked(path: string): boolean {
    return this.kindOf(path) !== undefined;
  }

  gapsIn(folder: string): Gap[] {
    return this.#gaps.filter(({ path }) => isWithin(folder, path) || isWithin(path, folder));
  }

  gitRootOf(): string {
    return this.root;
  }
}
