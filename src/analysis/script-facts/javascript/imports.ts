import {
  type JavaScriptNode,
  type JavaScriptTree,
  javascriptOf,
  literalOf,
  memberNameOf,
} from '../../../syntax/javascript.ts';
import { memoize } from '../../../util/memo.ts';
import { nodeModules } from '../standard-library.ts';
import type { Import, Load, NamedFact, Script } from '../types.ts';

const NPM_PACKAGE = /^(npm:|jsr:)?((?:@[\w.-]+\/|(?=[a-z]))[\w.-]+)(?:$|[/@])/;
const COMMONJS_NAMES = new Set(['require', 'module', 'exports', '__dirname', '__filename']);
const MODULE_SYNTAX = new Set([
  'ImportDeclaration',
  'ExportNamedDeclaration',
  'ExportDefaultDeclaration',
  'ExportAllDeclaration',
]);

/** Whether the script is ready for this code to fail. */
const isGuarded = (tree: JavaScriptTree, node: JavaScriptNode): boolean =>
  tree
    .ancestorsOf(node)
    .some(
      (above) =>
        (above.type === 'TryStatement' && above.handler) ||
        (above.type === 'MemberExpression' && memberNameOf(above.property) === 'catch'),
    );

const MAY_LOAD = new Set([...MODULE_SYNTAX, 'ImportExpression', 'TSImportType', 'CallExpression']);

function sourceOf(node: JavaScriptNode) {
  if (!MAY_LOAD.has(node.type)) return undefined;
  if (node.type !== 'CallExpression') return 'source' in node ? node.source : undefined;
  return node.callee.type === 'Identifier' && node.callee.name === 'require' ? node.arguments[0] : undefined;
}

function isForTypes(node: JavaScriptNode): boolean {
  if (node.type !== 'ImportDeclaration') return 'exportKind' in node && node.exportKind === 'type';
  const { importKind, specifiers } = node;
  const isType = (each: (typeof specifiers)[number]): boolean => 'importKind' in each && each.importKind === 'type';
  return importKind === 'type' || (specifiers.length > 0 && specifiers.every(isType));
}

export const loads = memoize((script: Script): Load[] => {
  if (!['import', 'require', 'from'].some((word) => script.text.includes(word))) return [];
  const tree = javascriptOf(script);
  return tree.nodes.filter(sourceOf).flatMap((node): Load[] => {
    const source = sourceOf(node);
    const specifier = literalOf(source);
    if (!source || specifier === undefined) return [];
    const above = tree.ancestorsOf(node).map(({ type }) => type);
    const isConditional = above.some((type) => /^(?:If|Conditional|Logical|Switch)/.test(type));
    return [
      {
        specifier,
        members: [],
        span: tree.spanOf({ start: Number(source.start) + 1, end: Number(source.end) - 1 }),
        form: node.type === 'CallExpression' ? 'require' : 'import',
        isOptional: isForTypes(node) || isGuarded(tree, node),
        isConditional,
        isAtStart: !isConditional && !above.includes('BlockStatement') && !above.includes('ArrowFunctionExpression'),
      },
    ];
  });
});

export const imports = (script: Script): Import[] =>
  loads(script).flatMap(({ specifier, span, isOptional }) => {
    const [, registry, name] = NPM_PACKAGE.exec(specifier) ?? [];
    return !name || nodeModules().has(name) ? [] : [{ name, span, isOptional, selfDeclared: registry !== undefined }];
  });

/** Whether an identifier is read as a value, rather than declared, tested with `typeof`, or the name of a property. */
function roleOf(node: JavaScriptNode): 'read' | 'key' | 'own' {
  const { parent } = node;
  switch (parent?.type) {
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return parent.object === node ? 'read' : 'key';
    case 'ObjectProperty':
      return parent.key === node ? 'key' : 'own';
    case 'VariableDeclarator':
      return parent.init === node ? 'read' : 'own';
    case 'CallExpression':
    case 'TemplateLiteral':
    case 'BinaryExpression':
      return 'read';
    default:
      return 'own';
  }
}

/** A name that the script declares anywhere is taken for its own everywhere. */
export function moduleForms(script: Script): NamedFact[] {
  const tree = javascriptOf(script);
  const names = tree.nodes.filter(
    (node): node is JavaScriptNode & { type: 'Identifier' } =>
      node.type === 'Identifier' && COMMONJS_NAMES.has(node.name),
  );
  const own = new Set(names.filter((node) => roleOf(node) === 'own').map(({ name }) => name));
  const commonJs = names.filter((node) => !own.has(node.name) && roleOf(node) === 'read' && !isGuarded(tree, node));
  const statement = tree.nodes.find(({ type }) => MODULE_SYNTAX.has(type));
  return [
    ...(statement ? [{ name: 'import', span: tree.spanOf(statement) }] : []),
    ...commonJs.map((node) => ({ name: node.name, span: tree.spanOf(node) })),
  ];
}
