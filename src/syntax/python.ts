import { memoize } from '../util/memo.ts';
import type { PythonNode } from './code-nodes.ts';
import { type Code, CodeTree } from './code-tree.ts';
import { SharedTrees } from './shared-trees.ts';

export type { PythonNode };

export type PythonTree = CodeTree<PythonNode>;

const trees = new SharedTrees<PythonNode>();

/** Parses once. The parser recovers from errors, so broken code has a tree too, with `ERROR` nodes. */
export const pythonOf = memoize(
  (code: Code): PythonTree =>
    new CodeTree(code, 'Python', (seconds) => {
      const { parsePython } = require('./python-parser.ts') as typeof import('./python-parser.ts');
      return trees.get(code.text, '', () => parsePython(code.text, seconds));
    }),
);

export const fieldOf = (node: PythonNode | undefined, field: string): PythonNode | undefined =>
  node?.children.find((child) => child.field === field);

export const fieldsOf = (node: PythonNode | undefined, field: string): PythonNode[] =>
  node?.children.filter((child) => child.field === field) ?? [];

/** `os.path.join` for that chain of attributes. Undefined for any other expression. */
export function dottedNameOf(tree: PythonTree, node: PythonNode | undefined): string | undefined {
  if (node?.type === 'identifier') return tree.textOf(node);
  const owner = node?.type === 'attribute' ? dottedNameOf(tree, node.children[0]) : undefined;
  return owner && `${owner}.${tree.textOf(node?.children.at(-1))}`;
}

/** The text of a string that holds no expression, with its escapes as written. */
export function stringOf(tree: PythonTree, node: PythonNode | undefined): string | undefined {
  if (node?.type === 'concatenated_string') {
    const parts = node.children.map((part) => stringOf(tree, part));
    return parts.includes(undefined) ? undefined : parts.join('');
  }
  if (node?.type !== 'string' || node.children.some(({ type }) => type === 'interpolation')) return undefined;
  return tree.code.text.slice(node.children[0]?.end, node.children.at(-1)?.start);
}

/** The arguments of a call that have no keyword. */
export const positionalsOf = (call: PythonNode): PythonNode[] =>
  fieldOf(call, 'arguments')?.children.filter(({ type }) => type !== 'keyword_argument') ?? [];

/** The value that a call is given as `name=`. */
export function keywordOf(tree: PythonTree, call: PythonNode, name: string): PythonNode | undefined {
  const isNamed = (each: PythonNode): boolean =>
    each.type === 'keyword_argument' && tree.textOf(each.children[0]) === name;
  return fieldOf(fieldOf(call, 'arguments')?.children.find(isNamed), 'value');
}
