import fs from 'node:fs';
import { serve, THREAD_ARGUMENT } from '../engine/threads.ts';
import { SkillLintError } from '../errors.ts';
import { didYouMean, quote } from '../wording.ts';
import { COMMON_FLAGS, parseArguments } from './arguments.ts';
import { COMMANDS, loadCommand } from './commands.ts';
import { chooseColor, print, printError } from './terminal.ts';

function assertNotMisspeltCommand(word: string | undefined): void {
  if (word === undefined || !/^[a-z]+$/.test(word) || fs.existsSync(word)) return;
  if (Object.hasOwn(COMMANDS, word)) throw new SkillLintError(`The command ${word} must come before any option.`);
  const help = didYouMean(word, Object.keys(COMMANDS));
  if (help) throw new SkillLintError(`There is no command or path ${quote(word)}.`, help);
}

async function dispatch(argv: readonly string[]): Promise<number> {
  const name = argv[0] !== undefined && Object.hasOwn(COMMANDS, argv[0]) ? argv[0] : undefined;
  const command = await loadCommand(name);
  const { positionals, values } = parseArguments(argv.slice(name ? 1 : 0), { ...command.flags, ...COMMON_FLAGS });
  chooseColor(values['no-color'] ? false : values.color ? true : undefined);
  if (values.version) {
    print(`${VERSION}\n`);
    return 0;
  }
  if (values.help) {
    const { helpFor } = await import('./help.ts');
    print(helpFor(command, name ? [] : await Promise.all(Object.keys(COMMANDS).map(loadCommand))));
    return 0;
  }
  if (!name) assertNotMisspeltCommand(positionals[0]);
  return command.run(positionals, values);
}

export async function main(argv: readonly string[]): Promise<void> {
  if (argv[0] === THREAD_ARGUMENT) return serve();
  // A run that ends without an answer, as when a plugin's promise never settles, must not pass.
  process.exitCode = 2;
  try {
    process.exitCode = await dispatch(argv);
  } catch (error) {
    printError(error);
  }
}
