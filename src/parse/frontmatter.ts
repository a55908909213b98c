import type { Span } from './span.ts';

export interface Frontmatter {
  state: 'valid' | 'invalid' | 'none' | 'misplaced' | 'unclosed';
  /** The fields, as far as they can be read. It has no prototype, so any key is safe to look up. */
  data: Record<string, unknown>;
  /** The offset at which the Markdown begins. */
  bodyStart: number;
  /** Where a value (or its key) stands; the nearest parent, or the first line, when it is absent. */
  locate(path: readonly (string | number)[], part?: 'key' | 'value'): Span;
}

export function parseFrontmatter(text: string): Frontmatter {
  const { parseDocument, isNode } = require('yaml') as typeof import('yaml');
  const firstLine = { start: 0, end: 3 };
  const block = /^(\uFEFF?---[ \t]*\r?\n)([\s\S]*?)^---.*\r?\n?/my.exec(text);
  if (!block) return { state: 'none', data: Object.create(null), bodyStart: 0, locate: () => firstLine };
  const offset = (block[1] as string).length;
  const document = parseDocument(block[2] as string);
  const valid = document.errors.length === 0;
  return {
    state: valid ? 'valid' : 'invalid',
    data: Object.assign(Object.create(null), valid ? document.toJS() : {}),
    bodyStart: block[0].length,
    locate(path) {
      const node = document.getIn(path, true);
      return isNode(node) && node.range ? { start: offset + node.range[0], end: offset + node.range[1] } : firstLine;
    },
  };
}
