// tree-sitter reads more than Python does: Python 2, any indentation, and statements in the wrong place.
import { type CodeError, CodeTree } from './code-tree.ts';
import { fieldOf, type PythonNode, type PythonTree, pythonOf } from './python.ts';

/** Gives the message for a node that Python refuses, or a message and the node at fault. */
type Check = (node: PythonNode, tree: PythonTree) => string | [string, PythonNode] | undefined | false;

const SCOPES = new Set(['function_definition', 'lambda', 'class_definition']);
const LOOPS = new Set(['for_statement', 'while_statement']);
const CLAUSES = new Set(['elif_clause', 'else_clause', 'except_clause', 'finally_clause']);
const UNBRACKETED = new Set(['assignment', 'augmented_assignment', 'binary_operator', 'boolean_operator', 'attribute']);
const SEQUENCES = new Set(['expression_list', 'list', 'tuple', 'set', 'argument_list', 'subscript']);
const KEYWORD = /^(?:and|as|assert|await|del|elif|else|for|from|if|import|in|is|not|or|raise|return|while|with|yield)$/;
const BAD_ESCAPE = /\\(?:\\|(U(?![\da-fA-F]{8})|u(?![\da-fA-F]{4})|x(?![\da-fA-F]{2})|N(?!\{)))/g;
const MAY_BE_BAD_STRING = /^(?:\w{0,3}`|ur)|\\[uxN]/i;

/** The blanks before a node, if it starts a logical line. */
function indentOf({ code: { text } }: PythonTree, { start }: PythonNode): string | undefined {
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  const startsLine = from === 0 || '\n\r\f\uFEFF'.includes(text[from - 1] as string);
  const isContinued = text[from - 2] === '\\' || (text[from - 2] === '\r' && text[from - 3] === '\\');
  return startsLine && !isContinued ? text.slice(from, start) : undefined;
}

const indentation: Check = (node, tree) => {
  if (node.type === 'block' && node.children.length === 0) return ['expected an indented block', node.parent ?? node];
  let expected = node.type === 'module' ? '' : undefined;
  for (const statement of node.children) {
    const indent = indentOf(tree, statement);
    expected ??= indent;
    if (indent !== undefined && indent !== expected) return ['the indentation matches no block', statement];
    const own = statement.children.find((each) => CLAUSES.has(each.type) && indentOf(tree, each) !== indent);
    if (own && indent !== undefined && indentOf(tree, own) !== undefined)
      return ['the indentation matches no block', own];
  }
  return undefined;
};

/** Outside brackets, a line ends the statement. */
const brokenLine: Check = (statement, tree) => {
  for (let node = statement.children[0]; node && UNBRACKETED.has(node.type); node = node.children.at(-1)) {
    const parts = node.children;
    for (let at = 1; at < parts.length; at++) {
      const gap = tree.code.text.slice(parts[at - 1]?.end, parts[at]?.start);
      if (gap.includes('\n') && !gap.includes('\\')) return 'the line ends before the statement does';
    }
  }
  return undefined;
};

const scopeOf = ({ parent }: PythonNode): PythonNode | undefined =>
  parent && !SCOPES.has(parent.type) ? scopeOf(parent) : parent;

const inFunction =
  (word: string): Check =>
  (node) =>
    (scopeOf(node)?.type ?? 'class_definition') === 'class_definition' && `"${word}" outside a function`;

const inLoop: Check = (node, tree) =>
  !LOOPS.has(tree.ancestorsOf(node).find(({ type }) => SCOPES.has(type) || LOOPS.has(type))?.type ?? '') &&
  `"${tree.textOf(node)}" outside a loop`;

const CHECKS: Record<string, Check> = {
  module: indentation,
  block: indentation,
  expression_statement: brokenLine,
  print_statement: ({ children }) => children[0]?.type !== 'chevron' && 'print needs brackets in Python 3',
  exec_statement: () => 'exec needs brackets in Python 3',
  raise_statement: ({ children }) => children[0]?.type === 'expression_list' && 'this "raise" is Python 2',
  '<>': () => '"<>" is Python 2',
  integer: (node, tree) => /^0+[1-9]\d*$|^\d\w*[lL]$/.test(tree.textOf(node)) && 'this number is Python 2',
  // Only a star that was respelt is read as a sign.
  unary_operator(node, tree) {
    if (tree.code.text[node.start] !== '*') return undefined;
    const holder = tree.ancestorsOf(node).find(({ type, start }) => SEQUENCES.has(type) || start < node.start);
    return !SEQUENCES.has(holder?.type ?? '') && holder?.type !== 'expression_statement' && 'a star cannot stand here';
  },
  return_statement: inFunction('return'),
  yield: inFunction('yield'),
  break_statement: inLoop,
  continue_statement: inLoop,
  try_statement: ({ children }) => children.length === 1 && 'expected "except" or "finally"',
  await(node, tree) {
    const scope = scopeOf(node);
    const isLazy = tree.ancestorsOf(node).some(({ type }) => type === 'generator_expression');
    return (
      !isLazy && !(scope && tree.code.text.startsWith('async', scope.start)) && '"await" outside an async function'
    );
  },
  future_import_statement: (node) =>
    node.parent?.children.some(
      (each, index) =>
        each.start < node.start && each.type !== node.type && (index > 0 || each.children[0]?.type !== 'string'),
    ) && 'an import from __future__ must come first',
  string(node, tree) {
    if (!MAY_BE_BAD_STRING.test(tree.textOf(node))) return undefined;
    const [opening, ...parts] = node.children;
    const prefix = tree.textOf(opening).toLowerCase();
    if (prefix.includes('`') || prefix.startsWith('ur')) return 'this quoting is Python 2';
    if (prefix.includes('r') || prefix.includes('b')) return undefined;
    const texts = parts.filter(({ type }) => type === 'string_content').map((part) => tree.textOf(part));
    const broken = texts
      .flatMap((text) => (text.includes('\\') ? [...text.matchAll(BAD_ESCAPE)] : []))
      .find((match) => match[1]);
    return broken && `"${broken[0]}" starts an escape that is not complete`;
  },
  argument_list({ children }, tree) {
    if (children.length < 2) return undefined;
    const names = new Set<string>();
    for (const each of children) {
      const name = each.type === 'keyword_argument' ? tree.textOf(each.children[0]) : undefined;
      if (name && names.has(name)) return [`the argument "${name}" is repeated`, each];
      if (name) names.add(name);
      else if (names.size > 0 && !each.type.endsWith('splat') && tree.code.text[each.start] !== '*')
        return ['a positional argument follows a keyword argument', each];
    }
    return undefined;
  },
  parameters({ children }, tree) {
    let hasDefault = false;
    for (const each of children) {
      if (tree.code.text[each.start] === '*') break;
      if (fieldOf(each, 'value')) hasDefault = true;
      else if (hasDefault && each.type !== 'positional_separator')
        return ['a parameter with no default follows one with a default', each];
    }
    return undefined;
  },
};

/**
 * The grammar refuses a slice or a second subscript in an annotation, a star before a bracket, and a line in brackets that
 * is indented less than its block. So each is respelt in a form that it knows, and of the same length.
 */
function respell(tree: PythonTree): string {
  let depth = 0;
  const { text } = tree.code;
  // A comment would swallow the lines that are joined to its own.
  let bare = '';
  for (const { start, end } of tree.ranges)
    if (text[start] === '#' && tree.kindAt(start) === 'comment')
      bare += text.slice(bare.length, start) + ' '.repeat(end - start);
  return (bare + text.slice(bare.length))
    .replace(/\\\r?\n|[()[\]{}\r\n]/g, (mark, at: number) => {
      if (tree.kindAt(at) !== 'code') return mark;
      depth += Number('([{'.includes(mark)) - Number(')]}'.includes(mark));
      return depth > 0 && '\r\n'.includes(mark) ? ' ' : mark;
    })
    .replace(/(?<=(?::|->) ?)[a-z_]\w{0,80}(?=\[)/gi, (name) => (KEYWORD.test(name) ? name : '1'.repeat(name.length)))
    .replace(/(?<=[=,] ?)\*(?=[(["'])/g, '-');
}

/** A sound tree for the same text, if the errors are only the grammar's own. */
function mended(tree: PythonTree): PythonTree | undefined {
  const { hasNodes, nodes, ranges, errors } = pythonOf({ text: respell(tree), language: 'python' });
  if (!hasNodes || errors.length > 0) return undefined;
  const parsed = { nodes: [...nodes], ranges: [...ranges], errors: [] };
  return new CodeTree({ text: tree.code.text, language: 'python' }, 'Python', () => parsed);
}

/** The first thing that Python 3 would refuse. */
export function pythonFaultOf(tree: PythonTree): CodeError | undefined {
  // An error may span much that is sound, so the narrowest of the first ones says most.
  const { errors } = tree;
  const narrowest = errors.find((error, index) => (errors[index + 1]?.start ?? Infinity) >= error.end);
  if (narrowest) {
    const sound = mended(tree);
    return sound ? pythonFaultOf(sound) : narrowest;
  }
  let first: CodeError | undefined;
  for (const [type, check] of Object.entries(CHECKS)) {
    for (const node of tree.all(type)) {
      const fault = check(node, tree);
      if (!fault) continue;
      const [message, { start, end }] = typeof fault === 'string' ? [fault, node] : fault;
      if (!first || start < first.start) first = { message, start, end };
    }
  }
  return first;
}
