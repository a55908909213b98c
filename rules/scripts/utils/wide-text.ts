// Follows a Python script's own text, through its variables and functions, to the file that it is written to.
import {
  getOrCompute,
  keywordOf,
  memoize,
  type PythonNode,
  type PythonTree,
  positionalsOf,
} from '../../../src/rule-api.ts';

/** What Windows-1252, the default in the Americas and western Europe, cannot write. */
export const OUTSIDE_1252 = /[^\0-\xFF€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]/u;
/** The parts of an expression that choose a value, and are no part of it. */
const TESTS = new Set(['comparison_operator', 'not_operator', 'if_clause']);

/** Python keeps JSON and YAML to ASCII unless it is told otherwise. */
export const dumpsAscii = (code: string): boolean =>
  /\b(?:json\.dumps?|yaml\.(?:safe_)?dump)\(/.test(code) && !/ensure_ascii|allow_unicode/.test(code);

function functionOf({ parent }: PythonNode): PythonNode | undefined {
  return !parent || parent.type === 'function_definition' ? parent : functionOf(parent);
}

/** A function's variable is told apart by where the function starts. Attributes and functions share the module's names. */
const keyOf = (tree: PythonTree, name: PythonNode | undefined, scope?: PythonNode): string =>
  `${tree.textOf(name)} ${scope?.start ?? ''}`;

/** The expressions that give each name its text: by assignment, by a method such as `append`, as an argument or as a result. */
const sourcesOf = memoize((tree: PythonTree) => {
  const sources = new Map<string, PythonNode[]>();
  const add = (key: string, value: PythonNode | undefined): unknown =>
    value && getOrCompute(sources, key, () => []).push(value);
  const give = (target: PythonNode | undefined, value: PythonNode | undefined): void => {
    if (target?.type === 'subscript') give(target.children[0], value);
    else if (target?.type === 'attribute') add(keyOf(tree, target.children[1]), value);
    else if (target?.type === 'pattern_list') for (const each of target.children) give(each, value);
    else if (target) add(keyOf(tree, target, functionOf(target)), value);
  };
  for (const { children } of [...tree.all('assignment'), ...tree.all('augmented_assignment')])
    give(children[0], children.at(-1));
  for (const {
    children: [callee, args],
  } of tree.all('call'))
    if (/^(?:append|extend|insert|write)$/.test(tree.textOf(callee?.children[1]))) give(callee?.children[0], args);
  for (const { children } of tree.all('for_statement')) give(children[0], children[1]);
  const functions = new Map(
    tree.all('function_definition').map(({ children }) => [tree.textOf(children[0]), children[1]]),
  );
  for (const call of tree.all('call')) {
    const [callee] = call.children;
    const isMethod = tree.textOf(callee).startsWith('self.');
    const parameters =
      functions.get(tree.textOf(isMethod ? callee?.children[1] : callee))?.children.slice(Number(isMethod)) ?? [];
    for (const [at, value] of positionalsOf(call).entries()) give(parameters[at]?.children[0] ?? parameters[at], value);
  }
  for (const node of tree.all('return_statement')) add(keyOf(tree, functionOf(node)?.children[0]), node);
  return sources;
});

/** Each search passes by what the earlier ones have seen, so a character is found once and the cost is the script's size. */
const seenIn = memoize((_tree: PythonTree) => new Set<PythonNode | string>());

/** Whether a node's own text stays out of its value: a test, a pattern, a message, the help of options or escaped data. */
function isDeadEnd(tree: PythonTree, node: PythonNode): boolean {
  if (node.type === 'string') return tree.code.text[node.start] === 'r';
  if (node.type !== 'call') return TESTS.has(node.type);
  const callee = tree.textOf(node.children[0]);
  // A file's content does not hold the text that its path was made from.
  if (callee.endsWith('.read_text')) return true;
  if (callee === 'print') return !keywordOf(tree, node, 'file');
  return callee.endsWith('.parse_args') || (dumpsAscii(`${callee}(`) && dumpsAscii(tree.textOf(node)));
}

/** What gives the text for a call of `write_text` or `open`: the arguments, the block of a `with`, or the file's variable. */
function contentOf(tree: PythonTree, call: PythonNode): PythonNode | undefined {
  if (call.children[0]?.type === 'attribute') return call.children[1];
  const holder = tree.ancestorsOf(call).find(({ type }) => type === 'assignment' || type.endsWith('_statement'));
  return holder?.type === 'assignment' ? holder.children[0] : holder?.children.at(-1);
}

/** A character that Windows cannot write, in the text that goes to the file of a call. */
export function wideCharacterIn(tree: PythonTree, call: PythonNode): string | undefined {
  const seen = seenIn(tree);
  const pending = [contentOf(tree, call) ?? call];
  for (const node of pending) {
    if (seen.has(node) || isDeadEnd(tree, node)) continue;
    seen.add(node);
    const found = node.type === 'string_content' && OUTSIDE_1252.exec(tree.textOf(node));
    if (found) return found[0];
    // A field of an object does not hold all that the object was given, as the result of a method may.
    const isField = node.type === 'attribute' && node.field !== 'function';
    for (const child of node.children.slice(Number(isField))) pending.push(child);
    if (node.type !== 'identifier' || node.field === 'name') continue;
    const local = keyOf(tree, node, functionOf(node));
    const key = node.field !== 'attribute' && sourcesOf(tree).has(local) ? local : keyOf(tree, node);
    if (!seen.has(key)) for (const source of sourcesOf(tree).get(key) ?? []) pending.push(source);
    seen.add(key);
  }
  return undefined;
}
