import { COMMON_FLAGS, type Command, type CommandGroup, parseArguments } from './arguments.ts';
import { helpFor } from './help.ts';
import { chooseColor, print, printError } from './terminal.ts';

interface Invocation {
  command: Command;
  args: readonly string[];
  /** The commands that its help lists. */
  others?(): Promise<CommandGroup[]>;
  /** May refuse the first path before the command runs. */
  vet?(path: string | undefined): void;
}

async function invoke({ command, args, others, vet }: Invocation): Promise<number> {
  const { positionals, values } = parseArguments(args, { ...command.flags, ...COMMON_FLAGS });
  chooseColor(values['no-color'] ? false : values.color ? true : undefined);
  if (values.version) {
    print(`${VERSION}\n`);
    return 0;
  }
  if (values.help) {
    print(helpFor(command, (await others?.()) ?? []));
    return 0;
  }
  vet?.(positionals[0]);
  return command.run(positionals, values);
}

/** Runs a command, and sets the exit status. */
export async function runCommand(invocation: Invocation): Promise<void> {
  // A run that ends without an answer, as when a plugin's promise never settles, must not pass.
  process.exitCode = 2;
  try {
    process.exitCode = await invoke(invocation);
  } catch (error) {
    printError(error);
  }
}
