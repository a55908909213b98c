import { memoize } from '../util/memo.ts';
import type { Span } from '../util/span.ts';

/** A line that looks like a code fence. Only the parser can say whether it is one. */
export interface FenceLine extends Span {
  marks: string;
  info: string;
  indent: number;
}

interface Page {
  text: string;
  markdown: { bodyStart: number };
}

const FENCE = /(`{3,40}|~{3,40})(.{0,200})/g;
const CONTAINER_MARKS = ' \t>-*+.)0123456789';

export const fenceLinesOf = memoize(({ text, markdown: { bodyStart } }: Page): FenceLine[] => {
  const found: FenceLine[] = [];
  FENCE.lastIndex = bodyStart;
  for (let match = FENCE.exec(text); match; match = FENCE.exec(text)) {
    const { index: start, 1: marks = '', 2: info = '' } = match;
    let lineStart = start;
    while (lineStart > bodyStart && start - lineStart < 40 && CONTAINER_MARKS.includes(text[lineStart - 1] as string))
      lineStart--;
    const opensLine = lineStart === bodyStart || text[lineStart - 1] === '\n' || text[lineStart - 1] === '\r';
    if (opensLine && !info.includes('`'))
      found.push({ start, end: FENCE.lastIndex, marks, info: info.trim(), indent: start - lineStart });
  }
  return found;
});

export const isMarkdownFence = ({ info }: FenceLine): boolean => /^(?:md|markdown|mdx)$/i.test(info);

/** A bare fence opens a block if it comes right between a label and some text. */
function isIntroduced(text: string, { start, end }: FenceLine): boolean {
  const before = text.slice(Math.max(0, start - 50), start).trimEnd();
  const next = text.slice(end, end + 50).split('\n', 2)[1];
  return (before.endsWith(':') || before.endsWith(':**')) && Boolean(next?.trim());
}

/**
 * Fenced blocks as their authors meant them. A fence inside a sample of Markdown closes it early for a parser, which
 * then takes later blocks for prose, yet a model still reads them as they were meant.
 */
export const intendedBlocksOf = memoize((page: Page): (Span & { isMarkdown: boolean })[] => {
  const blocks = [];
  let open: FenceLine | undefined;
  let depth = 0;
  for (const fence of fenceLinesOf(page)) {
    if (!open) open = fence;
    else if (!fence.marks.startsWith(open.marks)) continue;
    // A bare fence left over from an earlier slip must not hide the start of a sample.
    else if (!open.info && isMarkdownFence(fence)) open = fence;
    else if (fence.info) depth += Number(isMarkdownFence(open));
    else if (depth > 0) depth--;
    else if (isMarkdownFence(open) && isIntroduced(page.text, fence)) depth++;
    else {
      blocks.push({ start: open.start, end: fence.end, isMarkdown: isMarkdownFence(open) });
      open = undefined;
    }
  }
  return blocks;
});

export const intendedSamplesOf = memoize((page: Page): Span[] =>
  intendedBlocksOf(page).filter(({ isMarkdown }) => isMarkdown),
);
