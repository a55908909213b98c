const TAB = 9;
const MODE_LENGTH = 6;

/**
 * What `git ls-files -z --stage` printed. Every thread holds this, so it stays as bytes, which git has sorted by path.
 * As strings, a large index would take several times the memory.
 */
export class IndexListing {
  readonly #bytes: Buffer;
  /** Where each record starts, and then where the last one ends. */
  readonly #starts = [0];
  /** A mode, an id and a stage take the same room in every record. */
  readonly #pathOffset: number;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
    this.#pathOffset = bytes.indexOf(TAB) + 1;
    for (let end = bytes.indexOf(0); end >= 0; end = bytes.indexOf(0, end + 1)) this.#starts.push(end + 1);
  }

  /** Whether a path from the repository's root is that of a tracked file, or of a folder that holds one. */
  has(path: string): boolean {
    // The bytes of a name that is not UTF-8 are lost. It is taken as tracked if it may be, so that it is not passed over.
    if (path.includes('\uFFFD')) return this.#hasPrefix(path.slice(0, path.indexOf('\uFFFD')));
    return path === '.' || this.#hasPrefix(`${path}\0`) || this.#hasPrefix(`${path}/`);
  }

  #hasPrefix(text: string): boolean {
    const [bytes, prefix] = [this.#bytes, Buffer.from(text)];
    for (let low = 0, high = this.#starts.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      const start = (this.#starts[middle] as number) + this.#pathOffset;
      let same = 0;
      while (same < prefix.length && prefix[same] === bytes[start + same]) same++;
      if (same === prefix.length) return true;
      if ((prefix[same] as number) < (bytes[start + same] as number)) high = middle;
      else low = middle + 1;
    }
    return false;
  }

  /** The mode of each path that is not a plain file. In a conflict a file has several records, and the last one counts. */
  specialModes(): Map<string, string> {
    const bytes = this.#bytes;
    const modes = new Map<string, string>();
    for (let at = 1; at < this.#starts.length; at++) {
      const [start, end] = [this.#starts[at - 1] as number, (this.#starts[at] as number) - 1];
      // Of git's modes, only a plain file's ends in 4.
      const isPlain = bytes[start + MODE_LENGTH - 1] === 0x34;
      const isInConflict = bytes[start + this.#pathOffset - 2] !== 0x30;
      if (isPlain && !isInConflict) continue;
      const path = bytes.toString('utf8', start + this.#pathOffset, end);
      if (isPlain) modes.delete(path);
      else modes.set(path, bytes.toString('latin1', start, start + MODE_LENGTH));
    }
    return modes;
  }
}
