import type { ShellCommand } from '../../../src/rule-api.ts';

const RELIABLE =
  /^(?:echo|printf|true|:|yes|date|uname|pwd|whoami|hostname|id|env|printenv|seq|basename|dirname|tr|ps|set|read|local|test|\[|type|which|command|declare|tee)$/;
/** Filters that fail only on a file, with the number of operands that come before any file. */
export const FILTERS = new Map([
  ...['ls', 'cat', 'sort', 'uniq', 'head', 'tail', 'wc', 'cut', 'rev', 'nl', 'fold', 'paste', 'base64'].map(
    (name) => [name, 0] as const,
  ),
  ...['grep', 'egrep', 'sed', 'awk'].map((name) => [name, 1] as const),
]);

/** Whether a command can realistically fail. `isFirst` says that no pipe feeds it. */
export function canFail({ name, args, node }: ShellCommand, isFirst: boolean): boolean {
  if (RELIABLE.test(name) || args.some(({ value }) => value === '--version')) return false;
  const leading = FILTERS.get(name);
  if (leading === undefined) return true;
  if (!isFirst) return false;
  const operands = args.filter(({ value }) => !/^-|^\+?\d+$/.test(value));
  return operands.length > leading || node.redirects.some(({ operator }) => operator === '<');
}
