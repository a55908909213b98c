import type { Node } from '@babel/types';
import { type JavaScriptNode, javascriptOf, literalOf, memberNameOf } from '../../../syntax/javascript.ts';
import { groupBy, once } from '../../../util/memo.ts';
import { type Condition, type Control, certaintyIn, HOLDS_OPTIONS, optionsNeededIn } from '../reach.ts';
import type { Prompt, Script } from '../types.ts';

const ASKS = /^(?:(?:rl|readline|readlineSync)\.question|inquirer\.prompt)$/;

/** What it means that a test came out as `outcome`. */
function conditionOf(test: Node, outcome: boolean): Condition {
  if (test.type === 'UnaryExpression' && test.operator === '!') return conditionOf(test.argument, !outcome);
  if (test.type === 'LogicalExpression') return conditionOf(test.left, outcome) ?? conditionOf(test.right, outcome);
  if (test.type === 'CallExpression' || test.type === 'BinaryExpression') {
    const word = literalOf(test.type === 'CallExpression' ? test.arguments[0] : test.right);
    const holds = outcome !== (test.type === 'BinaryExpression' && test.operator.startsWith('!'));
    return holds && word?.startsWith('-') ? { option: word } : undefined;
  }
  const [owner, name] = memberNameOf(test)?.split('.') ?? [];
  if (!outcome) return 'missing-value';
  return name && HOLDS_OPTIONS.test(owner ?? '') ? { option: `--${name}` } : undefined;
}

function conditionsAt(node: JavaScriptNode): Condition[] {
  const { parent } = node;
  if ((parent?.type === 'IfStatement' || parent?.type === 'ConditionalExpression') && parent.test !== node)
    return [conditionOf(parent.test, parent.consequent === node)];
  return parent?.type === 'LogicalExpression' && parent.right === node
    ? [conditionOf(parent.left, parent.operator === '&&')]
    : [];
}

/** The name of a function that is declared, or is the value of a variable. */
function nameOf(node: JavaScriptNode): Node | undefined {
  if (node.type === 'FunctionDeclaration') return node.id ?? undefined;
  return node.type.endsWith('FunctionExpression') && node.parent?.type === 'VariableDeclarator'
    ? node.parent.id
    : undefined;
}

export function prompts(script: Script): Prompt[] {
  if (!script.text.includes('.question(') && !script.text.includes('inquirer')) return [];
  const tree = javascriptOf(script);
  const functionOf = (node: JavaScriptNode) => tree.ancestorsOf(node).find(nameOf);
  const uses = once(() => groupBy(tree.all('Identifier'), ({ name }) => name));
  const control: Control<JavaScriptNode> = {
    conditionsOf(node) {
      const from = functionOf(node)?.start ?? -1;
      return [node, ...tree.ancestorsOf(node)].flatMap((each) => (each.start > from ? conditionsAt(each) : []));
    },
    functionOf,
    usesOf: (definition) =>
      (uses().get(memberNameOf(nameOf(definition)) ?? '') ?? []).filter((use) => use !== nameOf(definition)),
  };
  const neededFor = optionsNeededIn(control);
  const isCertain = certaintyIn(control);
  return tree.all('CallExpression').flatMap((call) => {
    if (!ASKS.test(memberNameOf(call.callee) ?? '')) return [];
    const onlyWith = neededFor(call);
    return onlyWith?.length === 0 ? [] : [{ ...tree.spanOf(call), onlyWith, isCertain: isCertain(call) }];
  });
}
