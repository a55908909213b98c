import type { Fix, Span } from '../../../src/rule-api.ts';

/** Puts a value in quotes that need no escapes, so that every character and line break in it stays as it is. */
export function quoteValue(text: string, { start, end }: Span): Fix {
  const value = text.slice(start, end);
  const quoted = /["\\]/.test(value) ? `'${value.replaceAll("'", "''")}'` : `"${value}"`;
  return { title: 'Put the value in quotes', edits: [{ start, end, text: quoted }] };
}

/** The top-level fields that can only be meant as text, with the length past which quoting would bring a new fault. */
const TEXT_FIELDS = new Map([
  ['description', 1024],
  ['compatibility', 500],
  ['argument-hint', Number.POSITIVE_INFINITY],
  ['when_to_use', Number.POSITIVE_INFINITY],
  ['license', Number.POSITIVE_INFINITY],
]);

export function fitsTextField(path: readonly (string | number)[], { start, end }: Span): boolean {
  return path.length === 1 && end - start <= (TEXT_FIELDS.get(String(path[0])) ?? -1);
}
