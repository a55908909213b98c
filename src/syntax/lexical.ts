import { memoize } from '../util/memo.ts';
import { floorIndex } from '../util/span.ts';
import type { Code, TextKind, TextRange } from './code-tree.ts';

export type { Code, TextKind };

const PYTHON_OPENERS = /#[^\r\n]*|"""|'''|["']/g;
const PYTHON_CLOSERS: Record<string, RegExp> = {
  '"': /\\\r?[\s\S]|["\n]/g,
  "'": /\\\r?[\s\S]|['\n]/g,
  '"""': /\\[\s\S]|"""/g,
  "'''": /\\[\s\S]|'''/g,
};

function* pythonRanges(text: string): Generator<TextRange> {
  const openers = new RegExp(PYTHON_OPENERS);
  for (let opened = openers.exec(text); opened; opened = openers.exec(text)) {
    const closers = PYTHON_CLOSERS[opened[0]];
    if (closers) {
      closers.lastIndex = openers.lastIndex;
      let closed = closers.exec(text);
      while (closed?.[0][0] === '\\') closed = closers.exec(text);
      openers.lastIndex = closed ? closers.lastIndex : text.length;
    }
    // A string that opens a line with three quotes is a docstring.
    const isDocstring =
      opened[0].length === 3 && /(?:^|\n) {0,40}r?$/.test(text.slice(Math.max(0, opened.index - 43), opened.index));
    yield { start: opened.index, end: openers.lastIndex, kind: !closers || isDocstring ? 'comment' : 'string' };
  }
}

/** A file is scanned only as far as has been asked. */
const scanOf = memoize(({ text }: Code) => ({
  rest: pythonRanges(text),
  ranges: [] as TextRange[],
  starts: [] as number[],
}));

/** What stands at an offset in a script. A language that has no parser here is taken to quote and comment as Python does. */
export function kindAt(code: Code, offset: number): TextKind {
  const { rest, ranges, starts } = scanOf(code);
  while ((ranges.at(-1)?.end ?? 0) <= offset) {
    const next = rest.next();
    if (next.done) break;
    ranges.push(next.value);
    starts.push(next.value.start);
  }
  const range = ranges[floorIndex(starts, offset)];
  return range && range.start <= offset && offset < range.end ? range.kind : 'code';
}
