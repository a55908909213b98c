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

/** A block as its author meant it. */
interface IntendedBlock extends Span {
  /** Where its text starts to be a sample of Markdown: at the top, or in code of another language at the first inner fence. */
  sampleStart: number | undefined;
}

/** The end of a block is sought among this many fences, which keeps the work linear. */
const MOST_INNER_FENCES = 200;

const hasTextBelow = (text: string, { end }: FenceLine): boolean =>
  Boolean(
    text
      .slice(end, end + 50)
      .split('\n', 2)[1]
      ?.trim(),
  );

/** A bare fence opens a block if text follows at once, and it comes after a label or an empty line. */
function looksLikeOpener(text: string, fence: FenceLine): boolean {
  if (fence.info) return true;
  const above = text.slice(Math.max(0, fence.start - 50), fence.start);
  const words = above.trimEnd();
  const isSetOff = words.endsWith(':') || words.endsWith(':**') || above.slice(words.length).split('\n').length > 2;
  return isSetOff && hasTextBelow(text, fence);
}

/** The fence that ends a block once each inner block is closed, if the fences pair up so. */
function balancedEndOf(fences: FenceLine[], opens: boolean[], from: number): number | undefined {
  const { marks } = fences[from] as FenceLine;
  let depth = 0;
  for (let at = from + 1; at < Math.min(fences.length, from + MOST_INNER_FENCES); at++) {
    if (!fences[at]?.marks.startsWith(marks)) continue;
    depth += opens[at] ? 1 : -1;
    if (depth < 0) return at;
  }
  return undefined;
}

/**
 * Fenced blocks as their authors meant them. A fence inside a sample of Markdown closes it early for a parser, which
 * then takes later blocks for prose, yet a model still reads them as they were meant.
 */
export const intendedBlocksOf = memoize((page: Page): IntendedBlock[] => {
  const fences = fenceLinesOf(page);
  const opens = fences.map((fence) => looksLikeOpener(page.text, fence));
  const blocks: IntendedBlock[] = [];
  for (let at = 0; at < fences.length; at++) {
    const open = fences[at] as FenceLine;
    // A bare fence with nothing below it may be left over from an earlier slip.
    const isOpener = Boolean(open.info) || hasTextBelow(page.text, open);
    // Code may end in a colon or an empty line, so only a fence with a label opens a block inside it.
    const mayNest = isMarkdownFence(open) || Boolean(fences[at + 1]?.info);
    const balanced = isOpener && mayNest ? balancedEndOf(fences, opens, at) : undefined;
    const endsPlainly = (fence: FenceLine): boolean =>
      fence.marks.startsWith(open.marks) && (!fence.info || (!open.info && isMarkdownFence(fence)));
    let last = balanced ?? at + 1;
    while (last < fences.length && !endsPlainly(fences[last] as FenceLine)) last++;
    const close = fences[last];
    if (!close) break;
    // Such a fence must not hide the start of a sample.
    if (close.info) {
      at = last - 1;
      continue;
    }
    const inner = fences.slice(at + 1, balanced ?? 0).find(({ marks }) => marks.startsWith(open.marks));
    const isSample = isMarkdownFence(open) || (inner !== undefined && !open.info);
    blocks.push({ start: open.start, end: close.end, sampleStart: isSample ? open.start : inner?.start });
    at = last;
  }
  return blocks;
});
