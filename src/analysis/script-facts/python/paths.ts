import {
  dottedNameOf,
  fieldOf,
  type PythonNode,
  type PythonTree,
  positionalsOf,
  pythonOf,
  stringOf,
} from '../../../syntax/python.ts';
import { climbsIn, type Depth, descend, type PathSyntax } from '../climbs.ts';
import type { OutsidePath, Script } from '../types.ts';

const JOINS = /^(?:abspath|realpath|normpath|join|joinpath|resolve|absolute|expanduser|(?:Pure)?Path|str)$/;
const PROBES = /^(?:exists|is_?file|is_?dir)$/;

const calleeOf = (tree: PythonTree, { children: [callee] }: PythonNode): string =>
  tree.textOf(callee?.type === 'attribute' ? callee.children.at(-1) : callee);

/** Whether an identifier names something, rather than reads it. */
const isName = ({ field, parent }: PythonNode): boolean =>
  field === 'attribute' || field === 'name' || (field === 'left' && parent?.type === 'assignment');

/** Whether a block ends the script, or fails in its turn. */
const givesUp = (tree: PythonTree, block: PythonNode | undefined): boolean =>
  block?.children.some(
    ({ type, children: [first] }) =>
      type === 'raise_statement' || (first?.type === 'call' && calleeOf(tree, first) === 'exit'),
  ) ?? false;

function roleOf(tree: PythonTree, node: PythonNode): 'probe' | 'tried' | 'needed' {
  const above = tree.ancestorsOf(node);
  const [holder, around] = above;
  const isList = (holder?.type === 'list' || holder?.type === 'tuple') && holder.children.length > 1;
  // A list that is passed to a call is a command line, unless it holds several paths and no plain word.
  const types = isList ? holder.children.map(({ type }) => type) : [];
  const holdsPaths = types.filter((type) => type === node.type).length > 1 && !types.includes('string');
  if (isList && (around?.type !== 'argument_list' || holdsPaths)) return 'probe';
  if (around?.type === 'call' && PROBES.test(calleeOf(tree, around))) {
    const [test, isDenied] = [around.parent, around.parent?.type === 'not_operator'];
    const ifAbsent = isDenied ? fieldOf(test?.parent, 'consequence') : fieldOf(fieldOf(test, 'alternative'), 'body');
    return givesUp(tree, ifAbsent) ? 'needed' : 'probe';
  }
  const attempt = above.find(({ field, parent }) => field === 'body' && parent?.type === 'try_statement')?.parent;
  const handlers = attempt?.children.filter(({ type }) => type === 'except_clause') ?? [];
  return handlers.some(({ children }) => !givesUp(tree, children.at(-1))) ? 'tried' : 'needed';
}

function syntaxOf(tree: PythonTree, ownDepth: number): PathSyntax<PythonNode> {
  const partOf = (node: PythonNode | undefined): string | undefined =>
    dottedNameOf(tree, node)?.endsWith('.pardir') ? '..' : stringOf(tree, node);
  return {
    anchors: ['__file__'],
    evaluate(node, depthOf): Depth {
      const [first, second, third] = node.children;
      switch (node.type) {
        case 'identifier':
          return tree.textOf(node) === '__file__' ? ownDepth : undefined;
        case 'parenthesized_expression':
          return depthOf(first);
        case 'attribute':
          return tree.textOf(second) === 'parent' ? descend(depthOf(first), '..') : undefined;
        case 'subscript': {
          const isParents = first?.type === 'attribute' && tree.textOf(first.children[1]) === 'parents';
          const depth = isParents && second?.type === 'integer' ? depthOf(first.children[0]) : undefined;
          return depth === undefined ? undefined : depth - Number(tree.textOf(second)) - 1;
        }
        case 'binary_operator':
          return second?.type === '/' || second?.type === '+' ? descend(depthOf(first), partOf(third)) : undefined;
        case 'string':
          return second?.type === 'interpolation' && third?.type === 'string_content'
            ? descend(depthOf(second.children[0]), tree.textOf(third))
            : undefined;
        case 'call': {
          const name = calleeOf(tree, node);
          if (name !== 'dirname' && !JOINS.test(name)) return undefined;
          const parts = positionalsOf(node);
          const base = (first?.type === 'attribute' ? depthOf(first.children[0]) : undefined) ?? depthOf(parts.shift());
          return name === 'dirname' ? descend(base, '..') : parts.map(partOf).reduce(descend, base);
        }
        default:
          return undefined;
      }
    },
    variableAt: (node) => (node.type === 'identifier' && !isName(node) ? tree.textOf(node) : undefined),
    assignedTo: ({ field, parent }) =>
      field === 'right' && parent?.type === 'assignment' ? dottedNameOf(tree, parent.children[0]) : undefined,
    roleOf: (node) => roleOf(tree, node),
  };
}

export function pathsOutsideSkill(script: Script): OutsidePath[] {
  if (script.path === undefined || !script.text.includes('__file__')) return [];
  const tree = pythonOf(script);
  return climbsIn(tree, syntaxOf(tree, script.path.split('/').length));
}
