import type { Node, ParseError } from 'jsonc-parser';
import { memoize } from '../util/memo.ts';
import type { Span } from '../util/span.ts';

interface JsonSource {
  readonly text: string;
}

/** The parser recovers from errors, so even broken JSON may have a tree. */
const parse = memoize(({ text }: JsonSource): { tree?: Node; errors: ParseError[] } => {
  const { parseTree } = require('jsonc-parser') as typeof import('jsonc-parser');
  const errors: ParseError[] = [];
  try {
    return { tree: parseTree(text.replace(/^\uFEFF/, ' '), errors, { disallowComments: true }), errors };
  } catch {
    // The parser recurses, so deep nesting overflows it. A finding then stands on the first line.
    return { errors };
  }
});

/** The first token that JSON does not allow where it stands. */
export function jsonErrorIn(file: JsonSource): Span | undefined {
  const [error] = parse(file).errors;
  return error && { start: error.offset, end: error.offset + error.length };
}

/** `punctuation` is a comma or a bracket too many or too few. `more` is a second value after the first. */
export interface JsonFault extends Span {
  kind: 'punctuation' | 'comment' | 'more' | 'token';
}

/** By the names of jsonc-parser's errors. */
const KINDS: Record<string, JsonFault['kind']> = {
  CommaExpected: 'punctuation',
  CloseBraceExpected: 'punctuation',
  CloseBracketExpected: 'punctuation',
  PropertyNameExpected: 'punctuation',
  ValueExpected: 'punctuation',
  InvalidCommentToken: 'comment',
  EndOfFileExpected: 'more',
};

/** Every fault in a piece of JSON, in order. */
export function jsonFaultsIn(file: JsonSource): JsonFault[] {
  const { printParseErrorCode } = require('jsonc-parser') as typeof import('jsonc-parser');
  return parse(file).errors.map(({ error, offset, length }) => {
    const kind = KINDS[printParseErrorCode(error)] ?? 'token';
    const isStray = kind === 'more' && '}]'.includes(file.text[offset] as string);
    return { kind: isStray ? 'punctuation' : kind, start: offset, end: offset + length };
  });
}

/** Where a value stands, or else the key of the nearest object or list around it. */
export function locateInJson(file: JsonSource, path: readonly (string | number)[]): Span | undefined {
  let node = parse(file).tree;
  let shown: Node | undefined;
  for (const step of path) {
    const property =
      node?.type === 'object' && node.children?.findLast(({ children }) => children?.[0]?.value === step);
    node = property ? property.children?.[1] : typeof step === 'number' ? node?.children?.[step] : undefined;
    if (!node) break;
    shown = property ? (node.children ? property.children?.[0] : property) : node;
  }
  return shown && { start: shown.offset, end: shown.offset + shown.length };
}
