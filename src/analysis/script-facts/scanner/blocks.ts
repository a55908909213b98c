const indentOf = (line: string): number => line.length - line.trimStart().length;

/** The lines that open the blocks around an offset, by indentation: its own line first, then outward. */
export function blockHeaders(text: string, offset: number): string[] {
  if (text[offset - 1] === '\n') return [''];
  const [own = '', ...above] = text
    .slice(Math.max(0, offset - 4000), offset)
    .split('\n')
    .reverse();
  const headers = [own.trim()];
  let indent = indentOf(own);
  for (const line of above) {
    if (indent === 0) break;
    if (!line.trim() || indentOf(line) >= indent || /^(?:#|\/\/)/.test(line.trim())) continue;
    indent = indentOf(line);
    headers.push(line.trim());
  }
  return headers;
}
