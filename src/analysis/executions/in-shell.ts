import type { SyntaxNode, Word } from 'unbash';
import { Shell, type ShellCommand } from '../../syntax/shell.ts';
import type { Span } from '../../util/span.ts';

export type Origin = 'download' | 'decoding';

/** Code that is run although no file of the skill shows it. */
export interface Execution {
  origin: Origin;
  /** What runs it. */
  runner: string;
  span: Span;
}

const SHELLS = /^(?:(?:ba|z|da|k|fi|c|tc|a)?sh|\$\{?SHELL\}?)$/;
const INTERPRETERS = /^(?:python[\d.]{0,5}|node|perl|ruby|php|pwsh|powershell|osascript|source|\.|eval)$/;
/** `curl ... | sh` only describes a practice. A command fetches something only if it has an address. */
const ADDRESS = /:\/\/[\w$[{]|\$[\w{(]|\w\.[a-z\d]/i;

/** In prose, a command may be followed by the sentence's punctuation. */
const runnerOf = ({ name }: ShellCommand): string => name.replace(/(?<=\w)[.,:!?*]{1,3}$/, '');

function originOf({ name, args }: ShellCommand): Origin | undefined {
  const has = (pattern: RegExp): boolean => args.some(({ value }) => pattern.test(value));
  if (name === 'curl' || name === 'wget') return has(ADDRESS) ? 'download' : undefined;
  const decodes =
    (/^(?:g?base(?:64|32|nc)|openssl)$/.test(name) && has(/^(?:-[a-z]{0,2}d[a-z]?|--decode)$/i)) ||
    (name === 'xxd' && has(/^-p?r/)) ||
    (/^(?:printf|echo)$/.test(name) && args.some(({ text }) => /(?:\\x[\da-f]{2}|\\[0-7]{3}){6}/i.test(text)));
  return decodes ? 'decoding' : undefined;
}

/** The word that holds or names an interpreter's program. Without one, it reads its standard input. */
function programOf(command: ShellCommand): Word | undefined {
  const isShell = SHELLS.test(runnerOf(command));
  for (const [at, word] of command.args.entries()) {
    const { value } = word;
    if (value === '-' || value === '/dev/stdin' || (isShell && /^-[a-z]{0,4}s[a-z]{0,4}$/.test(value)))
      return undefined;
    if ((isShell ? /^-[a-z]{0,4}c$/ : /^-(?:[a-zA-Z]{0,4}[cemrpE]|-eval|-print|Command)$/).test(value))
      return command.args[at + 1]?.value === '-' ? undefined : (command.args[at + 1] ?? word);
    if (isShell && /^-n$/.test(value)) return word;
    // In prose, the words that follow a command are not its arguments.
    if (!value.startsWith('-') && !/^[-+]o$/.test(command.args[at - 1]?.value ?? ''))
      return /[./]\w|[$`(]|___/.test(word.text) || command.name === 'eval' ? word : undefined;
    if (!isShell && /^-m./.test(value)) return word;
  }
  return undefined;
}

const variableOf = ({ text }: Word): string | undefined => /^"?\$\{?(\w{1,100})\}?"?$/.exec(text)?.[1];

/** Marks each command that downloads or decodes, and every node around it. */
function markOrigins(shell: Shell): Map<SyntaxNode, Origin> {
  const origins = new Map<SyntaxNode, Origin>();
  const variables = new Map<string, Origin>();
  const mark = (start: SyntaxNode, origin: Origin): void => {
    for (let node: SyntaxNode | undefined = start; node && !origins.has(node); node = shell.parentOf(node)) {
      origins.set(node, origin);
      if (node.type === 'Assignment') variables.set(node.name, origin);
    }
  };
  for (const command of shell.commands) {
    const origin = originOf(command);
    if (origin) mark(command.node, origin);
  }
  for (const word of variables.size > 0 ? shell.all('Word') : []) {
    const origin = variables.get(variableOf(word) ?? '');
    if (origin) mark(word, origin);
  }
  return origins;
}

/** Whether a download is saved as `file`. */
function saves({ node, args }: ShellCommand, file: string): boolean {
  const name = file.replace(/^\.\//, '');
  const targets = node.redirects.flatMap((redirect) => (redirect.type === 'Redirect' ? (redirect.target ?? []) : []));
  return [...args, ...targets].some(({ value }) => value === name || value.endsWith(`/${name}`));
}

export function executionsInShell(shell: Shell, depth = 0): Execution[] {
  const origins = markOrigins(shell);
  const commands = new Map<SyntaxNode, ShellCommand>(shell.commands.map((command) => [command.node, command]));
  const found: Execution[] = [];
  const add = (origin: Origin | undefined, runner: string, first: SyntaxNode, last = first): void => {
    if (origin) found.push({ origin, runner, span: { start: shell.spanOf(first).start, end: shell.spanOf(last).end } });
  };
  const isRunner = (command: ShellCommand): boolean =>
    SHELLS.test(runnerOf(command)) || INTERPRETERS.test(runnerOf(command));

  for (const { commands: stages } of shell.all('Pipeline')) {
    const from = stages.findIndex((stage) => origins.has(stage));
    const source = stages[from];
    const sink = stages
      .slice(from + 1)
      .map((stage) => commands.get(stage))
      .find((command) => command && isRunner(command) && !programOf(command));
    if (source && sink) add(origins.get(source), runnerOf(sink), source, sink.node);
  }

  // A download that is saved and run in one chain has no step in between that could check it.
  for (const chain of shell.all('AndOr')) {
    const steps = chain.commands.map((step) => commands.get(step)).filter((step) => step?.name !== 'chmod');
    for (const [at, step] of steps.entries()) {
      const previous = steps[at - 1];
      if (!step || !previous || originOf(previous) !== 'download' || chain.operators.includes('||')) continue;
      const file = isRunner(step) ? programOf(step)?.value : step.word.value.includes('/') && step.word.value;
      if (file && saves(previous, file))
        add('download', isRunner(step) ? step.name : 'the shell', previous.node, step.node);
    }
  }

  for (const command of shell.commands) {
    const program = isRunner(command) ? programOf(command) : undefined;
    const inputs = isRunner(command) && !program ? command.node.redirects : [];
    const words = [
      program,
      ...inputs.map((input) => input.type !== 'HereDoc' && input.operator[0] === '<' && input.target),
    ];
    const fed = words.find((word) => word && origins.has(word) && /^"?(?:\$|`|<\()/.test(word.text));
    if (fed) add(origins.get(fed), command.name, command.node);
    const nested = /^(?:ssh|su|docker)$/.test(command.name) ? command.args.at(-1) : program;
    if (
      fed ||
      !nested ||
      depth > 1 ||
      !/\||\$\(|<\(/.test(nested.value) ||
      INTERPRETERS.test(command.name.replace('eval', ''))
    )
      continue;
    const [inner] = origins.has(nested) ? [] : executionsInShell(new Shell(nested.value, () => {}), depth + 1);
    if (inner) add(inner.origin, inner.runner, command.node);
  }
  return found;
}
