import type { SyntaxNode } from 'unbash';
import type { Shell, ShellCommand } from '../../../syntax/shell.ts';
import type { Span } from '../../../util/span.ts';
import type { ShellScript } from '../types.ts';

/** Whether a pipe or a redirection gives a node its standard input. */
function isFed(node: SyntaxNode, child: SyntaxNode | undefined): boolean {
  if (node.type === 'Pipeline') return node.commands[0] !== child;
  const redirects = node.type === 'Command' || node.type === 'Redirected' ? node.redirects : [];
  return redirects.some(
    (each) => each.operator[0] === '<' && !(each.type === 'Redirect' && each.target?.value === '/dev/tty'),
  );
}

/** Whether a command is a `read` that waits for a person. */
function asks(shell: Shell, { name, args, node }: ShellCommand, previous: ShellCommand | undefined): boolean {
  if (name !== 'read') return false;
  const options = args.map(({ value }) => (/^-[a-zA-Z]/.test(value) ? value : '')).join('');
  const chain = [node, ...shell.ancestorsOf(node)];
  if (/[tu]/.test(options) || chain.some((each, index) => isFed(each, chain[index - 1]))) return false;
  const isFallback = (above: SyntaxNode): boolean =>
    (above.type === 'If' || above.type === 'AndOr') &&
    /^(?:if )?\[\[? (?:-[zn] |\$#)/.test(shell.source.slice(above.pos, above.pos + 12));
  if (chain.some(isFallback)) return false;
  if (
    /[ps]/.test(options) ||
    node.redirects.some((each) => each.type === 'Redirect' && each.target?.value === '/dev/tty')
  )
    return true;
  const question = /^(?:echo|printf)$/.test(previous?.name ?? '') ? previous?.args.at(-1)?.value : undefined;
  return (
    /(?:[?:>]|[yY]\/[nN][\])]) ?$/.test(question?.slice(-10) ?? '') &&
    !chain.slice(0, 4).some((each) => each.type === 'While' && each.clause.end >= node.end)
  );
}

export function prompts({ text, shell }: ShellScript): Span[] {
  if (!/\b(?:read|select) /.test(text)) return [];
  const reads = shell.commands.filter((command, index) => asks(shell, command, shell.commands[index - 1]));
  return [...reads.map(({ node }) => node), ...shell.all('Select').map(({ name }) => name)].map((node) =>
    shell.spanOf(node),
  );
}
