import { fieldOf, fieldsOf, type PythonNode, type PythonTree, pythonOf } from '../../../syntax/python.ts';
import { memoize } from '../../../util/memo.ts';
import { pythonModules } from '../standard-library.ts';
import type { Import, Load, Script } from '../types.ts';

/** Names that show a condition to be about where, or whether, the code runs. */
const SURROUNDINGS = new Set(['TYPE_CHECKING', 'version_info', '__package__', 'suppress', 'find_spec']);

const mentionsSurroundings = (tree: PythonTree, node: PythonNode | undefined): boolean =>
  node !== undefined &&
  (node.type === 'identifier'
    ? SURROUNDINGS.has(tree.textOf(node))
    : node.children.some((child) => mentionsSurroundings(tree, child)));

/** Whether the script is ready for this code to fail, or runs it only where it will not. */
export function isGuarded(tree: PythonTree, node: PythonNode): boolean {
  return [node, ...tree.ancestorsOf(node)].some(({ type, field, parent, children }) => {
    if (type === 'except_clause') return true;
    if (parent?.type === 'try_statement')
      return field === 'body' && parent.children.some((each) => each.type === 'except_clause');
    return (type === 'if_statement' || type === 'with_statement') && mentionsSurroundings(tree, children[0]);
  });
}

export const loads = memoize((script: Script): Load[] => {
  if (!script.text.includes('import')) return [];
  const tree = pythonOf(script);
  const named = (statement: PythonNode, module: PythonNode | undefined, members: PythonNode[]): Load => ({
    specifier: tree.textOf(module),
    members: members.map((member) => tree.textOf(fieldOf(member, 'name') ?? member)),
    span: tree.spanOf(module ?? statement),
    form: 'import',
    isOptional: isGuarded(tree, statement),
    isConditional: tree.ancestorsOf(statement).some(({ type }) => type === 'if_statement'),
    isAtStart: statement.parent === tree.root,
  });
  return [
    ...tree
      .all('import_statement')
      .flatMap((each) => each.children.map((module) => named(each, fieldOf(module, 'name') ?? module, []))),
    ...tree.all('import_from_statement').map((each) => named(each, each.children[0], fieldsOf(each, 'name'))),
  ].sort((a, b) => a.span.start - b.span.start);
});

export const imports = (script: Script): Import[] =>
  loads(script).flatMap(({ specifier, span, isOptional }) => {
    const name = specifier.split('.', 1)[0] as string;
    return !name || name.startsWith('_') || pythonModules().has(name) ? [] : [{ name, span, isOptional }];
  });
