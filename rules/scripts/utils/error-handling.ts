import { memoize, type Shell, type ShellCommand, type SourceFile, type SyntaxNode } from '../../../src/rule-api.ts';
import { canFail, doesWork, expectsFailure, FILTERS, isInCondition } from './can-fail.ts';
import { fateOf, savedBy } from './value-fate.ts';

/** Tidying up, which does no harm by failing. */
const HOUSEKEEPING = /^(?:rm|rmdir|mkdir|touch|chmod|kill|pkill|source|\.)$/;
/** Subcommands that only print a line of a report. */
const QUERIES = /^(?:view|list|ls|info|show|status|outdated)$/;
const TRANSFERS = /^(?:cd|cp|mv|rsync|scp|tar|zip|curl|wget)$/;

/** The statement that follows each one in its block. */
const followersOf = memoize((shell: Shell) => {
  const followers = new Map<SyntaxNode, SyntaxNode | undefined>();
  for (const { commands } of [...shell.all('Script'), ...shell.all('CompoundList')])
    for (const [index, statement] of commands.entries()) followers.set(statement, commands[index + 1]);
  return followers;
});

/** The statement that runs after a node. Undefined at the end of the script or of a function, which passes its status on. */
export function statementAfter(shell: Shell, node: SyntaxNode): SyntaxNode | undefined {
  for (const above of shell.ancestorsOf(node)) {
    const next = followersOf(shell).get(above);
    if (next || above.type === 'For' || above.type === 'While') return next ?? above;
    if (above.type === 'Function') break;
  }
  return undefined;
}

export const readsStatus = ({ source }: Shell, { pos }: SyntaxNode): boolean =>
  source
    .slice(pos, pos + 200)
    .split('\n', 1)[0]
    ?.includes('$?') ?? false;

/** The steps whose failure nothing looks at, and after which the script goes on. */
export const uncheckedStepsOf = memoize((shell: Shell): ShellCommand[] => {
  const testsMuch = shell.all('If').length > 2;
  const last = shell.commands.at(-1);
  return shell.commands.filter((step) => {
    const { name, node } = step;
    const onlyReads = (FILTERS.has(name) || QUERIES.test(step.args[0]?.value ?? '')) && savedBy(node).length === 0;
    if (HOUSEKEEPING.test(name) || onlyReads || node.name?.value === 'exec') return false;
    const above = shell.ancestorsOf(node);
    // What is installed only where it is missing is needed by the program that gives the script its status.
    const installs = step.args[0]?.value === 'install' && above.some(({ type }) => type === 'If');
    if (installs && last && last !== step && canFail(last, true)) return false;
    const isFirst = above[0]?.type !== 'Pipeline' || above[0].commands[0] === node;
    if (!canFail(step, isFirst) || expectsFailure(step) || isInCondition(shell, node)) return false;
    const isHandled = (each: SyntaxNode): boolean =>
      each.type === 'AndOr' || each.type === 'ProcessSubstitution' || (each.type === 'Statement' && !!each.background);
    if (above.some(isHandled)) return false;
    const expansion = above.find(({ type }) => type === 'CommandExpansion');
    if (expansion && !['used', 'printed'].includes(fateOf(shell, expansion))) return false;
    // A script that tests much else has left this step alone because its output is only a line of a report.
    const isPlainStep = !expansion && above[0]?.type !== 'Pipeline' && !testsMuch;
    if (!isPlainStep && !TRANSFERS.test(name) && !doesWork(step) && savedBy(node).length === 0) return false;
    const next = statementAfter(shell, node);
    return next !== undefined && !readsStatus(shell, next);
  });
});

/** An unchecked copy or change of folder, after which the script deletes something that it did not make. */
export function stepBeforeDeletion(shell: Shell): ShellCommand | undefined {
  const deletions = new Map(
    shell.commands.filter(({ name }) => name === 'rm').map((each) => [shell.parentOf(each.node), each]),
  );
  const temporary = new Set(
    shell.all('Assignment').flatMap(({ name, text }) => (text.includes('mktemp') ? `$${name}` : [])),
  );
  return uncheckedStepsOf(shell).find(({ name, node, args }) => {
    const deletion = TRANSFERS.test(name) && deletions.get(statementAfter(shell, node));
    const targets = deletion ? deletion.args.filter(({ value }) => value[0] !== '-' && !temporary.has(value)) : [];
    return targets.some(({ value }) => name === 'cd' || args.some((word) => word.value === value));
  });
}

/** Errexit is off by choice in a script that tests much as it goes, or that sets other options and says so or branches. */
export function handlesFailures({ shell }: SourceFile): boolean {
  if (shell.all('If').length > 2) return true;
  const branches = shell.nodes.some(({ type }) => type === 'AndOr' || type === 'Case') || shell.all('If').length > 1;
  const saysSo = /#.{0,200}(?:errexit|[\s`'"]-e\b)/.test(shell.source.slice(0, 4000));
  return (saysSo || branches) && shell.commands.some(({ name }) => name === 'set');
}

/** Whether the script leaves errexit off by choice, so that each step must be checked by hand. */
export const checksByHand = (file: SourceFile): boolean => handlesFailures(file) && !stepBeforeDeletion(file.shell);
