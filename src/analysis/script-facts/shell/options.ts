import type { CommandLine, ShellScript } from '../types.ts';

const isCatchAll = (pattern: string): boolean => ['*', '-*', '--*'].includes(pattern);

/** What a loop of `case` over the arguments accepts, if its last arm ends the script. */
export function commandLines({ shell }: ShellScript): CommandLine[] {
  const cases = shell.all('Case').filter(({ items }) => items.some(({ pattern }) => pattern[0]?.value[0] === '-'));
  const [only] = cases;
  if (!only || cases.length > 1) return [];
  const above = shell.ancestorsOf(only).map(({ type }) => type);
  const patterns = only.items.flatMap(({ pattern }) => pattern.map(({ value }) => value));
  const rest = only.items.find(({ pattern }) => pattern.some(({ value }) => isCatchAll(value)));
  const refuses = rest?.body.commands.some(
    ({ command }) => command.type === 'Command' && /^(?:exit|die|fail)$/.test(command.name?.value ?? ''),
  );
  const options = patterns.filter((each) => !isCatchAll(each)).map((each) => each.replace(/=\*$/, ''));
  // Under a condition, the loop may serve only one of several subcommands.
  const isTheLoop = above.includes('While') && !above.some((type) => /^(?:If|Case|Function)$/.test(type));
  return refuses && isTheLoop && !options.some((each) => /[*?[]/.test(each)) ? [{ options, takesPrefixes: false }] : [];
}
