import { parseArgs } from 'node:util';
import { SkillLintError } from '../util/errors.ts';
import { didYouMean, listOf, quote } from '../util/wording.ts';

export interface Flag {
  /** What it takes, as the help shows it. In brackets if it may be left out. A flag without one is a switch. */
  value?: string;
  multiple?: boolean;
  short?: string;
  help: string;
}

export type Flags = Record<string, Flag>;

export type Values<Declared extends Flags> = {
  [Name in keyof Declared]?: Declared[Name] extends { multiple: true }
    ? string[]
    : Declared[Name] extends { value: string }
      ? string
      : boolean;
};

export interface Command<Declared extends Flags = Flags> {
  usage: string;
  summary: string;
  examples: string[];
  flags: Declared;
  /** Returns the exit status. */
  run(positionals: string[], values: Values<Declared>): Promise<number> | number;
}

export interface CommandGroup {
  title: string;
  commands: Command[];
}

export function defineCommand<const Declared extends Flags>(command: Command<Declared>): Command<Declared> {
  return command;
}

export const COMMON_FLAGS = {
  color: { help: 'Use colour even when not on a terminal' },
  'no-color': { help: 'Use no colour' },
  help: { short: 'h', help: 'Show this help' },
  version: { help: 'Show the version' },
} as const satisfies Flags;

export function parseArguments(
  argv: readonly string[],
  flags: Flags,
): { positionals: string[]; values: Values<Flags> } {
  // Node loads its parser on first use, which is a twentieth of a short run.
  if (!argv.some((arg) => arg.startsWith('-'))) return { positionals: [...argv], values: {} };
  const options = Object.entries(flags).map(([name, { value, multiple = false, short }]) => [
    name,
    { type: value ? 'string' : 'boolean', multiple, ...(short && { short }) },
  ]);
  const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
  const lacksValue = (arg: string, at: number): boolean =>
    at < end &&
    arg.startsWith('--') &&
    Boolean(flags[arg.slice(2)]?.value?.startsWith('[')) &&
    (argv[at + 1] ?? '-').startsWith('-');
  const args = argv.map((arg, at) => (lacksValue(arg, at) ? `${arg}=` : arg));
  const { positionals, values, tokens } = parseArgs({
    args,
    options: Object.fromEntries(options),
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = Object.hasOwn(flags, token.name) ? flags[token.name] : undefined;
    if (!flag) {
      const suggestion = didYouMean(
        token.rawName,
        Object.keys(flags).map((name) => `--${name}`),
      );
      throw new SkillLintError(`There is no option ${token.rawName}.`, suggestion ?? 'Run with --help for the list.');
    }
    if (flag.value && (token.value === undefined || (!token.inlineValue && /^--./.test(token.value)))) {
      throw new SkillLintError(`${token.rawName} needs a value: ${token.rawName} ${flag.value}.`);
    }
    if (!flag.value && token.value !== undefined) throw new SkillLintError(`${token.rawName} takes no value.`);
  }
  return { positionals, values: values as Values<Flags> };
}

export function oneOf<Choice extends string>(value: string, choices: readonly Choice[], what: string): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const meant = choices.find((choice) => value && choice.startsWith(value)) ?? value;
  throw new SkillLintError(
    `${what} must be ${listOf(choices, 20, 'or')}, not ${quote(value)}.`,
    didYouMean(meant, choices),
  );
}

export function wholeNumber(value: string, what: string): number {
  if (!/^\d+$/.test(value)) throw new SkillLintError(`${what} must be a whole number, not ${quote(value)}.`);
  return Number(value);
}

export const splitList = (values: readonly string[] = []): string[] =>
  values.flatMap((value) => value.split(/[\s,]+/)).filter(Boolean);

export function assertAtMost(count: number, positionals: readonly string[], usage: string): void {
  if (positionals.length > count)
    throw new SkillLintError(
      `${quote(positionals[count] as string)} is one argument too many.`,
      `Usage: skill-lint ${usage}`,
    );
}
