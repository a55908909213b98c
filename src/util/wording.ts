import { distance } from 'fastest-levenshtein';
import { redact } from './secrets.ts';

/** How far past a cut a secret may run and still be recognised. */
export const SECRET_MARGIN = 2_000;

/** Quotes text from a skill for a message. Secrets go first, because a cut one would not be recognised. */
export function quote(text: string, longest = 80): string {
  const safe = redact(text.slice(0, longest + SECRET_MARGIN));
  return `"${safe.length > longest ? `${safe.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, '')}…` : safe}"`;
}

export function formatNumber(value: number): string {
  const digits = String(value);
  return value < 1000 ? digits : `${formatNumber(Math.floor(value / 1000))},${digits.slice(-3)}`;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c", or "a, b and 4 more" past `most`. */
export function listOf(items: readonly string[], most = 8, conjunction = 'and'): string {
  const shown = items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** The candidate that `word` is most likely a slip for, if any is near enough. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > 300) return undefined;
  let best: string | undefined;
  let bound = Math.min(4, Math.max(2, Math.floor(word.length / 3))) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= bound) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < bound && edits < word.length) [best, bound] = [candidate, edits];
  }
  return best;
}

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const match = closest(word, candidates);
  return match && `Did you mean ${quote(match, 200)}?`;
}

const SURROGATE = /[\uD800-\uDFFF]/;

/** Orders strings as their UTF-8 bytes are ordered, whatever the locale. */
export function bytewise(a: string, b: string): number {
  if (a === b) return 0;
  // The engine's own order differs only where a character takes two units.
  if (!SURROGATE.test(a) && !SURROGATE.test(b)) return a < b ? -1 : 1;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function sortedUnique(items: Iterable<string>): string[] {
  return [...new Set(items)].sort(bytewise);
}
