import { getOrCompute, groupBy, memoize, type Shell, type SyntaxNode, variableOf } from '../../../src/rule-api.ts';

/**
 * What becomes of a value. `checked` is a test of whether there is one. `compared` is any other test. `used` is saved or
 * given to a program. `printed` is the whole of a line of output, and `shown` is a part of a message.
 */
type Fate = 'checked' | 'used' | 'printed' | 'compared' | 'shown' | 'unused';

/** The first that befalls a variable decides. */
const PRECEDENCE: Fate[] = ['checked', 'used', 'printed', 'compared', 'shown'];
const MOST_VARIABLES_FOLLOWED = 5;

const readsOf = memoize((shell: Shell) =>
  groupBy(shell.nodes, (node) => (node.type === 'ArithmeticWord' ? node.value : variableOf(node))),
);
const fatesOf = memoize((_shell: Shell) => new Map<string, Fate>());

/** The files that a command's standard output is sent to. */
export function savedBy(node: SyntaxNode): string[] {
  return ('redirects' in node ? node.redirects : []).flatMap((each) => {
    if (each.type !== 'Redirect' || !/^&?>[>|]?$/.test(each.operator)) return [];
    const isErrors = each.descriptor?.type === 'FileDescriptor' && each.descriptor.value !== 1;
    return isErrors || !each.target || each.target.value.startsWith('/dev/') ? [] : [each.target.value];
  });
}

function fateOfVariable(shell: Shell, name: string, depth: number): Fate {
  if (depth > MOST_VARIABLES_FOLLOWED) return 'used';
  return getOrCompute(fatesOf(shell), name, () => {
    fatesOf(shell).set(name, 'unused');
    const fates = new Set((readsOf(shell).get(name) ?? []).map((read) => fateOf(shell, read, depth + 1)));
    return PRECEDENCE.find((fate) => fates.has(fate)) ?? 'unused';
  });
}

/** What becomes of the value of an expansion, through any variables. */
export function fateOf(shell: Shell, expansion: SyntaxNode, depth = 0): Fate {
  if (expansion.type === 'ParameterExpansion' && expansion.operation?.type === 'Default') return 'checked';
  const above = shell.ancestorsOf(expansion);
  for (const [index, node] of above.entries()) {
    if (node.type === 'Assignment') return fateOfVariable(shell, node.name, depth);
    if (node.type === 'TestUnary' || node.type === 'Case') return 'checked';
    if (node.type === 'TestBinary') return node.operator[0] === '-' ? 'compared' : 'checked';
    if (node.type === 'ArithmeticCommand') return 'compared';
    if (node.type === 'For') return 'used';
    if (node.type !== 'Command') continue;
    const name = node.name?.value ?? '';
    if (name === '[' || name === 'test')
      return node.args.some((word) => /^-(?:eq|ne|[gl][te])$/.test(word.text)) ? 'compared' : 'checked';
    const around = above.slice(index + 1);
    const captured = around.find(({ type }) => type === 'CommandExpansion');
    if (
      !/^(?:echo|printf|log\w*|info|warn|ok)$/.test(name) ||
      [node, ...around].some((each) => savedBy(each).length > 0)
    )
      return 'used';
    if (captured) return fateOf(shell, captured, depth);
    if (around[0]?.type === 'Pipeline') return 'used';
    const { text } = expansion as { text?: string };
    const isInMessage = name === 'printf' && /(?<![%\\])[a-z]{2}/i.test(node.args[0]?.text ?? '');
    const isWhole = node.args.at(-1)?.text.replaceAll('"', '') === text?.replaceAll('"', '');
    return isWhole && !isInMessage ? 'printed' : 'shown';
  }
  return 'used';
}
