/** Ignores case. These are not paths, so `*` also crosses slashes and dots, and nothing else is special. */
export function matchesWildcard(pattern: string, value: string): boolean {
  const [first = '', ...parts] = pattern.toLowerCase().split('*');
  const text = value.toLowerCase();
  const last = parts.pop();
  if (last === undefined) return text === first;
  let at = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return text.startsWith(first) && text.endsWith(last) && at <= text.length - last.length;
}
