export type Matcher = (path: string) => boolean;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** A glob becomes a regular expression, whose work multiplies with each wildcard. */
export function isTameGlob(pattern: string): boolean {
  return (
    pattern.length <= 300 &&
    !pattern.includes('(') &&
    count(pattern, /\*+/g) <= 5 &&
    count(pattern, /\{/g) <= 2 &&
    pattern.split('/').every((segment) => count(segment, /\*+/g) <= 3)
  );
}

export function globMatcher(pattern: string, options: { dot?: boolean; nocase?: boolean } = {}): Matcher {
  const picomatch = require('picomatch') as typeof import('picomatch');
  const isMatch = picomatch(pattern, { ...options, nonegate: true, windows: false });
  return (path) => isMatch(path);
}
