import type { Node } from '@babel/types';
import { memoize } from '../util/memo.ts';
import type { JavaScriptNode } from './code-nodes.ts';
import { type Code, CodeTree } from './code-tree.ts';

export type { JavaScriptNode };

export type JavaScriptTree = CodeTree<JavaScriptNode>;

/** Parses JavaScript or TypeScript, once. Code with an error that the parser cannot get past has no nodes. */
export const javascriptOf = memoize(
  (code: Code): JavaScriptTree =>
    new CodeTree(code, 'JavaScript', (seconds) => {
      const { parseJavaScript } = require('./javascript-parser.ts') as typeof import('./javascript-parser.ts');
      return parseJavaScript(code, seconds);
    }),
);

/** Babel's types know nothing of `parent`, so a child that is read from a node needs this to go back into the tree. */
export const inTree = (node: Node): JavaScriptNode => node as JavaScriptNode;

/** The text of a string, or of a template that holds no expression. */
export function literalOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  return node?.type === 'TemplateLiteral' && node.quasis.length === 1 ? node.quasis[0]?.value.cooked : undefined;
}

/** `process.env.HOME` for that chain of members, however it is written. Undefined for any other expression. */
export function memberNameOf(node: Node | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'MetaProperty') return `${node.meta.name}.${node.property.name}`;
  if (node?.type === 'TSNonNullExpression' || node?.type === 'TSAsExpression') return memberNameOf(node.expression);
  if (node?.type !== 'MemberExpression' && node?.type !== 'OptionalMemberExpression') return undefined;
  const member = node.computed ? literalOf(node.property) : memberNameOf(node.property);
  const owner = member && memberNameOf(node.object);
  return owner ? `${owner}.${member}` : undefined;
}
