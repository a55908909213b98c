import { memoize, nameOf, type Shell, type Skill, type SourceFile, type SyntaxNode } from '../../../src/rule-api.ts';
import { isSourcing, shellScripts } from './file-roles.ts';

type ShellOption = 'errexit' | 'nounset' | 'pipefail';

/**
 * A point at which a shell option is turned on or off. A change in a function may take effect anywhere, so it counts
 * from the top.
 */
interface OptionChange {
  option: string;
  on: boolean;
  at: number;
}

export const isInFunction = (shell: Shell, node: SyntaxNode): boolean =>
  shell.ancestorsOf(node).some(({ type }) => type === 'Function');

function optionChangesIn(words: readonly string[], at: number): OptionChange[] {
  const end = words.indexOf('--');
  return words.slice(0, end < 0 ? undefined : end).flatMap((word, index) => {
    if (!/^[-+][a-zA-Z]+$/.test(word)) return [];
    const options = [
      word.includes('e') && 'errexit',
      word.includes('u') && 'nounset',
      word.includes('o') && words[index + 1],
    ];
    return options.flatMap((option) => (option ? [{ option, on: word[0] === '-', at }] : []));
  });
}

const ownOptionChanges = memoize(({ shell, shebang }: SourceFile): OptionChange[] => [
  ...optionChangesIn(shebang?.args ?? [], 0),
  ...shell.commands.flatMap(({ name, args, node }) => {
    if (name !== 'set' && name !== 'shopt' && name !== 'trap') return [];
    const words = args.map(({ value }) => value);
    const at = isInFunction(shell, node) ? 0 : node.pos;
    if (name === 'trap')
      return words.includes('ERR') && words[0]?.includes('exit') ? [{ option: 'errexit', on: true, at }] : [];
    if (name === 'set') return optionChangesIn(words, at).filter(({ on }) => on || at > 0);
    return /^-(?:so|os|s-o|o-s)/.test(words.join('')) ? words.map((option) => ({ option, on: true, at })) : [];
  }),
]);

const turnedOnBy = memoize(
  (file: SourceFile) => new Set(ownOptionChanges(file).flatMap(({ option, on }) => (on ? [option] : []))),
);

const scriptsByName = memoize((skill: Skill) => new Map(shellScripts(skill).map((file) => [nameOf(file.path), file])));

/** How a script sets an option, in order, counting the skill's files that it sources. */
export function optionChangesOf(skill: Skill, file: SourceFile, option: ShellOption): OptionChange[] {
  const sourced = file.shell.commands.flatMap(({ name, args, node }) => {
    const library = isSourcing(name) ? scriptsByName(skill).get(nameOf(args[0]?.value ?? '')) : undefined;
    return library && turnedOnBy(library).has(option) ? [{ option, on: true, at: node.pos }] : [];
  });
  return [...ownOptionChanges(file).filter((each) => each.option === option), ...sourced].sort((a, b) => a.at - b.at);
}

/**
 * The range in which an option is on. Turning it off for a while is deliberate, so such a gap stays within the range.
 */
export function enabledRangeOf(changes: readonly OptionChange[]): { from: number; to: number } {
  const last = changes.at(-1);
  return { from: changes.find(({ on }) => on)?.at ?? Infinity, to: last && !last.on ? last.at : Infinity };
}

/** One line at the top of a script mends all that its options leave unsafe, so they are one cause. */
export const shellOptionsCause = ({ path }: { path: string }): string => `shell-options:${path}`;
