import type { Node } from '@babel/types';
import {
  inTree,
  type JavaScriptNode,
  type JavaScriptTree,
  javascriptOf,
  literalOf,
  memberNameOf,
} from '../../../syntax/javascript.ts';
import { climbsIn, type Depth, descend, type PathSyntax } from '../climbs.ts';
import type { OutsidePath, Script } from '../types.ts';
import { loads } from './imports.ts';

const ANCHORS = ['__filename', '__dirname', 'import.meta'];
const OWN_FILE = /^(?:__filename|import\.meta\.(?:url|filename|path))$/;
const OWN_FOLDER = /^(?:__dirname|import\.meta\.dir(?:name)?)$/;
const JOINS = /^(?:realpath(?:Sync)?|normalize|join|resolve|fileURLToPath)$/;

const calleeOf = (node: Node | undefined): string =>
  (node && 'callee' in node && memberNameOf(node.callee)?.split('.').at(-1)) || '';

/** Whether a block ends the script, or fails in its turn. */
const givesUp = (block: Node): boolean =>
  (block.type === 'BlockStatement' ? block.body : [block]).some(
    (step) =>
      step.type === 'ThrowStatement' || (step.type === 'ExpressionStatement' && calleeOf(step.expression) === 'exit'),
  );

function roleOf(tree: JavaScriptTree, node: JavaScriptNode): 'probe' | 'tried' | 'needed' {
  const above = tree.ancestorsOf(node);
  const [holder, around, statement] = above;
  if (holder?.type === 'ArrayExpression' && holder.elements.length > 1 && around?.type !== 'CallExpression')
    return 'probe';
  if (calleeOf(holder) === 'existsSync') {
    const isDenied = around?.type === 'UnaryExpression';
    const test = isDenied ? statement : around;
    const ifAbsent = test?.type === 'IfStatement' && (isDenied ? test.consequent : test.alternate);
    return ifAbsent && givesUp(ifAbsent) ? 'needed' : 'probe';
  }
  const attempt = above.find(({ type }) => type === 'TryStatement');
  return attempt?.type === 'TryStatement' && attempt.handler && !givesUp(attempt.handler.body) ? 'tried' : 'needed';
}

function syntaxOf(tree: JavaScriptTree, ownDepth: number): PathSyntax<JavaScriptNode> {
  return {
    anchors: ANCHORS,
    evaluate(node, depthOfNode): Depth {
      const depthOf = (part: Node | undefined): Depth => depthOfNode(part && inTree(part));
      switch (node.type) {
        case 'Identifier':
        case 'MemberExpression': {
          if (node.type === 'MemberExpression' && memberNameOf(node.property) === 'pathname')
            return depthOf(node.object);
          const name = memberNameOf(node) ?? '';
          return OWN_FILE.test(name) ? ownDepth : OWN_FOLDER.test(name) ? ownDepth - 1 : undefined;
        }
        case 'BinaryExpression':
          return node.operator === '+' ? descend(depthOf(node.left), literalOf(node.right)) : undefined;
        case 'TemplateLiteral':
          return node.quasis[0]?.value.raw
            ? undefined
            : descend(depthOf(node.expressions[0]), node.quasis[1]?.value.raw);
        case 'NewExpression': {
          const [path, base] = node.arguments;
          if (calleeOf(node) !== 'URL') return undefined;
          return base ? descend(descend(depthOf(base), '..'), literalOf(path)) : depthOf(path);
        }
        case 'CallExpression': {
          const [base, ...parts] = node.arguments;
          if (calleeOf(node) === 'dirname') return descend(depthOf(base), '..');
          return JOINS.test(calleeOf(node)) ? parts.map(literalOf).reduce(descend, depthOf(base)) : undefined;
        }
        default:
          return undefined;
      }
    },
    variableAt(node) {
      const { parent } = node;
      const isName =
        parent && (('property' in parent && parent.property === node) || ('id' in parent && parent.id === node));
      return node.type === 'Identifier' && !isName ? node.name : undefined;
    },
    assignedTo: (node) =>
      node.parent?.type === 'VariableDeclarator' && node.parent.init === node
        ? memberNameOf(node.parent.id)
        : undefined,
    roleOf: (node) => roleOf(tree, node),
  };
}

export function pathsOutsideSkill(script: Script): OutsidePath[] {
  const { path, text } = script;
  if (path === undefined || ![...ANCHORS, '../'].some((word) => text.includes(word))) return [];
  const tree = javascriptOf(script);
  const ownDepth = path.split('/').length;
  const levelsOf = (specifier: string): number =>
    specifier.startsWith('../') ? -Number(descend(ownDepth - 1, specifier)) : 0;
  return [
    ...loads(script).flatMap(({ specifier, span, isOptional }) =>
      !isOptional && levelsOf(specifier) > 0 ? [{ ...span, levels: levelsOf(specifier) }] : [],
    ),
    ...climbsIn(tree, syntaxOf(tree, ownDepth)),
  ].sort((a, b) => a.start - b.start);
}
