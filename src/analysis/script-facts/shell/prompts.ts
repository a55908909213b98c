import type { SyntaxNode } from 'unbash';
import type { Shell, ShellCommand } from '../../../syntax/shell.ts';
import { groupBy } from '../../../util/memo.ts';
import { type Condition, type Control, certaintyIn, optionsNeededIn } from '../reach.ts';
import type { Prompt, ShellScript } from '../types.ts';

const isTerminal = (redirect: SyntaxNode): boolean =>
  redirect.type === 'Redirect' && redirect.target?.value === '/dev/tty';

/** Whether a pipe or a redirection gives a node its standard input. */
function isFed(node: SyntaxNode, child: SyntaxNode | undefined): boolean {
  if (node.type === 'Pipeline') return node.commands[0] !== child;
  const redirects = node.type === 'Command' || node.type === 'Redirected' ? node.redirects : [];
  return redirects.some((each) => each.operator[0] === '<' && !isTerminal(each));
}

/** Whether a command is a `read` that waits for a person. */
function asks(shell: Shell, { name, args, node }: ShellCommand, previous: ShellCommand | undefined): boolean {
  if (name !== 'read') return false;
  const options = args.map(({ value }) => (/^-[a-zA-Z]/.test(value) ? value : '')).join('');
  const chain = [node, ...shell.ancestorsOf(node)];
  if (/[tu]/.test(options) || chain.some((each, index) => isFed(each, chain[index - 1]))) return false;
  if (/[ps]/.test(options) || node.redirects.some(isTerminal)) return true;
  const question = /^(?:echo|printf)$/.test(previous?.name ?? '') ? previous?.args.at(-1)?.value : undefined;
  return (
    /(?:[?:>]|[yY]\/[nN][\])]) ?$/.test(question?.slice(-10) ?? '') &&
    !chain.slice(0, 4).some((each) => each.type === 'While' && each.clause.end >= node.end)
  );
}

/** The word that must be matched for an arm of `case` to run. */
const wordOf = (item: SyntaxNode | undefined): string | undefined =>
  item?.type === 'CaseItem' ? item.pattern.findLast(({ value }) => /^[\w-]+$/.test(value))?.value : undefined;

/** The variables that an option turns on, each with its option. */
function switchesIn(shell: Shell): Map<string, string> {
  return new Map(
    shell.all('Assignment').flatMap((node) => {
      const option = shell.ancestorsOf(node).slice(0, 4).map(wordOf).find(Boolean);
      return option?.[0] === '-' && /=["']?(?:1|true|yes)/.test(node.text) ? [[node.name, option] as const] : [];
    }),
  );
}

/** What must hold for `child` to run, where `node` is the branch around it. */
function conditionAt(shell: Shell, switches: Map<string, string>, node: SyntaxNode, child: SyntaxNode): Condition[] {
  const word = wordOf(node);
  if (word) return [{ option: word }];
  const test =
    node.type === 'If' || node.type === 'Elif' ? node.clause : node.type === 'AndOr' ? node.commands[0] : undefined;
  if (!test || test === child) return [];
  const words = shell.source.slice(test.pos, Math.min(test.end, test.pos + 200)).split(/[\s"';]+/);
  if (/^(?:-[zn]|\$#)$/.test(words[1] ?? '')) return ['missing-value'];
  const holds = node.type === 'AndOr' ? node.operators[0] === '&&' : 'then' in node && node.then === child;
  const isNegated = words.some((each) => /^(?:!=?|-ne|false|0)$/.test(each));
  const option = words
    .map((each) => (each.startsWith('--') ? each : switches.get(each.replace(/^\$\{?|\W.*/g, ''))))
    .find(Boolean);
  return [option && holds !== isNegated ? { option } : undefined];
}

export function prompts({ text, shell }: ShellScript): Prompt[] {
  if (!/\b(?:read|select) /.test(text)) return [];
  const reads = shell.commands.filter((command, index) => asks(shell, command, shell.commands[index - 1]));
  const switches = switchesIn(shell);
  const calls = groupBy(shell.commands, ({ name }) => name);
  const control: Control<SyntaxNode> = {
    conditionsOf(node) {
      const chain = [node, ...shell.ancestorsOf(node)];
      return chain.slice(1).flatMap((above, index) => conditionAt(shell, switches, above, chain[index] as SyntaxNode));
    },
    functionOf: (node) => shell.ancestorsOf(node).find(({ type }) => type === 'Function'),
    usesOf: (node) =>
      (node.type === 'Function' ? calls.get(node.name.value) : undefined)?.map((call) => call.node) ?? [],
  };
  const neededFor = optionsNeededIn(control);
  const isCertain = certaintyIn(control);
  return [...reads.map(({ node }) => node), ...shell.all('Select').map(({ name }) => name)].flatMap((node) => {
    const onlyWith = neededFor(node);
    return onlyWith?.length === 0 ? [] : [{ ...shell.spanOf(node), onlyWith, isCertain: isCertain(node) }];
  });
}
