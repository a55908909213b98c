import { dottedNameOf, fieldOf, type PythonNode, type PythonTree, pythonOf, stringOf } from '../../../syntax/python.ts';
import { groupBy, once } from '../../../util/memo.ts';
import { type Condition, type Control, HOLDS_OPTIONS, isCertainIn, optionsNeededIn } from '../reach.ts';
import type { Prompt, Script } from '../types.ts';

const ASKS = /^(?:(?:raw_)?input|(?:getpass\.)?getpass|(?:click|typer)\.(?:confirm|prompt)|(?:Prompt|Confirm)\.ask)$/;
const MAY_ASK = /input\(|getpass\(|\.(?:confirm|prompt|ask)\(/;

/** The option that `args.dry_run` stands for. */
function optionOf(tree: PythonTree, node: PythonNode | undefined): string | undefined {
  const [owner, name] = dottedNameOf(tree, node)?.split('.') ?? [];
  return name && HOLDS_OPTIONS.test(owner ?? '') ? `--${name.replaceAll('_', '-')}` : undefined;
}

/** What it means that a test came out as `outcome`. */
function conditionOf(tree: PythonTree, test: PythonNode | undefined, outcome: boolean): Condition {
  const [left, operator, right] = test?.children ?? [];
  switch (test?.type) {
    case 'parenthesized_expression':
      return conditionOf(tree, left, outcome);
    case 'not_operator':
      return conditionOf(tree, left, !outcome);
    case 'boolean_operator':
      return conditionOf(tree, left, outcome) ?? conditionOf(tree, right, outcome);
    case 'comparison_operator': {
      const holds = outcome === ['in', 'is', '=='].includes(operator?.type ?? '');
      if (right?.type === 'none') return conditionOf(tree, left, !holds);
      const word = stringOf(tree, left) ?? stringOf(tree, right);
      const isOfArguments = tree.textOf(test).includes('argv') || optionOf(tree, left) !== undefined;
      if (word === undefined) return isOfArguments ? 'missing-value' : undefined;
      return holds && isOfArguments ? { option: word } : undefined;
    }
    case 'call':
      // A first run does not find the file that it is to write.
      return outcome === tree.textOf(left).includes('exists') ? 'missing-value' : undefined;
    default: {
      const option = optionOf(tree, test);
      return outcome ? (option ? { option } : undefined) : 'missing-value';
    }
  }
}

function conditionsAt(tree: PythonTree, { parent, field, type, start }: PythonNode): Condition[] {
  const [first, second, third] = parent?.children ?? [];
  if (field === 'consequence') return tree.textOf(first).startsWith('__name__') ? [] : [conditionOf(tree, first, true)];
  // A table of subcommands.
  const key = parent?.type === 'pair' && type === 'identifier' ? stringOf(tree, first) : undefined;
  if (key) return [{ option: key }];
  if (type === 'else_clause' && parent?.type === 'if_statement') return [conditionOf(tree, first, false)];
  if (parent?.type === 'conditional_expression' && start !== second?.start)
    return [conditionOf(tree, second, start !== third?.start)];
  if (parent?.type === 'boolean_operator' && field === 'right')
    return [conditionOf(tree, first, second?.type === 'and')];
  return [];
}

/** Whether a question is all that a `try` holds, and any failure is caught, so that the script goes on without an answer. */
function hasFallback(tree: PythonTree, call: PythonNode): boolean {
  const block = tree.ancestorsOf(call).find(({ type }) => type === 'block');
  if (block?.parent?.type !== 'try_statement' || block.children.length > 1) return false;
  return block.parent.children.some(
    ({ type, children: [caught] }) =>
      type === 'except_clause' && (caught?.type === 'block' || tree.textOf(caught).startsWith('Exception')),
  );
}

export function prompts(script: Script): Prompt[] {
  if (!MAY_ASK.test(script.text)) return [];
  const tree = pythonOf(script);
  const functionOf = (node: PythonNode) => tree.ancestorsOf(node).find(({ type }) => type === 'function_definition');
  const uses = once(() => groupBy(tree.all('identifier'), (node) => tree.textOf(node)));
  const control: Control<PythonNode> = {
    conditionsOf(node) {
      const from = functionOf(node)?.start ?? -1;
      return [node, ...tree.ancestorsOf(node)].flatMap((each) => (each.start > from ? conditionsAt(tree, each) : []));
    },
    functionOf,
    usesOf: (definition) =>
      (uses().get(tree.textOf(fieldOf(definition, 'name'))) ?? []).filter(
        ({ field, parent }) => field !== 'name' && (field !== 'attribute' || parent?.field === 'function'),
      ),
  };
  // A program's own entry point does not reach a plain function that nothing names.
  const isNeverCalled = (definition: PythonNode | undefined): boolean =>
    definition?.parent?.type === 'module' &&
    script.text.includes('__main__') &&
    !script.text.includes('globals()') &&
    control.usesOf(definition).length === 0;
  const neededFor = optionsNeededIn(control);
  return tree.all('call').flatMap((call) => {
    const name = dottedNameOf(tree, call.children[0]) ?? '';
    // With no question, input() reads data.
    if (!ASKS.test(name) || (name === 'input' && call.children[1]?.children.length === 0)) return [];
    if (hasFallback(tree, call) || isNeverCalled(functionOf(call))) return [];
    const onlyWith = neededFor(call);
    return onlyWith?.length === 0 ? [] : [{ ...tree.spanOf(call), onlyWith, isCertain: isCertainIn(control, call) }];
  });
}
