import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../fs/write.ts';
import type { ShellCheckComment } from '../../rule.ts';
import { sha256 } from '../../util/hash.ts';
import { LIMITS } from '../../util/limits.ts';
import { once } from '../../util/memo.ts';

type Entries = Map<string, ShellCheckComment[]>;

/** The file is a line with the checksum of the rest, then the entries, most recently used first. */
function load(file: string): Entries {
  try {
    const stats = fs.statSync(file);
    if (!stats.isFile() || stats.size > 4 * LIMITS.shellcheckCacheBytes) return new Map();
    const text = fs.readFileSync(file, 'utf8');
    const body = text.slice(65);
    return new Map(text.startsWith(`${sha256(body)}\n`) ? JSON.parse(body) : []);
  } catch {
    return new Map();
  }
}

/** ShellCheck's answers, by a digest of the program and the script. Whatever goes wrong with it only costs time. */
export class ShellCheckCache {
  readonly #file: string | undefined;
  readonly #stored = once((): Entries => (this.#file ? load(this.#file) : new Map()));
  readonly #used: Entries = new Map();
  #hasNews = false;

  constructor(folder: string | undefined) {
    this.#file = folder && path.join(folder, 'shellcheck-1');
  }

  get(key: string): ShellCheckComment[] | undefined {
    const comments = this.#stored().get(key);
    if (comments) this.#used.set(key, comments);
    return comments;
  }

  set(key: string, comments: ShellCheckComment[]): void {
    this.#used.set(key, comments);
    this.#hasNews = true;
  }

  save(): void {
    if (!this.#file || !this.#hasNews) return;
    // Read again, since another run may have saved meanwhile.
    const entries = new Map([...this.#used, ...load(this.#file)]);
    let room: number = LIMITS.shellcheckCacheBytes;
    const kept = [...entries]
      .map((entry) => JSON.stringify(entry))
      .filter(({ length }) => {
        if (length > room) return false;
        room -= length;
        return true;
      });
    const body = `[${kept.join(',')}]`;
    try {
      writeAtomically(this.#file, `${sha256(body)}\n${body}`, 0o600);
    } catch {
      // A cache that cannot be written is no cache.
    }
  }
}
