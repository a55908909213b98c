// Programs that run code, or another program.
import type { Span } from '../../../util/span.ts';
import { hostsIn } from '../../script-facts/urls.ts';
import type { TracedLanguage } from '../machine.ts';
import { byName, oneOf, startsWithAny } from '../names.ts';
import { ENVIRONMENT } from '../places.ts';
import { hasHole, isForeignHole, marksOfPart, mix, textOf, unknown, type Value } from '../values.ts';
import type { Program } from './run.ts';

const LANGUAGES = byName<TracedLanguage>([
  ['sh bash zsh dash ksh fish csh tcsh ash $SHELL source .', 'shell'],
  ['node bun', 'javascript'],
]);
const isOtherInterpreter = oneOf('perl ruby php pwsh powershell cmd cmd.exe osascript');
const PYTHON = /^python[\d.]{0,5}$/;

const languageOf = (name: string): TracedLanguage | undefined => (PYTHON.test(name) ? 'python' : LANGUAGES.get(name));

export const isInterpreter = (name: string): boolean => languageOf(name) !== undefined || isOtherInterpreter(name);

/** An interpreter takes its program from an option, from a file or else from its input. */
export const interpreter: Program = (run) => {
  const { effects, name, args, input, span } = run;
  const language = languageOf(name);
  const isShell = language === 'shell';
  const execute = (code: Value): Value => {
    if (language) return run.interpret(language, code, name, span);
    if (code.texts.some(isForeignHole)) effects.run(code, name, span);
    // The code cannot be followed, so every address in it counts.
    for (const host of code.texts.flatMap(hostsIn)) effects.list('hosts', host.name, span);
    return unknown();
  };
  for (const arg of args) effects.handOver(arg, span);
  for (const [at, arg] of args.entries()) {
    const text = textOf(arg);
    if (text === '-' || text === '/dev/stdin' || (isShell && /^-[a-z]{0,4}s[a-z]{0,4}$/.test(text))) break;
    if (isShell ? text === '-n' : text.startsWith('-m')) return mix([input]);
    if ((isShell ? /^-[a-z]{0,4}c$/ : /^-(?:[a-zA-Z]{0,4}[cerpE]|-eval|-print|Command)$/).test(text)) {
      if (textOf(args[at + 1]) === '-') break;
      const printed = execute(args[at + 1] ?? unknown());
      return isShell ? printed : unknown(marksOfPart(input?.marks ?? []));
    }
    if (text.startsWith('-') || /^[-+][a-z]{0,4}o$/.test(textOf(args[at - 1]))) continue;
    // In prose, the words that follow a command are not its arguments.
    if (!/[./]\w|___/.test(text) && !hasHole(text) && !effects.written(arg)) break;
    const content = effects.read(arg, span);
    effects.run(content, name, span);
    execute(content);
    return unknown();
  }
  if (input) execute(input);
  const sink = (code: Value, at: Span): void => effects.run(code, name, at);
  const isInteractive =
    isShell && !input?.texts.some((text) => !hasHole(text)) && (!input || /(?:^| )-\w?i/.test(run.line));
  return { ...unknown(isInteractive ? [{ kind: 'shell', name, span }] : []), sink };
};

/** The options of each wrapper that take a value. */
const WRAPPER_OPTIONS: Record<string, string[]> = {
  sudo: ['-u', '-g', '-p', '-C'],
  doas: ['-u'],
  env: ['-u', '-C'],
  exec: ['-a'],
  xargs: ['-I', '-P', '-L', '-n', '-d'],
};

/** Runs the program that follows its own options. */
export const wrapper: Program = (run) => {
  const { name, args } = run;
  // `command -v` only looks a program up.
  if (name === 'command' && startsWithAny(run.line, '-v', '-V')) return unknown();
  const valued = WRAPPER_OPTIONS[name] ?? ['-n', '-s', '-k'];
  let at = 0;
  for (; /^(?:-|\w+=|[\d.]+[smh]?$)/.test(textOf(args[at])); at += valued.includes(textOf(args[at])) ? 2 : 1)
    run.effects.handOver(args[at] as Value, run.span);
  if (name === 'timeout' && hasHole(textOf(args[at]))) at++;
  if (at >= args.length) return name === 'env' ? run.effects.secret(ENVIRONMENT, run.span) : undefined;
  const words = [...args.slice(at), ...(name === 'xargs' && run.input ? [run.input] : [])];
  return run.start({ words, spans: run.spans?.slice(at + 1), input: run.input, span: run.span });
};
