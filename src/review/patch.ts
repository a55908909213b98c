import { codePointEscape, visible } from '../util/escape.ts';
import { redact } from '../util/secrets.ts';

/** Past this many differing lines, as when every line end changes, a diff costs more than it tells. */
const MOST_EDITS = 1_000;
/** All that a font may draw as nothing, except the two characters that emoji are built with, where they build one. */
const UNSEEN =
  /(?!(?<=\p{Emoji})\uFE0F|(?<=\p{Emoji}\uFE0F?)\u200D(?=\p{Extended_Pictographic}))\p{Default_Ignorable_Code_Point}/gu;

/** One line, in which a person sees every character that a model would read. */
export const speltOut = (line: string): string =>
  /[^\t -~]/.test(line) ? visible(line).replace(UNSEEN, codePointEscape) : line;

export interface Patch {
  text: string;
  /** The lines of the new text that were added or changed, counted from 1. */
  added: Set<number>;
}

interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  lines: string[];
}

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));

function hunksOf(before: string, after: string): Hunk[] {
  const { structuredPatch } = require('diff') as typeof import('diff');
  const options = { context: 3, maxEditLength: MOST_EDITS };
  const found = before === '' ? undefined : structuredPatch('', '', before, after, undefined, undefined, options);
  if (found) return found.hunks;
  const [old, current] = [linesOf(before), linesOf(after)];
  const lines = [...old.map((line) => `-${line}`), ...current.map((line) => `+${line}`)];
  return lines.length > 0 ? [{ oldStart: 1, oldLines: old.length, newStart: 1, newLines: current.length, lines }] : [];
}

/** An empty range is named by the line before it. */
const rangeOf = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

/**
 * A unified diff for people to read, and not for `git apply`. The texts are compared as they are and masked afterwards,
 * so that one secret swapped for another still shows as a change. Without `before`, the file is new.
 */
export function patchOf(path: string, before: string | undefined, after: string): Patch {
  const isCrlf = [before ?? '', after].every((text) => !/(?<!\r)\n/.test(text));
  const [old = '', current = ''] = [before ?? '', after].map((text) => (isCrlf ? text.replaceAll('\r\n', '\n') : text));
  const [oldShown, shown] = [linesOf(redact(old)), linesOf(redact(current))];
  const added = new Set<number>();
  const lines = [before === undefined ? '--- /dev/null' : `--- a/${path}`, `+++ b/${path}`];
  for (const hunk of hunksOf(old, current)) {
    lines.push(`@@ -${rangeOf(hunk.oldStart, hunk.oldLines)} +${rangeOf(hunk.newStart, hunk.newLines)} @@`);
    let [oldLine, newLine] = [hunk.oldStart, hunk.newStart];
    for (const line of hunk.lines) {
      const [sign] = line;
      if (sign === '+') added.add(newLine);
      lines.push(sign === '\\' ? line : `${sign}${sign === '-' ? oldShown[oldLine - 1] : shown[newLine - 1]}`);
      if (sign === ' ' || sign === '-') oldLine++;
      if (sign === ' ' || sign === '+') newLine++;
    }
  }
  return { text: `${lines.map(speltOut).join('\n')}\n`, added };
}
