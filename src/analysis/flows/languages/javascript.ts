import type { CallExpression, Class, Function as FunctionNode, Node } from '@babel/types';
import type { Code } from '../../../syntax/code-tree.ts';
import { javascriptOf, literalOf } from '../../../syntax/javascript.ts';
import type { Span } from '../../../util/span.ts';
import { nodeModules } from '../../script-facts/standard-library.ts';
import { oneOf } from '../names.ts';
import {
  assign,
  branch,
  type Field,
  HEX_TEXT,
  member,
  type Step,
  sequence,
  text,
  UNKNOWN,
  variable,
} from '../steps.ts';

type Maybe = Node | null | undefined;

const isEquality = oneOf('== === != !==');

function moduleNamed(specifier: string): Step {
  const written = specifier.replace(/^(?:node|npm):/, '').replace('/promises', '');
  const name = written === 'fs-extra' ? 'fs' : written;
  return { type: 'module', name, isStandard: nodeModules().has(name) };
}

function isHoisted(node: Node): boolean {
  const type = 'declaration' in node ? node.declaration?.type : node.type;
  return type === 'FunctionDeclaration' || type === 'ImportDeclaration';
}

/** With `span`, every step is placed there. */
export function javascriptSteps(code: Code, span?: Span): Step {
  const tree = javascriptOf(code);
  const at = (node: Node): Span => span ?? tree.spanOf(node as Span);
  const all = (nodes: readonly Maybe[]): Step[] => nodes.map(step);
  const keyOf = (key: Node, isComputed: boolean | null | undefined): Step =>
    key.type === 'Identifier' && !isComputed ? text(key.name, at(key)) : step(key);

  /** Function declarations are hoisted, and so are imports. */
  function statements(nodes: readonly Node[]): Step {
    return assign(UNKNOWN, {
      type: 'mix',
      parts: all([...nodes.filter(isHoisted), ...nodes.filter((node) => !isHoisted(node))]),
    });
  }

  function bind(target: Maybe, value: Step, isDeclaration = true): Step {
    if (!target) return value;
    if (target.type === 'VariableDeclaration') return bind(target.declarations[0]?.id, value);
    if (target.type === 'RestElement') return bind(target.argument, value, isDeclaration);
    if (target.type === 'AssignmentPattern')
      return bind(target.left, { type: 'either', parts: [step(target.right), value] }, isDeclaration);
    if (target.type !== 'ObjectPattern' && target.type !== 'ArrayPattern')
      return assign(step(target), value, isDeclaration);
    const whole = variable(`#${target.start}`);
    const parts =
      target.type === 'ArrayPattern'
        ? target.elements.map((each, index) => bind(each, { type: 'item', value: whole, at: index }, isDeclaration))
        : target.properties.map((each) =>
            each.type === 'RestElement'
              ? bind(each, whole, isDeclaration)
              : bind(
                  each.value,
                  { type: 'member', object: whole, key: keyOf(each.key, each.computed), span: at(each) },
                  isDeclaration,
                ),
          );
    return sequence([assign(whole, value, true), ...parts]);
  }

  function definition({ params, body }: FunctionNode): Step {
    const patterns = params.map((each) => (each.type === 'TSParameterProperty' ? each.parameter : each));
    const parameters = patterns.map((each, index) => ({
      name: each.type === 'Identifier' ? each.name : `#${index}`,
      isRest: each.type === 'RestElement',
    }));
    const unpacked = patterns.flatMap((each, index) =>
      each.type === 'Identifier' ? [] : bind(each, variable(`#${index}`)),
    );
    return {
      type: 'function',
      parameters,
      body: sequence([
        ...unpacked,
        body.type === 'BlockStatement' ? step(body) : { type: 'return', value: step(body) },
      ]),
    };
  }

  function classOf({ body }: Class): Step {
    const members = body.body.map((each): [string, Step] => {
      const key = 'key' in each ? (each.key.type === 'PrivateName' ? each.key.id : each.key) : undefined;
      return [key?.type === 'Identifier' ? key.name : '', step('value' in each ? each.value : each)];
    });
    return { type: 'class', members };
  }

  function call(node: Pick<CallExpression, 'callee' | 'arguments'> & Node): Step {
    const specifier =
      node.callee.type === 'Identifier' && node.callee.name === 'require' && literalOf(node.arguments[0]);
    return specifier
      ? moduleNamed(specifier)
      : { type: 'call', callee: step(node.callee), args: all(node.arguments), named: [], span: at(node) };
  }

  function step(node: Maybe): Step {
    if (!node) return UNKNOWN;
    switch (node.type) {
      case 'Program':
      case 'BlockStatement':
      case 'StaticBlock':
        return statements(node.body);
      case 'Identifier':
        return variable(node.name, at(node));
      case 'PrivateName':
        return text(node.id.name);
      case 'ThisExpression':
        return variable('this');
      case 'MetaProperty':
        return variable('import.meta');
      case 'BooleanLiteral':
        return variable(String(node.value));
      case 'NumericLiteral':
        return text(String(node.value));
      case 'StringLiteral':
        if (HEX_TEXT.test(String(node.extra?.raw)))
          return { type: 'call', callee: variable('fromhex'), args: [], named: [], span: at(node) };
        return text(node.value, at(node));
      case 'TemplateLiteral':
        return {
          type: 'join',
          parts: node.quasis.flatMap((quasi, index) => [
            text(quasi.value.cooked ?? '', at(quasi)),
            ...all(node.expressions.slice(index, index + 1)),
          ]),
        };
      case 'TaggedTemplateExpression':
        return { type: 'call', callee: step(node.tag), args: [step(node.quasi)], named: [], span: at(node) };
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return { type: 'member', object: step(node.object), key: keyOf(node.property, node.computed), span: at(node) };
      case 'CallExpression':
      case 'OptionalCallExpression':
      case 'NewExpression':
        return call(node);
      case 'ImportExpression':
        return moduleNamed(literalOf(node.source) ?? '');
      case 'ImportDeclaration': {
        const source = moduleNamed(node.source.value);
        const imported = (name: string | undefined): Step =>
          name && name !== 'default' && name !== 'promises' ? member(source, name) : source;
        return sequence(
          node.specifiers.map((each) =>
            bind(each.local, imported('imported' in each && 'name' in each.imported ? each.imported.name : undefined)),
          ),
        );
      }
      case 'BinaryExpression':
        return {
          type: node.operator === '+' ? 'join' : isEquality(node.operator) ? 'compare' : 'mix',
          parts: all([node.left, node.right]),
        };
      case 'LogicalExpression':
        return { type: 'either', parts: all([node.left, node.right]) };
      case 'ConditionalExpression':
        return sequence([
          assign(UNKNOWN, step(node.test)),
          { type: 'either', parts: all([node.consequent, node.alternate]) },
        ]);
      case 'UnaryExpression':
        return { type: 'compare', parts: [step(node.argument)] };
      case 'ArrayExpression':
        return { type: 'list', parts: all(node.elements) };
      case 'SpreadElement':
        return { type: 'spread', value: step(node.argument) };
      case 'ObjectExpression':
        return {
          type: 'record',
          fields: node.properties.map(
            (each): Field =>
              each.type === 'SpreadElement'
                ? [undefined, step(each.argument)]
                : [keyOf(each.key, each.computed), step(each.type === 'ObjectMethod' ? each : each.value)],
          ),
        };
      case 'VariableDeclarator':
        return bind(node.id, step(node.init));
      case 'AssignmentExpression': {
        const value: Step =
          node.operator === '='
            ? step(node.right)
            : { type: node.operator === '+=' ? 'join' : 'either', parts: all([node.left, node.right]) };
        return bind(node.left, value, false);
      }
      case 'FunctionDeclaration':
        return bind(node.id, definition(node));
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
      case 'ObjectMethod':
      case 'ClassMethod':
      case 'ClassPrivateMethod':
        return definition(node);
      case 'ClassDeclaration':
        return bind(node.id, classOf(node));
      case 'ClassExpression':
        return classOf(node);
      case 'ReturnStatement':
        return { type: 'return', value: step(node.argument) };
      case 'ForOfStatement':
      case 'ForInStatement':
        return sequence([bind(node.left, { type: 'item', value: step(node.right) }), branch([step(node.body)])]);
      case 'IfStatement':
        return sequence([step(node.test), branch([step(node.consequent)]), branch([step(node.alternate)])]);
      case 'SwitchCase':
        return branch(all(node.consequent));
      case 'CatchClause':
        return branch([step(node.body)]);
      case 'SequenceExpression':
        return sequence([
          ...all(node.expressions.slice(0, -1)).map((each) => assign(UNKNOWN, each)),
          step(node.expressions.at(-1)),
        ]);
      case 'ExpressionStatement':
        return { type: 'mix', parts: [step(node.expression)] };
      case 'VariableDeclaration':
        return { type: 'mix', parts: all(node.declarations) };
      case 'NullLiteral':
      case 'RegExpLiteral':
        return UNKNOWN;
      case 'AwaitExpression':
        return step(node.argument);
      case 'TSAsExpression':
      case 'TSNonNullExpression':
      case 'TSSatisfiesExpression':
        return step(node.expression);
      default: {
        const children = Object.entries(node).flatMap(([key, child]) => (key === 'parent' ? [] : child));
        return { type: 'mix', parts: all(children.filter((child) => typeof child?.type === 'string')) };
      }
    }
  }

  return step(tree.root);
}
