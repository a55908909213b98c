import { fenceLinesOf } from '../../syntax/fences.ts';
import { type Markdown, type MarkdownSource, spanOf } from '../../syntax/markdown.ts';
import { memoize } from '../../util/memo.ts';
import { floorIndex, lineAfter } from '../../util/span.ts';

export interface Page extends MarkdownSource {
  markdown: Markdown;
}

export interface Section {
  start: number;
  title: string;
  depth: number;
  parent: Section | undefined;
}

/** How many characters round a mention can bear on it. */
export const REACH = 300;

/** The sections are found in the text alone, because parsing every heading would cost more than the rest of the work. */
const outlineOf = memoize((page: Page): { sections: Section[]; starts: number[] } => {
  const fences = [-1];
  let open = '';
  for (const { start, marks, info } of fenceLinesOf(page)) {
    if (open && (info || !marks.startsWith(open))) continue;
    open = open ? '' : marks;
    fences.push(start);
  }
  const sections: Section[] = [{ start: 0, title: '', depth: 0, parent: undefined }];
  for (const { index: start, 0: marks } of page.text.matchAll(/^#{1,6} /gm)) {
    if (start < page.markdown.bodyStart || floorIndex(fences, start) % 2 === 1) continue;
    const depth = marks.length - 1;
    let parent = sections.at(-1);
    while (parent && parent.depth >= depth) parent = parent.parent;
    sections.push({ start, title: lineAfter(page.text, start + marks.length).trim(), depth, parent });
  }
  return { sections, starts: sections.map(({ start }) => start) };
});

export function sectionAt(page: Page, offset: number): Section {
  const { sections, starts } = outlineOf(page);
  return sections[floorIndex(starts, offset)] as Section;
}

/** The headings over an offset, nearest first. The page's title is left out, since it names a subject and no part. */
export function headingsOver(page: Page, offset: number): string[] {
  const titles: string[] = [];
  for (let each: Section | undefined = sectionAt(page, offset); each && each.depth > 1; each = each.parent)
    titles.push(each.title);
  return titles;
}

const linesAbove = (page: Page, offset: number, reach: number): string[] =>
  page.text
    .slice(Math.max(page.markdown.bodyStart, offset - reach), offset)
    .split('\n')
    .slice(0, -1);

/** The last line of text above a block. */
export const leadInOf = (page: Page, blockStart: number): string =>
  linesAbove(page, blockStart, REACH)
    .findLast((line) => line.trim())
    ?.trim() ?? '';

/** The paragraph above the block of code at an offset, if it is in one, and the line of code above the offset. */
export function paragraphOverCode(page: Page, offset: number): string {
  const code = page.markdown.nodesAt(offset).find(({ type }) => type === 'code');
  const lines = code ? linesAbove(page, spanOf(code).start, REACH).map((line) => line.trim()) : [];
  const inCode = code ? page.text.slice(Math.max(spanOf(code).start, offset - REACH), offset) : '';
  return `${lines.join('\n').trimEnd().split('\n\n').at(-1)} ${inCode.split('\n').at(-2) ?? ''}`;
}

/** What a reader has just been told at an offset: the nearest heading, and the line that leads to its block or list. */
export function introductionAt(page: Page, offset: number): string {
  const chain = page.markdown.nodesAt(offset);
  const code = chain.find(({ type }) => type === 'code');
  const isItem = chain.some(({ type }) => type === 'listItem');
  const line = code ? leadInOf(page, spanOf(code).start) : isItem ? listOpenerOf(page, offset) : '';
  return `${sectionAt(page, offset).title} ${line}`;
}

/** The line that opens the list of an item. A list may be parsed an item at a time, so this is sought in the text. */
export const listOpenerOf = (page: Page, itemStart: number): string =>
  linesAbove(page, itemStart, 4 * REACH)
    .findLast((line) => line.trim() && !/^(?:\s|[-*+] |\d{1,9}[.)] )/.test(line))
    ?.trim() ?? '';
