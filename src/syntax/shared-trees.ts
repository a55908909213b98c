import type { Parsed } from './code-tree.ts';

/** A tree takes some fifty times the memory of its text. */
const MOST_TEXT_KEPT = 512 * 1024;
const MOST_LENGTHS = 4_096;

/**
 * Shares one tree among the copies of a script, which libraries put in many skills. A tree is kept only once a text of its
 * length has been seen before, so that a library with no copies holds nothing.
 */
export class SharedTrees<Node> {
  readonly #lengths = new Set<number>();
  readonly #kept = new Map<string, Parsed<Node>>();
  #textKept = 0;

  /** `dialect` is all else that the parse depends on. */
  get(text: string, dialect: string, parse: () => Parsed<Node>): Parsed<Node> {
    if (this.#lengths.size > MOST_LENGTHS) this.#lengths.clear();
    const mayBeCopy = this.#lengths.has(text.length) && text.length <= MOST_TEXT_KEPT / 2;
    this.#lengths.add(text.length);
    if (!mayBeCopy) return parse();
    const key = `${dialect}\n${text}`;
    const parsed = this.#kept.get(key) ?? parse();
    // A map keeps the order of insertion, so the first key is the one that has gone unused for longest.
    if (!this.#kept.delete(key)) this.#textKept += key.length;
    this.#kept.set(key, parsed);
    for (const oldest of this.#kept.keys()) {
      if (this.#textKept <= MOST_TEXT_KEPT) break;
      this.#kept.delete(oldest);
      this.#textKept -= oldest.length;
    }
    return parsed;
  }
}
