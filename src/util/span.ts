/** A half-open range of UTF-16 offsets into a file's text. */
export interface Span {
  start: number;
  end: number;
}

/** Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive. */
export interface Position {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export function spanOfMatch(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The index of the last item of an ascending list that is at most `value`, or 0. */
export function floorIndex(ascending: readonly number[], value: number): number {
  let low = 0;
  let high = ascending.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ascending[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

const ENDING = /\r\n?|\n/g;

function afterAnyEnding(text: string, from: number): number {
  ENDING.lastIndex = from;
  return ENDING.test(text) ? ENDING.lastIndex : 0;
}

/** Converts between offsets and lines. LF, CRLF and a lone CR each end a line; a BOM takes no column. */
export class Lines {
  readonly #text: string;
  /** Found only as far as has been asked, since most findings lie near the top. */
  readonly #starts: number[];
  readonly #hasReturns: boolean;
  #isComplete = false;

  constructor(text: string) {
    this.#text = text;
    this.#starts = [text.startsWith('\uFEFF') ? 1 : 0];
    this.#hasReturns = text.includes('\r');
  }

  get starts(): readonly number[] {
    return this.#findPast(this.#text.length, 0);
  }

  lineAt(offset: number): number {
    return floorIndex(this.#findPast(offset, 0), offset) + 1;
  }

  /** A line without its ending. */
  span(line: number): Span {
    const starts = this.#findPast(-1, line);
    const start = starts[line - 1] ?? this.#text.length;
    let end = starts[line] ?? this.#text.length;
    while (end > start && (this.#text[end - 1] === '\n' || this.#text[end - 1] === '\r')) end--;
    return { start, end };
  }

  #findPast(offset: number, line: number): number[] {
    const starts = this.#starts;
    if (this.#isComplete) return starts;
    const text = this.#text;
    const hasReturns = this.#hasReturns;
    for (let at = starts[starts.length - 1] as number; at <= offset || starts.length <= line; starts.push(at)) {
      at = hasReturns ? afterAnyEnding(text, at) : text.indexOf('\n', at) + 1;
      if (at > 0) continue;
      this.#isComplete = true;
      break;
    }
    return starts;
  }

  position({ start, end }: Span): Position {
    const last = Math.max(start, end);
    const line = this.lineAt(start);
    const endLine = this.lineAt(last);
    return { line, column: this.#columnOf(start, line), endLine, endColumn: this.#columnOf(last, endLine) };
  }

  #columnOf(offset: number, line: number): number {
    const { start, end } = this.span(line);
    return Math.max(start, Math.min(offset, end)) - start + 1;
  }
}

/** Returns up to 300 characters of the line before an offset. */
export function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 300), offset);
  return before.slice(before.lastIndexOf('\n') + 1);
}

/** Returns up to 300 characters of the line from an offset on. */
export const lineAfter = (text: string, offset: number): string =>
  text.slice(offset, offset + 300).split('\n', 1)[0] as string;
