import type { Language } from '../util/language.ts';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { groupBy } from '../util/memo.ts';
import { floorIndex, type Span } from '../util/span.ts';

/** A script file, or the code of a fence. Its tree is kept with the object, so one object means one parse. */
export interface Code {
  readonly text: string;
  readonly language: Language;
  /** Only a file has one. It is from the skill's folder. */
  readonly path?: string;
  /** Only a fence has one: its language as written, such as `tsx`. */
  readonly dialect?: string;
  /** For `memoize`. */
  readonly memos?: Map<unknown, unknown>;
  /** Where an offset in `text` stands in the file, if the two differ. */
  toFileOffset?(offset: number): number;
  /** Records that the code is past a limit, and so was not checked. */
  refuse?(why: string): void;
  /** Draws on the skill's allowance for parsing. False once that is used up. */
  spend?(work: number): boolean;
}

export type TextKind = 'code' | 'comment' | 'string';

/** A stretch of text that is not code. */
export interface TextRange extends Span {
  kind: 'comment' | 'string';
}

export interface CodeError extends Span {
  message: string;
}

export interface TreeNode extends Span {
  type: string;
  parent: TreeNode | undefined;
}

/** What a parser gives. Offsets are those in the code's own text. */
export interface Parsed<Node> {
  /** Each node stands before its children, and the root is first. */
  nodes: Node[];
  /** In source order. They do not overlap, so the code inside an f-string or a template is in none. */
  ranges: TextRange[];
  errors: CodeError[];
}

/** How many bytes of code count as one of Markdown. A plugin may ship over 10 MB of bundled JavaScript. */
const BYTES_PER_UNIT_OF_WORK = 16;

/** Of the trees that were released and then needed, only the latest is held. */
let parsedAgain: { release(): void } | undefined;

/** Parsed Python or JavaScript, as plain data. */
export class CodeTree<Node extends TreeNode> {
  readonly code: Code;
  readonly ranges: readonly TextRange[];
  readonly errors: readonly CodeError[];
  /** False if parsing was refused, or if the parser could not get past an error. */
  readonly hasNodes: boolean;
  /** For `memoize`. */
  readonly memos = new Map<unknown, unknown>();
  readonly #parseAgain: () => Node[];
  #nodes: readonly Node[] | undefined;
  #byType: Map<string, Node[]> | undefined;
  #rangeStarts: number[] | undefined;

  /** `parse` throws a RangeError for code that is too deep or too slow. */
  constructor(code: Code, name: string, parse: (seconds: number) => Parsed<Node>) {
    this.code = code;
    let parsed: Parsed<Node> = { nodes: [], ranges: [], errors: [] };
    const { length } = code.text;
    const seconds = Math.ceil(length / 2 ** 20) * LIMITS.codeParseSecondsPerMiB;
    try {
      if (length > LIMITS.codeBytes) code.refuse?.(`${name} over ${formatBytes(LIMITS.codeBytes)} is not parsed`);
      else if (code.spend?.(length / BYTES_PER_UNIT_OF_WORK) ?? true) parsed = parse(seconds || 1);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      code.refuse?.(`${name} is nested too deeply, or takes too long, to parse`);
    }
    ({ nodes: this.#nodes, ranges: this.ranges, errors: this.errors } = parsed);
    this.hasNodes = parsed.nodes.length > 0;
    this.#parseAgain = () => parse(seconds || 1).nodes;
  }

  /** Each node stands before its children. */
  get nodes(): readonly Node[] {
    if (!this.#nodes) {
      parsedAgain?.release();
      parsedAgain = this;
      this.#nodes = this.#parseAgain();
    }
    return this.#nodes;
  }

  /** Lets the nodes go, which take some fifty times the memory of the text. Asking for them again costs a parse. */
  release(): void {
    if (this.hasNodes) [this.#nodes, this.#byType] = [undefined, undefined];
  }

  get root(): Node | undefined {
    return this.nodes[0];
  }

  /** The nodes of one type, in source order. */
  all<Type extends Node['type']>(type: Type): readonly (Node & { type: Type })[] {
    this.#byType ??= groupBy(this.nodes, (node) => node.type);
    return (this.#byType.get(type) ?? []) as (Node & { type: Type })[];
  }

  textOf(node: Span | undefined): string {
    return node ? this.code.text.slice(node.start, node.end) : '';
  }

  /** Nearest first. */
  ancestorsOf(node: Node): Node[] {
    const ancestors: Node[] = [];
    for (let above = node.parent; above; above = above.parent) ancestors.push(above as Node);
    return ancestors;
  }

  /** Where a node stands in the file. */
  spanOf({ start, end }: Span): Span {
    return { start: this.code.toFileOffset?.(start) ?? start, end: this.code.toFileOffset?.(end) ?? end };
  }

  /** What stands at an offset in the code's text. A docstring is a comment, and what was not parsed is code. */
  kindAt(offset: number): TextKind {
    this.#rangeStarts ??= this.ranges.map(({ start }) => start);
    const range = this.ranges[floorIndex(this.#rangeStarts, offset)];
    return range && range.start <= offset && offset < range.end ? range.kind : 'code';
  }
}
