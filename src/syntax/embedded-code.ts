import type { Language } from '../util/language.ts';
import { getOrCompute, memoize } from '../util/memo.ts';
import { floorIndex, Lines } from '../util/span.ts';
import type { Code } from './code-tree.ts';
import { type MarkdownSource, type NodeOf, spanOf } from './markdown.ts';

const LANGUAGES: [Language, string[]][] = [
  ['python', ['python', 'python3', 'py']],
  ['javascript', ['javascript', 'js', 'mjs', 'cjs', 'jsx', 'node', 'typescript', 'ts', 'tsx']],
];

const codeIn = memoize((_file: MarkdownSource) => new Map<object, Code>());

/** Maps offsets in the code of a block, whose lines end in LF, to those in the file. The block begins at `start`. */
export function offsetsOfBlock(file: MarkdownSource, start: number, code: string): (offset: number) => number {
  const inner = new Lines(code);
  const firstLine = file.lines.lineAt(start) + (/^(?:```|~~~)/.test(file.text.slice(start, start + 3)) ? 1 : 0);
  // Indentation and quote marks are stripped from the left, so a line's end is what the two texts share.
  return (offset) => {
    const index = floorIndex(inner.starts, offset);
    const line = file.lines.span(firstLine + index);
    return Math.max(line.start, Math.min(line.end, line.end - (inner.span(index + 1).end - offset)));
  };
}

/** The code of a Python, JavaScript or TypeScript fence. Each fence gives one object, and so is parsed once. */
export function codeOfFence(file: MarkdownSource, node: NodeOf<'code'>): Code | undefined {
  const dialect = node.lang?.toLowerCase() ?? '';
  const language = LANGUAGES.find(([, names]) => names.includes(dialect))?.[0];
  if (!language) return undefined;
  return getOrCompute(codeIn(file), node, () => {
    const { start } = spanOf(node);
    const text = node.value.replace(/\r\n?/g, '\n');
    return {
      text,
      language,
      dialect,
      memos: new Map(),
      toFileOffset: offsetsOfBlock(file, start, text),
      refuse: (why) => file.refuse(why, start),
      spend: (work) => file.spend(work, start),
    };
  });
}
