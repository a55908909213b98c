import { type Shell, type ShellCommand, type Skill, type SourceFile, shellBuiltins } from '../../../src/rule-api.ts';
import { isTest } from './file-roles.ts';
import { isSourced } from './invocations.ts';

/** A program that the script runs at its top level, with nothing to look at its status. */
export const isUnchecked = (shell: Shell, { node, name }: ShellCommand): boolean =>
  !shellBuiltins().has(name) && shell.ancestorsOf(node).length === 2;

/** A script that sets other options, and works out its own exit status, has left errexit off by choice. */
export function handlesFailures({ shell }: SourceFile): boolean {
  const last = shell.all('Script')[0]?.commands.at(-1);
  const ending = last ? shell.source.slice(last.pos, last.end) : '';
  const decides = shell.source.includes('$?') || /\bexit "?[$1-9]|^(?:\[|\(\(|test )/.test(ending);
  const branches = shell.nodes.some(({ type }) => /^(?:If|AndOr|Case)$/.test(type));
  const losesStatus =
    !branches && shell.commands.filter((step) => isUnchecked(shell, step)).length > shell.source.split('$?').length - 1;
  return decides && !losesStatus && shell.commands.some(({ name }) => name === 'set');
}

/** Whether the script leaves errexit off by choice, so that each step must be checked by hand. */
export const checksByHand = (skill: Skill, file: SourceFile): boolean =>
  handlesFailures(file) && !isTest(file) && !isSourced(skill, file);
