const MODE_LENGTH = 6;

/** A path with one character for each of its bytes, so that paths compare as git sorts them. */
const asBytes = (path: string): string =>
  Buffer.byteLength(path) === path.length ? path : Buffer.from(path).toString('latin1');

/**
 * What `git ls-files -z --stage` printed. Every thread holds this, so it stays one string, which git has sorted by path.
 * As a set of paths, a large index would take several times the memory.
 */
export class IndexListing {
  /** One character for each byte. */
  readonly #text: string;
  /** Where each record starts, and then where the last one ends. */
  readonly #starts = [0];
  /** A mode, an id and a stage take the same room in every record. */
  readonly #pathOffset: number;
  #lastFound = 0;

  constructor(bytes: Buffer) {
    const text = bytes.toString('latin1');
    this.#text = text;
    this.#pathOffset = text.indexOf('\t') + 1;
    for (let end = text.indexOf('\0'); end >= 0; end = text.indexOf('\0', end + 1)) this.#starts.push(end + 1);
  }

  /** Whether a path from the repository's root is that of a tracked file, or of a folder that holds one. */
  has(path: string): boolean {
    // The bytes of a name that is not UTF-8 are lost. It is taken as tracked if it may be, so that it is not passed over.
    if (path.includes('\uFFFD')) return this.#hasPrefix(asBytes(path.slice(0, path.indexOf('\uFFFD'))));
    if (path === '.') return true;
    const wanted = asBytes(path);
    // A walk asks in much the order of the index, so a look at the last record found and the next spares most searches.
    if (this.#isAt(this.#lastFound, wanted) || this.#isAt(this.#lastFound + 1, wanted)) return true;
    return this.#hasPrefix(`${wanted}\0`) || this.#hasPrefix(`${wanted}/`);
  }

  #isAt(record: number, path: string): boolean {
    const start = (this.#starts[record] ?? this.#text.length) + this.#pathOffset;
    const after = this.#text[start + path.length];
    if ((after !== '\0' && after !== '/') || !this.#text.startsWith(path, start)) return false;
    this.#lastFound = record;
    return true;
  }

  #hasPrefix(prefix: string): boolean {
    for (let low = 0, high = this.#starts.length - 1; low < high; ) {
      const middle = (low + high) >>> 1;
      const start = (this.#starts[middle] as number) + this.#pathOffset;
      const found = this.#text.slice(start, start + prefix.length);
      if (found === prefix) {
        this.#lastFound = middle;
        return true;
      }
      if (prefix < found) high = middle;
      else low = middle + 1;
    }
    return false;
  }

  /** The mode of each path that is not a plain file. In a conflict a file has several records, and the last one counts. */
  specialModes(): Map<string, string> {
    const text = this.#text;
    const modes = new Map<string, string>();
    for (let at = 1; at < this.#starts.length; at++) {
      const start = this.#starts[at - 1] as number;
      // Of git's modes, only a plain file's ends in 4.
      const isPlain = text[start + MODE_LENGTH - 1] === '4';
      const isInConflict = text[start + this.#pathOffset - 2] !== '0';
      if (isPlain && !isInConflict) continue;
      const path = Buffer.from(text.slice(start + this.#pathOffset, text.indexOf('\0', start)), 'latin1').toString();
      if (isPlain) modes.delete(path);
      else modes.set(path, text.slice(start, start + MODE_LENGTH));
    }
    return modes;
  }
}
