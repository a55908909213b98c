import type { CommandLine, ShellScript } from '../types.ts';

const isCatchAll = (pattern: string): boolean => ['*', '-*', '--*'].includes(pattern);

/** The options that the script looks for by a test or by any `case`, as it may do before its loop. */
const optionsTestedIn = ({ shell }: ShellScript): string[] =>
  [
    ...shell.all('TestBinary').flatMap(({ left, right }) => [left, right]),
    ...shell.commands.flatMap(({ name, args }) => (name === '[' || name === 'test' ? args : [])),
    ...shell.all('Case').flatMap(({ items }) => items.flatMap(({ pattern }) => pattern)),
  ].flatMap(({ value }) => value.split(/[^\w-]/).filter((word) => word.length > 2 && word.startsWith('--')));

/** What a loop of `case` over the arguments accepts, if its last arm ends the script. */
export function commandLines(script: ShellScript): CommandLine[] {
  const { shell } = script;
  const cases = shell.all('Case').filter(({ items }) => items.some(({ pattern }) => pattern[0]?.value[0] === '-'));
  const [only] = cases;
  if (!only || cases.length > 1) return [];
  const above = shell.ancestorsOf(only).map(({ type }) => type);
  const patterns = only.items.flatMap(({ pattern }) => pattern.map(({ value }) => value));
  const rest = only.items.find(({ pattern }) => pattern.some(({ value }) => isCatchAll(value)));
  const refuses = rest?.body.commands.some(
    ({ command }) => command.type === 'Command' && /^(?:exit|die|fail)$/.test(command.name?.value ?? ''),
  );
  const options = patterns.filter((each) => !isCatchAll(each)).map((each) => each.split('=', 1)[0] as string);
  // Under a condition, the loop may serve only one of several subcommands.
  const isTheLoop = above.includes('While') && !above.some((type) => /^(?:If|Case|Function)$/.test(type));
  if (!refuses || !isTheLoop || options.some((each) => /[*?[]/.test(each))) return [];
  return [{ options: [...options, ...optionsTestedIn(script)], takesPrefixes: false }];
}
