import { forLog } from '../util/escape.ts';
import { redact } from '../util/secrets.ts';
import type { Colors } from './style.ts';

/** Past this many differing lines, as when every line end changes, a diff costs more than it tells. */
const MOST_EDITS = 1_000;
const LONGEST_LINE = 2_000;

interface Version {
  bytes: Buffer;
  executable: boolean;
}

/** A unified diff for people to read. Secrets are masked and control characters shown, so it is not for `git apply`. */
export function formatPatch(path: string, before: Version, after: Version, colors: Colors): string {
  const { structuredPatch } = require('diff') as typeof import('diff');
  const [old, fixed] = [redact(before.bytes.toString()), redact(after.bytes.toString())];
  const patch = structuredPatch(path, path, old, fixed, undefined, undefined, {
    context: 2,
    maxEditLength: MOST_EDITS,
  });
  const paint = (line: string): string => {
    const text = forLog(line.slice(0, LONGEST_LINE));
    return line.startsWith('+') ? colors.green(text) : line.startsWith('-') ? colors.red(text) : text;
  };
  const lines = [
    colors.bold(forLog(`--- a/${path}`)),
    colors.bold(forLog(`+++ b/${path}`)),
    ...(after.executable !== before.executable ? ['old mode 100644', 'new mode 100755'] : []),
    ...(patch?.hunks ?? []).flatMap((hunk) => [
      colors.cyan(`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
      ...hunk.lines.map(paint),
    ]),
    ...(patch ? [] : ['Too many lines change to show.']),
  ];
  return `${lines.join('\n')}\n`;
}
