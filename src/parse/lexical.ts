import { LIMITS } from '../limits.ts';
import { memoize } from '../memo.ts';
import type { Language } from './language.ts';
import { floorIndex, type Span } from './span.ts';

export interface Code {
  readonly text: string;
  readonly language: Language;
}

/** A stretch of Python or JavaScript that is not code. */
interface Stretch extends Span {
  kind: 'comment' | 'string';
}

const PYTHON_OPENERS = /#[^\r\n]*|"""|'''|["']/g;
const PYTHON_CLOSERS: Record<string, RegExp> = {
  '"': /\\\r?[\s\S]|["\n]/g,
  "'": /\\\r?[\s\S]|['\n]/g,
  '"""': /\\[\s\S]|"""/g,
  "'''": /\\[\s\S]|'''/g,
};

function pythonStretches(text: string): Stretch[] {
  const stretches: Stretch[] = [];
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
    stretches.push({
      start: opened.index,
      end: openers.lastIndex,
      kind: !closers || isDocstring ? 'comment' : 'string',
    });
  }
  return stretches;
}

function javascriptStretches(text: string): Stretch[] {
  if (text.length > LIMITS.parsedBytes) return [];
  const { default: tokenize } = require('./js-tokens.ts') as typeof import('./js-tokens.ts');
  const stretches: Stretch[] = [];
  let start = 0;
  for (const { type, value } of tokenize(text)) {
    const end = start + value.length;
    if (type.endsWith('Comment')) stretches.push({ start, end, kind: 'comment' });
    else if (/String|Template|Regular/.test(type)) stretches.push({ start, end, kind: 'string' });
    start = end;
  }
  return stretches;
}

const stretchesOf = memoize(({ text, language }: Code) => {
  const stretches = language === 'javascript' ? javascriptStretches(text) : pythonStretches(text);
  return { stretches, starts: stretches.map(({ start }) => start) };
});

/** What stands at an offset in a script. Any language but JavaScript is taken to quote and comment as Python does. */
export function kindAt(code: Code, offset: number): 'code' | Stretch['kind'] {
  const { stretches, starts } = stretchesOf(code);
  const stretch = stretches[floorIndex(starts, offset)];
  return stretch && stretch.start <= offset && offset < stretch.end ? stretch.kind : 'code';
}

/** The matches of a global pattern that begin outside strings and comments. Without a match, nothing is tokenized. */
export function matchesInCode(code: Code, pattern: RegExp): RegExpExecArray[] {
  return [...code.text.matchAll(pattern)].filter((match) => kindAt(code, match.index) === 'code');
}
