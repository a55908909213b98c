// Follows a Python script's own text, through its variables and functions, to the statement that writes it.
import { getOrCompute, keywordOf, memoize, type PythonNode, type PythonTree } from '../../../src/rule-api.ts';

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

/** The expressions that give each name its text: by assignment, by a method such as `append`, or by being returned. */
const sourcesOf = memoize((tree: PythonTree) => {
  const sources = new Map<string, PythonNode[]>();
  const add = (key: string, value: PythonNode | undefined): unknown =>
    value && getOrCompute(sources, key, () => []).push(value);
  const give = (target: PythonNode | undefined, value: PythonNode | undefined): void => {
    if (target?.type === 'subscript') give(target.children[0], value);
    else if (target?.type === 'attribute') add(keyOf(tree, target.children[1]), value);
    else if (target) add(keyOf(tree, target, functionOf(target)), value);
  };
  for (const { children } of [...tree.all('assignment'), ...tree.all('augmented_assignment')])
    give(children[0], children.at(-1));
  for (const {
    children: [callee, args],
  } of tree.all('call'))
    if (/^(?:append|extend|insert|write)$/.test(tree.textOf(callee?.children[1]))) give(callee?.children[0], args);
  for (const node of tree.all('return_statement')) add(keyOf(tree, functionOf(node)?.children[0]), node);
  return sources;
});

/** Each search passes by what the earlier ones have seen, so a character is found once and the cost is the script's size. */
const seenIn = memoize((_tree: PythonTree) => new Set<PythonNode | string>());

/** A character that Windows cannot write, in the text that a statement uses. What it only prints is left out. */
export function wideCharacterIn(tree: PythonTree, statement: PythonNode): string | undefined {
  const seen = seenIn(tree);
  const pending = [statement];
  for (const node of pending) {
    if (seen.has(node) || TESTS.has(node.type)) continue;
    seen.add(node);
    const found = node.type === 'string_content' && OUTSIDE_1252.exec(tree.textOf(node));
    if (found) return found[0];
    const callee = node.type === 'call' ? tree.textOf(node.children[0]) : '';
    if (callee === 'print' ? !keywordOf(tree, node, 'file') : dumpsAscii(`${callee}(`) && dumpsAscii(tree.textOf(node)))
      continue;
    for (const child of node.children) pending.push(child);
    if (node.type !== 'identifier' || node.field === 'name') continue;
    const local = keyOf(tree, node, functionOf(node));
    const key = node.field !== 'attribute' && sourcesOf(tree).has(local) ? local : keyOf(tree, node);
    if (!seen.has(key)) for (const source of sourcesOf(tree).get(key) ?? []) pending.push(source);
    seen.add(key);
  }
  return undefined;
}
