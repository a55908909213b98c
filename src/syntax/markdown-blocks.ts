import type { Token } from 'markdown-it';
import { once } from '../util/memo.ts';
import { floorIndex, Lines } from '../util/span.ts';
import { costOf } from './markdown-cost.ts';
import { DELIMITER_ROW } from './markdown-tables.ts';

/** A run of lines that remark reads alone just as it does in place. */
export interface BlockStart {
  /** Counted from 0. */
  line: number;
  kind: 'code' | 'heading' | 'other';
  holdsHeading: boolean;
}

export interface Blocks {
  starts: BlockStart[];
  /** Markdown that defines the page's labels that a block uses. Without it, `[text][label]` would be plain text. */
  definitionsFor(block: string): string;
}

const LABEL = /\[[^[\]\\\r\n]{1,200}\]/g;

const blockParser = once(() => {
  const { default: MarkdownIt } = require('./markdown-it.ts') as typeof import('./markdown-it.ts');
  // It finds tables where remark does not. Left alone, a table has the bounds of a paragraph.
  const parser = new MarkdownIt({ html: true }).disable('table');
  // Only bounds are wanted, so no block's text is gathered.
  parser.block.State = class extends parser.block.State {
    override getLines(): string {
      return '';
    }
  };
  return parser;
});

/**
 * markdown-it and remark disagree on where one of these blocks ends and the next begins, so remark is given both
 * together.
 */
function isDisputed(first: Token, second: Token): boolean {
  if (first.type === 'reference_definition' || first.type === 'code_block') return true;
  if (first.map?.[1] !== second.map?.[0]) return false;
  if (second.type === 'code_block') return first.type !== 'fence' && !first.markup.startsWith('#');
  return first.type === 'paragraph_open' && second.type === 'blockquote_open';
}

/** An item that cannot interrupt a paragraph, with a fence or HTML indented below it. */
const WEAK_ITEM_ABOVE_FENCE =
  /^ {0,3}(?:[-*+][ \t]{0,8}|\d{1,9}[.)](?:[ \t].{0,500})?)\n(?=(?:(?:[ \t].{0,500})?\n){0,20}?[ \t]{1,20}(?:```|~~~|<))/gm;
const TABLE_OR_INDENTED_CODE = new RegExp(`${DELIMITER_ROW.source}|^(?: {4}| {0,3}\\t)`);

/**
 * Below a table or indented code, they differ on whether such an item begins a list. They then differ on whether the fence
 * ends with the item, and so on every later fence, and remark is given the rest of the page. Where that is too much for
 * one block, markdown-it's bounds stand.
 */
function joinAfterDisputedItem(text: string, starts: BlockStart[]): void {
  const lines = new Lines(text);
  const firstLines = starts.map(({ line }) => line);
  for (const { index } of text.matchAll(WEAK_ITEM_ABOVE_FENCE)) {
    const at = floorIndex(firstLines, lines.lineAt(index) - 1);
    const { line, kind } = starts[at] as BlockStart;
    const above = text.slice(Math.max(lines.span(line + 1).start, index - 5_000), index);
    if (kind === 'code' || !TABLE_OR_INDENTED_CODE.test(above)) continue;
    if (typeof costOf(text.slice(lines.span(line + 1).start), false) === 'number')
      starts.splice(at, starts.length, { line, kind: 'other', holdsHeading: true });
    return;
  }
}

/** Where each top-level block, and each item of a top-level list, begins. Inline text is not parsed. */
export function findBlocks(text: string): Blocks {
  const parser = blockParser();
  const tokens: Token[] = [];
  const env: { references?: Record<string, never> } = {};
  const source = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  parser.block.parse(source, parser, env, tokens);
  const starts: BlockStart[] = [{ line: 0, kind: 'other', holdsHeading: false }];
  let previous: Token | undefined;
  let joined = false;
  for (const token of tokens) {
    const { type, level, map } = token;
    // A list's first item begins with the list.
    if (map && (level === 0 || (level === 1 && type === 'list_item_open' && map[0] !== previous?.map?.[0]))) {
      const kind = type === 'fence' ? 'code' : type === 'heading_open' ? 'heading' : 'other';
      if (starts.at(-1)?.line === map[0]) starts.pop();
      // Once they may differ, they may on all that follows up to a blank line.
      const adjoins = type === 'list_item_open' || previous?.map?.[1] === map[0];
      joined = (joined && adjoins) || (previous !== undefined && isDisputed(previous, token));
      if (!joined || starts.length === 0) starts.push({ line: map[0], kind, holdsHeading: false });
      previous = token;
    }
    if (type === 'heading_open') (starts.at(-1) as BlockStart).holdsHeading = true;
  }
  joinAfterDisputedItem(source, starts);
  const definitionsFor = (block: string): string => {
    const { references } = env;
    if (!references) return '';
    const labels = new Set(block.match(LABEL));
    const defined = [...labels].filter((label) =>
      Object.hasOwn(references, parser.utils.normalizeReference(label.slice(1, -1))),
    );
    return defined.map((label) => `${label}: #\n\n`).join('');
  };
  return { starts, definitionsFor };
}
