import { memoize, type Shell, type ShellCommand, type SyntaxNode, shellBuiltins } from '../../../src/rule-api.ts';
import { savedBy } from './value-fate.ts';

const RELIABLE =
  /^(?:yes|date|uname|whoami|hostname|id|env|printenv|seq|basename|dirname|tr|ps|which|tee|sleep|clear|tput|mktemp|df|uptime|diff)$/;
const ASKS_VERSION = new Set(['--version', '-version', '-v', '-V']);
const FALLIBLE_BUILTINS = /^(?:cd|pushd|source|\.|eval)$/;
/** Programs that only read, and fail only on a file, with the number of operands that come before any file. */
export const FILTERS = new Map([
  ...'ls find du stat file cat sort uniq head tail wc cut rev nl fold paste column base64 comm join'
    .split(' ')
    .map((name) => [name, 0] as const),
  ...['grep', 'egrep', 'sed', 'awk', 'jq'].map((name) => [name, 1] as const),
]);

/** The files that a filter is given. */
export function filesOf({ name, args, node }: ShellCommand): string[] {
  const words = args.map(({ value }) => value);
  const operands = name === 'find' ? words.slice(0, 1) : words.filter((word) => !/^-|^\+?\d+$/.test(word));
  const redirected = node.redirects.flatMap((each) => (each.operator === '<' && each.target?.value) || []);
  return [...operands.slice(FILTERS.get(name)), ...redirected].filter((path) => path !== '.');
}

/** Whether a path is the script's folder or one above it. Any other may be missing. */
function isOwnFolder(path: string): boolean {
  if (!path.includes('$0') && !path.includes('BASH_SOURCE')) return false;
  const rest = path.slice(Math.max(...[')', '}', '`'].map((mark) => path.lastIndexOf(mark))) + 1);
  return [...rest].every((character) => '"/.'.includes(character));
}

/** Whether a command can realistically fail. `isFirst` says that no pipe feeds it. */
export function canFail(command: ShellCommand, isFirst: boolean): boolean {
  const { name, args } = command;
  if (name === 'cd' && args.some(({ text }) => isOwnFolder(text))) return false;
  if (shellBuiltins().has(name)) return FALLIBLE_BUILTINS.test(name);
  if (RELIABLE.test(name) || (args.length === 1 && ASKS_VERSION.has(args[0]?.value ?? ''))) return false;
  if (!isFirst && args.length === 0 && /^(?:md5|\w{2,6}sum)$/.test(name)) return false;
  // A filter that xargs runs is given files that were just listed.
  if (!isFirst && name === 'xargs' && FILTERS.has(args.find(({ value }) => value[0] !== '-')?.value ?? ''))
    return false;
  // Unlike the other filters, jq also fails on input that it cannot parse.
  return !FILTERS.has(name) || name === 'jq' || (isFirst && filesOf(command).length > 0);
}

/** Whether a command is plainly run for its effect, and not for what it prints. */
export const doesWork = ({ word, args }: ShellCommand): boolean =>
  [word, ...args].some(({ value }) =>
    /^(?:make|build|install|ci|(?:py)?test|run|deploy|push|apply|migrate)$/.test(value),
  );

/** Whether a command fetches from the network, which fails on the best of machines. */
export const fetches = ({ name }: ShellCommand): boolean => name === 'curl' || name === 'wget';

/** An author who sends a command's errors to /dev/null expects that it may fail. */
export const expectsFailure = ({ node }: Pick<ShellCommand, 'node'>): boolean =>
  node.redirects.some((each) => each.type === 'Redirect' && each.target?.value === '/dev/null');

/** Whether a node stands in the condition of an `if` or a loop. */
export const isInCondition = (shell: Shell, node: SyntaxNode): boolean =>
  shell
    .ancestorsOf(node)
    .some((above) => 'clause' in above && above.clause.pos <= node.pos && node.end <= above.clause.end);

/** A command under `!` is a pipeline of one stage. */
const isPiped = (parent: SyntaxNode | undefined): boolean => parent?.type === 'Pipeline' && parent.commands.length > 1;

/** Each file that the script tests or writes, with the offset from which it is known to be there. */
export const knownFilesOf = memoize((shell: Shell): Map<string, number> => {
  const known = new Map<string, number>();
  const add = (paths: string[], { end }: SyntaxNode): void => {
    for (const path of paths) known.set(path, Math.min(end, known.get(path) ?? end));
  };
  const isFileTest = (operator: string | undefined): boolean => /^-[defrs]$/.test(operator ?? '');
  for (const node of shell.all('TestUnary')) if (isFileTest(node.operator)) add([node.operand.value], node);
  for (const command of shell.commands) {
    const { name, args, node } = command;
    add(name === 'mkdir' ? filesOf(command) : savedBy(node), node);
    const holder = name === 'mktemp' ? shell.ancestorsOf(node).find(({ type }) => type === 'Assignment') : undefined;
    if (holder?.type === 'Assignment') add([`$${holder.name}`], node);
    if (name === '[' || name === 'test')
      add(
        args.filter((_, index) => isFileTest(args[index - 1]?.value)).map(({ value }) => value),
        node,
      );
    else if (FILTERS.has(name) && !isPiped(shell.parentOf(node)) && isInCondition(shell, node))
      add(filesOf(command), node);
  }
  return known;
});
