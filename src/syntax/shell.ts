import type { Command, ParseError, SyntaxNode, Word } from 'unbash';
import { withDeadline } from '../util/deadline.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { groupBy } from '../util/memo.ts';
import { nameOf } from '../util/paths.ts';
import type { Span } from '../util/span.ts';
import { parseCostOf } from './shell-cost.ts';

export type ShellNode<Type extends SyntaxNode['type']> = Extract<SyntaxNode, { type: Type }>;

/** A simple command, with wrappers such as `sudo` and `env` looked through. */
export interface ShellCommand {
  node: Command;
  /** The word that names the program, and that program's name without its folder. */
  word: Word;
  name: string;
  args: Word[];
}

/** Programs that run another, with those of their options that take a value. */
const WRAPPERS = new Map([
  ['sudo', ['-u', '-g', '-p', '-C']],
  ['doas', ['-u']],
  ['env', ['-u', '-C']],
  ['command', []],
  ['builtin', []],
  ['exec', ['-a']],
  ['nohup', []],
  ['nice', ['-n']],
]);

function unwrap(node: Command): ShellCommand | undefined {
  if (!node.name) return undefined;
  const words = [node.name, ...node.args.filter((arg) => arg.type === 'Word')];
  let at = 0;
  for (
    let valued = WRAPPERS.get(nameOf(node.name.value));
    valued;
    valued = WRAPPERS.get(nameOf(words[at]?.value ?? ''))
  ) {
    // `command -v` only looks a program up.
    if (words[at]?.value === 'command' && /^-[vV]$/.test(words[at + 1]?.value ?? '')) break;
    let next = at + 1;
    while (/^(?:-|\w+=)/.test(words[next]?.value ?? '')) next += valued.includes(words[next]?.value ?? '') ? 2 : 1;
    if (!words[next]) break;
    at = next;
  }
  const word = words[at] as Word;
  return { node, word, name: nameOf(word.value), args: words.slice(at + 1) };
}

/** Parsed shell code: a script, a fence or a code span. */
export class Shell {
  readonly source: string;
  /** Every node in source order, the script first. Empty if parsing was refused. */
  readonly nodes: SyntaxNode[] = [];
  readonly commands: ShellCommand[] = [];
  readonly errors: { message: string; span: Span }[] = [];
  /** For `memoize`. */
  readonly memos = new Map<unknown, unknown>();
  readonly #parents = new Map<SyntaxNode, SyntaxNode>();
  #byType: Map<string, SyntaxNode[]> | undefined;
  readonly #toFileOffset: (offset: number) => number;

  constructor(source: string, refuse: (why: string) => void, toFileOffset = (offset: number): number => offset) {
    this.source = source;
    this.#toFileOffset = toFileOffset;
    if (source.length > LIMITS.parsedBytes) {
      refuse(`shell code over ${formatBytes(LIMITS.parsedBytes)} is not parsed`);
      return;
    }
    const { parse, forEachChild } = require('unbash') as typeof import('unbash');
    const collect = (node: SyntaxNode, depth: number): void => {
      if (depth > LIMITS.shellNesting) throw new RangeError();
      this.nodes.push(node);
      const command = node.type === 'Command' && unwrap(node);
      if (command) this.commands.push(command);
      forEachChild(node, (child) => {
        this.#parents.set(child, node);
        collect(child, depth + 1);
      });
      if (node.type === 'Script') for (const error of node.errors ?? []) this.#addError(error, node);
    };
    try {
      const cost = parseCostOf(source);
      const build = (): void => collect(parse(source), 0);
      if (cost === 'safe') build();
      else if (cost === 'too-deep' || !withDeadline(LIMITS.shellParseSeconds, build)) throw new RangeError();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      for (const list of [this.nodes, this.commands, this.errors]) list.length = 0;
      refuse('shell code is nested too deeply to parse');
    }
  }

  all<Type extends SyntaxNode['type']>(type: Type): ShellNode<Type>[] {
    this.#byType ??= groupBy(this.nodes, (node) => node.type);
    return [...(this.#byType.get(type) ?? [])] as ShellNode<Type>[];
  }

  get functionNames(): string[] {
    return this.all('Function').map(({ name }) => name.value);
  }

  parentOf(node: SyntaxNode): SyntaxNode | undefined {
    return this.#parents.get(node);
  }

  /** Lists the nodes around a node, nearest first. */
  ancestorsOf(node: SyntaxNode): SyntaxNode[] {
    const ancestors: SyntaxNode[] = [];
    for (let above = this.parentOf(node); above; above = this.parentOf(above)) ancestors.push(above);
    return ancestors;
  }

  /** Where a node stands in the file. */
  spanOf(node: SyntaxNode): Span {
    const { pos, end } = this.#backticksAround(node) ?? node;
    return { start: this.#toFileOffset(pos), end: this.#toFileOffset(end) };
  }

  /** Code in escaped backticks is parsed from a decoded copy, so its offsets are not the file's. */
  #backticksAround(node: SyntaxNode): SyntaxNode | undefined {
    const decoded = [node, ...this.ancestorsOf(node)].findLast((each) => each.type === 'Script' && each.source);
    return decoded && this.parentOf(decoded);
  }

  #addError({ message, pos }: ParseError, script: SyntaxNode): void {
    const start = this.#toFileOffset(this.#backticksAround(script)?.pos ?? pos);
    this.errors.push({ message, span: { start, end: start } });
  }
}
