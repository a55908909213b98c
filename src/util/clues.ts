// Dozens of patterns are sought in every text, and nearly always in vain. One pass finds the keywords of them all, and
// each pattern is then tried only near its own. The bundler works the keywords out, in scripts/keywords.mjs.
import { getOrCompute, memoize } from './memo.ts';
import type { Span } from './span.ts';

/** A file, or any other text. Its keywords are kept with the object, so one object means one pass. */
export interface Searched {
  readonly text: string;
  /** For `memoize`. */
  readonly memos: Map<unknown, unknown>;
}

/** Gives a string a place to keep its keywords. */
export const searched = (text: string | Searched): Searched =>
  typeof text === 'string' ? { text, memos: new Map() } : text;

/**
 * A NUL in the word stands for any character. The scan knows the word by the part of it that ends at `keyEnd`, and a
 * match looks at most `reach` characters from there.
 */
type Keyword = [word: string, keyEnd: number, reach: number];

/** A key is four characters in a row, each by its last five bits, which are the same for both cases of a letter. */
const KEY_MASK = 0xfffff;
const isKey = new Int32Array((KEY_MASK + 1) / 32);
const byKey = new Map<number, { keyword: Keyword; clue: Clue }[]>();
const unlisted = new Map<Clue, Keyword[]>();
let clueCount = 0;

function list(keyword: Keyword, clue: Clue): void {
  const word = keyword[0];
  let ending = 0;
  for (let at = keyword[1] - 4; at < keyword[1]; at++) ending = (ending << 5) | (word.charCodeAt(at) & 31);
  // Any character may stand before a key of three.
  const last = word.charCodeAt(keyword[1] - 4) ? ending : KEY_MASK;
  for (let key = ending; key <= last; key += 1 << 15) {
    (isKey[key >> 5] as number) |= 1 << (key & 31);
    byKey.set(key, [...(byKey.get(key) ?? []), { keyword, clue }]);
  }
}

function holdsAt(bytes: Uint8Array, word: string, start: number): boolean {
  for (let at = 0; at < word.length; at++) {
    const code = word.charCodeAt(at);
    if (code !== 0 && ((bytes[start + at] as number) | 32) !== (code | 32)) return false;
  }
  return true;
}

function note(bytes: Uint8Array, end: number, key: number, passages: Map<Clue, Span[]>): void {
  for (const { keyword, clue } of byKey.get(key) ?? []) {
    if (!holdsAt(bytes, keyword[0], end - keyword[1])) continue;
    const reach = keyword[2];
    const spans = getOrCompute(passages, clue, () => []);
    const span = { start: Math.max(0, end - reach), end: end + reach };
    for (let last = spans.at(-1); last && span.start <= last.end; last = spans.at(-1)) {
      span.start = Math.min(span.start, last.start);
      span.end = Math.max(span.end, last.end);
      spans.pop();
    }
    spans.push(span);
  }
}

function scan(text: string): Map<Clue, Span[]> {
  const passages = new Map<Clue, Span[]>();
  // Each character's low byte is enough for a prefilter, and is far quicker to read.
  const bytes = Buffer.from(text, 'latin1');
  for (let at = 0, key = 0, keys = isKey, length = bytes.length; at < length; at++) {
    key = ((key << 5) | ((bytes[at] as number) & 31)) & KEY_MASK;
    if (((keys[key >> 5] as number) >> key) & 1) note(bytes, at + 1, key, passages);
  }
  return passages;
}

const scanOf = memoize((_: Searched) => ({ clueCount: 0, passages: new Map<Clue, Span[]>() }));

/** A pattern that is quick to seek. */
export class Clue {
  readonly pattern: RegExp;
  readonly #hasKeywords: boolean;
  readonly #number = ++clueCount;

  /** Our bundler adds the keywords of a pattern that is written out in the call. A plugin's clue reads the whole text. */
  constructor(pattern: RegExp, keywords?: Keyword[]) {
    this.pattern = pattern;
    this.#hasKeywords = keywords !== undefined;
    unlisted.set(this, keywords ?? []);
  }

  /** The stretches of a text in which the pattern can match, in order. */
  passagesIn(source: Searched): readonly Span[] {
    if (!this.#hasKeywords) return [{ start: 0, end: source.text.length }];
    const known = scanOf(source);
    // Some modules load late, and bring their clues with them.
    if (known.clueCount < this.#number) {
      for (const [clue, keywords] of unlisted) for (const keyword of keywords) list(keyword, clue);
      unlisted.clear();
      Object.assign(known, { clueCount, passages: scan(source.text) });
    }
    return known.passages.get(this) ?? [];
  }

  isIn(source: Searched): boolean {
    return this.passagesIn(source).some(({ start, end }) => source.text.slice(start, end).search(this.pattern) >= 0);
  }

  /** Where the matches start. The pattern must be global. */
  offsetsIn(source: Searched): number[] {
    return this.passagesIn(source).flatMap(({ start, end }) =>
      Array.from(source.text.slice(start, end).matchAll(this.pattern), ({ index }) => start + index),
    );
  }
}
