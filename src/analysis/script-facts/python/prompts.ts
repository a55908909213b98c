import { dottedNameOf, fieldOf, type PythonNode, type PythonTree, pythonOf, stringOf } from '../../../syntax/python.ts';
import { groupBy, memoize, once } from '../../../util/memo.ts';
import { type Condition, type Control, certaintyIn, HOLDS_OPTIONS, optionsNeededIn } from '../reach.ts';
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

/** The names of the dictionaries whose values are all gone through. */
const walkedIn = memoize((tree: PythonTree) => {
  const names = tree.all('call').map((call) => dottedNameOf(tree, call.children[0]) ?? '');
  return new Set(names.flatMap((name) => (name.endsWith('.values') ? name.slice(0, -'.values'.length) : [])));
});

function isWalked(tree: PythonTree, dictionary: PythonNode | undefined): boolean {
  const holder = dictionary?.parent;
  return holder?.type === 'assignment' && walkedIn(tree).has(tree.textOf(holder.children[0]));
}

function conditionsAt(tree: PythonTree, { parent, field, type, start }: PythonNode): Condition[] {
  const [first, second, third] = parent?.children ?? [];
  if (field === 'consequence') return tree.textOf(first).startsWith('__name__') ? [] : [conditionOf(tree, first, true)];
  // A table of subcommands.
  const key = parent?.type === 'pair' && type === 'identifier' ? stringOf(tree, first) : undefined;
  if (key && !isWalked(tree, parent?.parent)) return [{ option: key }];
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
  const isProgram = script.text.includes('__main__');
  const findsByName = ['globals()', 'Fire()'].some((call) => script.text.includes(call));
  // A program's own entry point does not reach a plain function that nothing names.
  const isNeverCalled = (definition: PythonNode | undefined): boolean =>
    definition?.parent?.type === 'module' &&
    isProgram &&
    !findsByName &&
    uses().get(tree.textOf(fieldOf(definition, 'name')))?.length === 1;
  const neededFor = optionsNeededIn(control);
  const isCertain = certaintyIn(control);
  return tree.all('call').flatMap((call) => {
    const name = dottedNameOf(tree, call.children[0]) ?? '';
    // With no question, input() reads data.
    if (!ASKS.test(name) || (name === 'input' && call.children[1]?.children.length === 0)) return [];
    if (hasFallback(tree, call) || isNeverCalled(functionOf(call))) return [];
    const onlyWith = neededFor(call);
    return onlyWith?.length === 0 ? [] : [{ ...tree.spanOf(call), onlyWith, isCertain: isCertain(call) }];
  });
}
