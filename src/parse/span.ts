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
  let [low, high] = [0, ascending.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((ascending[middle] as number) <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Converts between offsets and lines. LF, CRLF and a lone CR each end a line; a BOM takes no column. */
export class Lines {
  readonly starts: number[];
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
    this.starts = [text.startsWith('\uFEFF') ? 1 : 0];
    if (text.includes('\r')) {
      for (const ending of text.matchAll(/\r\n?|\n/g)) this.starts.push(spanOfMatch(ending).end);
    } else {
      for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.starts.push(at + 1);
    }
  }

  lineAt(offset: number): number {
    return floorIndex(this.starts, offset) + 1;
  }

  /** A line without its ending. */
  span(line: number): Span {
    const start = this.starts[line - 1] ?? this.#text.length;
    let end = this.starts[line] ?? this.#text.length;
    while (end > start && (this.#text[end - 1] === '\n' || this.#text[end - 1] === '\r')) end--;
    return { start, end };
  }

  position({ start, end }: Span): Position {
    const [line, column] = this.#point(start);
    const [endLine, endColumn] = this.#point(Math.max(start, end));
    return { line, column, endLine, endColumn };
  }

  #point(offset: number): [line: number, column: number] {
    const line = this.lineAt(offset);
    const { start, end } = this.span(line);
    return [line, Math.max(start, Math.min(offset, end)) - start + 1];
  }
}
