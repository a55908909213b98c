import type { Token } from 'markdown-it';
import { once } from '../memo.ts';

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

/** The two parsers differ on where one of these ends and the other begins, so remark is given both to judge. */
function isDisputed(first: Token, second: Token): boolean {
  if (first.type === 'reference_definition' || first.type === 'code_block') return true;
  if (first.map?.[1] !== second.map?.[0]) return false;
  if (second.type === 'code_block') return first.type !== 'fence' && !first.markup.startsWith('#');
  return first.type === 'paragraph_open' && second.type === 'blockquote_open';
}

/** Where each top-level block, and each item of a top-level list, begins. Inline text is not parsed. */
export function findBlocks(text: string): Blocks {
  const parser = blockParser();
  const tokens: Token[] = [];
  const env: { references?: Record<string, never> } = {};
  parser.block.parse(text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text, parser, env, tokens);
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
