import type { Nodes, Root, RootContent } from 'mdast';
import { toString as plainText } from 'mdast-util-to-string';
import { formatBytes, LIMITS } from '../util/limits.ts';
import { getOrCompute } from '../util/memo.ts';
import { floorIndex, type Lines, type Span } from '../util/span.ts';
import { type BlockStart, findBlocks } from './markdown-blocks.ts';
import { costOf } from './markdown-cost.ts';

export type NodeOf<Type extends Nodes['type']> = Extract<Nodes, { type: Type }>;

/** `parents` runs from the outermost block inward, and leaves out the root. */
type Visitors = { [Type in Nodes['type']]?: (node: NodeOf<Type>, parents: readonly Nodes[]) => void };

export interface MarkdownSource {
  readonly text: string;
  readonly lines: Lines;
  /** Records that a part was too large or nested too deeply to parse. */
  refuse(why: string, offset?: number): void;
  /** Draws on what one skill may spend on parsing. If that is used up, it records the refusal and gives false. */
  spend(work: number, offset?: number): boolean;
}

interface Block extends Span, BlockStart {
  nodes?: RootContent[];
}

interface Layout {
  blocks: Block[];
  starts: number[];
  definitionsFor(block: string): string;
}

export function spanOf(node: Nodes): Span {
  return { start: node.position?.start.offset ?? 0, end: node.position?.end.offset ?? 0 };
}

/** The text of a node without its markup. */
export const textOf = (node: Nodes): string => plainText(node);

/** How much cheaper it is to find blocks than to parse them. */
const BLOCK_PASS_SPEEDUP = 8;

/**
 * Matches a fence that starts at the margin, closes with the marks that opened it, and holds no character that a parser
 * would change.
 */
const PLAIN_FENCE = /^((`{3,9}(?!`)|~{3,9}(?!~))[^\r\n\0]{0,200})\n([^\r\0]*)\n\2\n{0,9}$/;

const remark = (): typeof import('./remark.ts') => require('./remark.ts');

const emptyFences = new Map<string, NodeOf<'code'>>();
const MOST_EMPTY_FENCES = 100;

/** Most fences open with one of a few lines, and each of those is parsed once. */
function emptyFence(opening: string): NodeOf<'code'> {
  if (emptyFences.size > MOST_EMPTY_FENCES) emptyFences.clear();
  return getOrCompute(emptyFences, opening, () => remark().parseBody(opening).children[0] as NodeOf<'code'>);
}

/** A page's mdast, parsed a block at a time and only where a rule looks. Positions are those in the file. */
export class Markdown {
  /** For `memoize`. */
  readonly memos = new Map<unknown, unknown>();
  readonly #source: MarkdownSource;
  readonly #bodyStart: number;
  readonly #prefilter: boolean;
  #layout: Layout | undefined;
  #tree: Root | undefined;

  /** Without `prefilter`, every question is answered from the whole tree. The answers are the same, only slower. */
  constructor(source: MarkdownSource, bodyStart: number, prefilter: boolean) {
    this.#source = source;
    this.#bodyStart = bodyStart;
    this.#prefilter = prefilter;
  }

  get bodyStart(): number {
    return this.#bodyStart;
  }

  /** The whole tree, frontmatter included. Slow: prefer `visit` with a prefilter, or `nodesAt`. */
  get tree(): Root {
    if (this.#tree) return this.#tree;
    const { text, lines } = this.#source;
    const { blocks } = this.#blocks();
    // Whoever asks for whole trees has chosen their cost, so each page has a budget of its own.
    const work = blocks.reduce((sum, block) => sum + this.#costOf(block), 0);
    const admitted = blocks.length > 0 && work <= LIMITS.wholeTreeWorkPerFile;
    if (work > LIMITS.wholeTreeWorkPerFile && Number.isFinite(work))
      this.#source.refuse('the page holds too much markup to parse whole');
    const head = this.#bodyStart > 1 ? remark().parseHead(text.slice(0, this.#bodyStart)).children : [];
    const body = admitted ? this.#parse({ start: this.#bodyStart, end: text.length }) : [];
    const end = {
      line: lines.starts.length,
      column: text.length - (lines.starts.at(-1) ?? 0) + 1,
      offset: text.length,
    };
    const position = { start: { line: 1, column: 1, offset: 0 }, end };
    this.#tree = { type: 'root', children: [...head.filter((node) => node.type === 'yaml'), ...body], position };
    return this.#tree;
  }

  /** Visits the nodes of the blocks in which the global `prefilter` matches, or of the whole tree without one. */
  visit(visitors: Visitors, prefilter?: RegExp): void {
    if (!prefilter || !this.#prefilter) {
      walk([this.tree], visitors, []);
      return;
    }
    const scanner = new RegExp(prefilter);
    if (!scanner.global) throw new Error(`The prefilter ${prefilter} needs the g flag.`);
    scanner.lastIndex = this.#bodyStart;
    for (let hit = scanner.exec(this.#source.text); hit; hit = scanner.exec(this.#source.text)) {
      const block = this.#blockAt(hit.index);
      if (!block) return;
      walk(this.#nodesOf(block), visitors, []);
      scanner.lastIndex = Math.max(block.end, hit.index + 1);
    }
  }

  /** The nodes that hold `offset`, outermost first. Empty in the frontmatter, and where parsing was refused. */
  nodesAt(offset: number): Nodes[] {
    const block = offset < this.#bodyStart ? undefined : this.#blockAt(offset);
    const chain: Nodes[] = [];
    let level: readonly Nodes[] = !block ? [] : this.#prefilter ? this.#nodesOf(block) : this.tree.children;
    for (;;) {
      const node = level.find((child) => offset < spanOf(child).end);
      if (!node || offset < spanOf(node).start) return chain;
      chain.push(node);
      level = 'children' in node ? node.children : [];
    }
  }

  /** Every heading, or only those whose source passes `wanted`. */
  headings(wanted: (source: string) => boolean = () => true): NodeOf<'heading'>[] {
    const found: NodeOf<'heading'>[] = [];
    const passes = ({ start, end }: Span): boolean => wanted(this.#source.text.slice(start, end));
    const nodes = this.#prefilter
      ? this.#blocks().blocks.flatMap((block) => (block.holdsHeading && passes(block) ? this.#nodesOf(block) : []))
      : this.tree.children;
    walk(nodes, { heading: (node) => passes(spanOf(node)) && found.push(node) }, []);
    return found;
  }

  #blocks(): Layout {
    if (this.#layout) return this.#layout;
    const { text, lines } = this.#source;
    const tooLarge = text.length > LIMITS.markdownBytes;
    if (tooLarge) this.#source.refuse(`Markdown over ${formatBytes(LIMITS.markdownBytes)} is not parsed`);
    const isRefused = tooLarge || !this.#source.spend(text.length / BLOCK_PASS_SPEEDUP);
    const { starts: found = [], definitionsFor = () => '' } = isRefused ? {} : findBlocks(text.slice(this.#bodyStart));
    const firstLine = lines.lineAt(this.#bodyStart) - 1;
    const lineStarts = lines.starts;
    const starts = found.map(({ line }) => Math.max(this.#bodyStart, lineStarts[firstLine + line] ?? text.length));
    const blocks = found.map(({ line, kind, holdsHeading }, index) => {
      return { line, kind, holdsHeading, start: starts[index] as number, end: starts[index + 1] ?? text.length };
    });
    this.#layout = { blocks, starts, definitionsFor };
    return this.#layout;
  }

  #blockAt(offset: number): Block | undefined {
    const { blocks, starts } = this.#blocks();
    return blocks[floorIndex(starts, offset)];
  }

  #nodesOf(block: Block): RootContent[] {
    if (block.nodes) return block.nodes;
    const cost = this.#costOf(block);
    block.nodes = Number.isFinite(cost) && this.#source.spend(cost, block.start) ? this.#parseBlock(block) : [];
    return block.nodes;
  }

  /** The lines of a plain fence are its value, so remark, which would step through each character, sees only the fence. */
  #parseBlock(block: Block): RootContent[] {
    const { text, lines } = this.#source;
    if (block.kind !== 'code') return this.#parse(block);
    const [, opening, marks = '', value] = PLAIN_FENCE.exec(text.slice(block.start, block.end)) ?? [];
    if (opening === undefined || value === undefined || value.includes(marks)) return this.#parse(block);
    const offset = block.start + opening.length + value.length + marks.length + 2;
    const start = { line: lines.lineAt(block.start), column: 1, offset: block.start };
    const end = { line: lines.lineAt(offset), column: marks.length + 1, offset };
    return [{ ...emptyFence(opening), value, position: { start, end } }];
  }

  #costOf(block: Block): number {
    const cost = costOf(this.#source.text.slice(block.start, block.end), block.kind === 'code');
    if (typeof cost === 'number') return cost;
    this.#source.refuse(cost, block.start);
    return Number.POSITIVE_INFINITY;
  }

  #parse({ start, end }: Span): RootContent[] {
    const { text, lines } = this.#source;
    // remark passes over a leading BOM without counting it.
    const offset = text[start] === '\uFEFF' ? start + 1 : start;
    const source = text.slice(offset, end);
    const lead = start === this.#bodyStart && end === text.length ? '' : this.#blocks().definitionsFor(source);
    const nodes = remark()
      .parseBody(lead + source)
      .children.filter((node) => spanOf(node).start >= lead.length);
    shift(nodes, offset - lead.length, lines.lineAt(start) - lead.split('\n').length);
    return nodes;
  }
}

function shift(nodes: readonly Nodes[], offset: number, lines: number): void {
  for (const node of nodes) {
    if (node.position) {
      const { start, end } = node.position;
      node.position = {
        start: { line: start.line + lines, column: start.column, offset: (start.offset ?? 0) + offset },
        end: { line: end.line + lines, column: end.column, offset: (end.offset ?? 0) + offset },
      };
    }
    if ('children' in node) shift(node.children, offset, lines);
  }
}

function walk(nodes: readonly Nodes[], visitors: Visitors, parents: readonly Nodes[]): void {
  for (const node of nodes) {
    (visitors[node.type] as ((node: Nodes, parents: readonly Nodes[]) => void) | undefined)?.(node, parents);
    if ('children' in node) walk(node.children, visitors, node.type === 'root' ? parents : [...parents, node]);
  }
}
