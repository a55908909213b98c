import type { Command } from './arguments.ts';
import { runCommand } from './run-command.ts';
import verify from './verify.ts';

/** A program of its own, since loading the rules would take longer than verifying a small library. */
export const main = (argv: readonly string[]): Promise<void> =>
  runCommand({ command: verify as Command, args: argv.slice(1) });
