import fs from 'node:fs';
import { SkillLintError } from '../util/errors.ts';
import { THREAD_ARGUMENT } from '../util/threads.ts';
import { didYouMean, quote } from '../util/wording.ts';
import { COMMANDS, loadCommand, loadGroups } from './commands.ts';
import { runCommand } from './run-command.ts';

function assertNotMisspeltCommand(word: string | undefined): void {
  if (word === undefined || !/^[a-z]+$/.test(word) || fs.existsSync(word)) return;
  if (Object.hasOwn(COMMANDS, word)) throw new SkillLintError(`The command ${word} must come before any option.`);
  const help = didYouMean(word, Object.keys(COMMANDS));
  if (help) throw new SkillLintError(`There is no command or path ${quote(word)}.`, help);
}

export async function main(argv: readonly string[]): Promise<void> {
  const [first = '', ...rest] = argv;
  if (first === THREAD_ARGUMENT) return (await import('../engine/worker-pool.ts')).serve();
  if (Object.hasOwn(COMMANDS, first)) return runCommand({ command: await loadCommand(first), args: rest });
  return runCommand({
    command: await loadCommand(undefined),
    args: argv,
    others: loadGroups,
    vet: assertNotMisspeltCommand,
  });
}
