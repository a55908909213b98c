import type { Span } from '../../../util/span.ts';
import type { Machine } from '../machine.ts';
import type { NameTest } from '../names.ts';
import { join, literal, mapTexts, textOf, unknown, type Value } from '../values.ts';

export interface Invocation {
  words: Value[];
  /** Where each word stands, if that is known. */
  spans?: Span[];
  input?: Value;
  span: Span;
}

export interface Run extends Invocation, Machine {
  name: string;
  args: Value[];
  /** The arguments as one line. */
  line: string;
  /** Traces another program, which this one starts. */
  start(invocation: Invocation): Value | undefined;
}

/** Gives what the program prints. */
export type Program = (run: Run) => Value | undefined;

interface Arguments {
  operands: Value[];
  /** The values of these options, in the order of the command. A pattern stands for a family of options. */
  valuesOf(...options: (string | RegExp)[]): Value[];
}

const isOption = (text: string): boolean => /^-./.test(text);

/** Sorts the arguments. A short option that takes a value may end a cluster, as in `-fsSLo`. */
export function parse(args: readonly Value[], takesValue: NameTest): Arguments {
  const operands: Value[] = [];
  const options: [string, Value][] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] as Value;
    const text = textOf(arg);
    if (!isOption(text)) {
      operands.push(arg);
      continue;
    }
    const isLong = text.startsWith('--');
    const names = isLong
      ? text.split('=', 1)
      : [...(/^-([a-zA-Z\d#]{0,12})/.exec(text)?.[1] ?? '')].map((letter) => `-${letter}`);
    for (const [index, name] of names.entries()) {
      const from = isLong ? name.length + 1 : index + 2;
      const isAttached = text.length > from && (isLong || takesValue(name));
      const value = isAttached ? mapTexts(arg, (each) => each.slice(from)) : takesValue(name) ? args[++at] : undefined;
      options.push([name, value ?? literal('')]);
      if (value) break;
    }
  }
  const valuesOf: Arguments['valuesOf'] = (...wanted) =>
    options
      .filter(([name]) => wanted.some((each) => (typeof each === 'string' ? each === name : each.test(name))))
      .map(([, value]) => value);
  return { operands, valuesOf };
}

export const operandsOf = (args: readonly Value[]): Value[] => args.filter((arg) => !isOption(textOf(arg)));

/** Whether a word begins with one of these, as `-lu` does with `-l`. */
export const hasOption = (line: string, ...options: string[]): boolean =>
  options.some((option) => ` ${line}`.includes(` ${option}`));

/** Whether one of these is a whole word, and more follows it. */
export const hasWord = (line: string, ...words: string[]): boolean => words.some((word) => hasOption(line, `${word} `));

/** The content of the files that a program is given, where `-` is its input. */
export function contentOf({ effects, input, span }: Run, files: readonly Value[]): Value {
  const parts = files.map((file) => (textOf(file) === '-' ? (input ?? unknown()) : effects.read(file, span)));
  return parts.length > 0 ? join(parts, '\n') : (input ?? unknown());
}
