import path from 'node:path';
import type { ShellCheckComment } from '../../rule.ts';
import { LIMITS } from '../../util/limits.ts';
import { once } from '../../util/memo.ts';
import { readCacheFile, writeCacheFile } from '../cache-file.ts';

type Entries = Map<string, ShellCheckComment[]>;

/** ShellCheck's answers, by a digest of the program and the script. */
export class ShellCheckCache {
  readonly #file: string | undefined;
  readonly #stored = once((): Entries => (this.#file ? readCacheFile(this.#file) : new Map()));
  readonly #used: Entries = new Map();
  #hasNews = false;

  constructor(folder: string | undefined) {
    this.#file = folder && path.join(folder, 'results', 'shellcheck');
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
    writeCacheFile(this.#file, new Map([...this.#used, ...readCacheFile(this.#file)]), LIMITS.shellcheckCacheBytes);
  }
}
