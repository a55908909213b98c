import type { Span } from '../util/span.ts';
import { type Quirk, quirkAt } from './frontmatter-quirks.ts';

export interface Fences {
  placement: 'top' | 'none' | 'misplaced' | 'unclosed';
  yaml: Span;
  bodyStart: number;
  quirks: Quirk[];
}

const OPENING = /---([^\r\n]{0,200})(?:\r\n?|\n|$)/y;
const LATE_OPENING = /^[ \t]{0,20}---[ \t]{0,20}(?:\r\n?|\n)/m;
const CLOSING = /(?<=[\r\n])---([^\r\n]*)(?:\r\n?|\n)?/g;
const END_OF_FIELDS = /(?<=\n)(?:\r?\n(?![ \t])|[ \t]{1,20}---|\.\.\.|--(?!-))/g;
/** How far down a block is still taken for frontmatter that slipped, and not for an example. */
const LATE_OPENING_REACH = 2000;

function matchFrom(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Finds the `---` lines around the frontmatter. The first line that starts with `---` closes it, as in most hosts. */
export function findFences(text: string): Fences {
  const top = text.startsWith('\uFEFF') ? 1 : 0;
  const quirks = top ? [quirkAt('bom', 0, 1)] : [];
  const opening = matchFrom(OPENING, text, top);
  if (!opening) return findLateFences(text, top, quirks);

  const start = top + opening[0].length;
  const rest = opening[1] as string;
  if (rest) quirks.push(quirkAt(rest.trim() ? 'opening-text' : 'opening-space', top, 3 + rest.length));
  const closing = matchFrom(CLOSING, text, start);
  if (!closing) {
    const end = matchFrom(END_OF_FIELDS, text, start + 1)?.index ?? text.length;
    quirks.push(quirkAt('unclosed', top, 3));
    return { placement: 'unclosed', yaml: { start, end }, bodyStart: end, quirks };
  }
  const tail = closing[1] as string;
  if (tail.trim()) quirks.push(quirkAt('closing-text', closing.index, 3 + tail.length));
  return { placement: 'top', yaml: { start, end: closing.index }, bodyStart: CLOSING.lastIndex, quirks };
}

function findLateFences(text: string, top: number, quirks: Quirk[]): Fences {
  const head = text.slice(top, LATE_OPENING_REACH);
  const firstLine = head.search(/[\r\n]|$/);
  const opening = LATE_OPENING.exec(head);
  const start = opening ? top + opening.index + opening[0].length : 0;
  const closing = opening && matchFrom(CLOSING, text, start);
  if (opening && closing) {
    const above = head.slice(0, opening.index).trim();
    const isExample = /\n(?:```|~~~)/.test(above);
    if (!isExample && /^(?:name|description):/m.test(text.slice(start, closing.index))) {
      quirks.push(quirkAt('misplaced', top, firstLine));
      // Text above the block reaches the model, so the body rules must see it.
      const bodyStart = above ? 0 : CLOSING.lastIndex;
      return { placement: 'misplaced', yaml: { start, end: closing.index }, bodyStart, quirks };
    }
  }
  quirks.push(quirkAt('none', top, firstLine));
  return { placement: 'none', yaml: { start: top, end: top }, bodyStart: 0, quirks };
}
