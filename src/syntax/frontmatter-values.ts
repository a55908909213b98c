import type { ParsedNode, Scalar } from 'yaml';
import { LIMITS } from '../util/limits.ts';
import type { Span } from '../util/span.ts';
import { type FieldPath, type Quirk, quirkAt } from './frontmatter-quirks.ts';

export type Yaml = typeof import('./yaml.ts');

/** The fields that hold sentences, in which a `#` is more likely text than the start of a comment. */
const PROSE_FIELDS = new Set(['description', 'when_to_use', 'short-description', 'compatibility', 'argument-hint']);

/** Turns a YAML tree into plain data that is finite, shallow and without cycles, and notes its quirks on the way. */
export class ValueReader {
  readonly quirks: Quirk[] = [];
  readonly #anchors = new Map<string, { value: unknown; size: number }>();
  #size = 0;

  /** `masked` holds the faulty values that were blanked out before parsing, by their offset. */
  constructor(
    private readonly library: Yaml,
    private readonly yaml: string,
    private readonly masked: ReadonlyMap<number, Quirk>,
  ) {}

  read(node: ParsedNode | null, path: FieldPath): unknown {
    if (!node) return null;
    const { isAlias, isMap, isSeq } = this.library;
    const span = { start: node.range[0], end: node.range[1] };
    const sizeBefore = this.#size++;
    if (path.length > LIMITS.yamlNesting) return this.#refuse(span, path);
    if (isAlias(node)) return this.#resolve(node.source, span, path);

    if (node.anchor || node.tag || ('flow' in node && node.flow)) this.quirks.push({ kind: 'rich-yaml', span, path });
    let value: unknown;
    if (isMap(node)) value = this.#readMap(node.items, path);
    else if (isSeq(node))
      value = node.items.map((item, index) => this.read(item.range ? item : null, [...path, index]));
    else value = this.#readScalar(node, span, path);
    if (node.anchor) this.#anchors.set(node.anchor, { value, size: this.#size - sizeBefore });
    return value;
  }

  #readMap(pairs: readonly { key: ParsedNode | null; value: ParsedNode | null }[], path: FieldPath): unknown {
    const map: Record<string, unknown> = Object.create(null);
    for (const { key, value } of pairs) {
      const [start, end] = key?.range ?? [0, 0];
      const name = this.library.isScalar(key) ? String(key.value) : this.yaml.slice(start, end);
      if (name in map) this.quirks.push({ kind: 'duplicate', span: { start, end }, path: [...path, name] });
      map[name] = this.read(value, [...path, name]);
    }
    // Schema validators call the methods of nested objects; spreading keeps a `__proto__` key a plain key.
    return path.length ? { ...map } : map;
  }

  #resolve(anchor: string, span: Span, path: FieldPath): unknown {
    const target = this.#anchors.get(anchor);
    if (!target) {
      this.quirks.push({ kind: 'indicator', span, path, value: span });
      return `*${anchor}`;
    }
    this.#size += target.size;
    return this.#size > LIMITS.yamlValues ? this.#refuse(span, path) : target.value;
  }

  #refuse(span: Span, path: FieldPath): null {
    if (this.quirks.at(-1)?.kind !== 'too-complex') this.quirks.push({ kind: 'too-complex', span, path });
    return null;
  }

  #readScalar(node: Scalar.Parsed, span: Span, path: FieldPath): unknown {
    const fault = this.masked.get(span.start);
    if (fault?.value) {
      fault.path = path;
      node.range[1] = fault.value.end;
      return intendedText(this.yaml.slice(span.start, fault.value.end));
    }
    if (node.tag || node.anchor) this.#noteLostWord(node, span, path);
    if (node.type === 'PLAIN' && node.comment !== undefined) this.#noteComment(span, path);
    // Tags such as !!binary and !!timestamp give objects, which no field wants.
    return typeof node.value === 'object' && node.value !== null ? node.source : node.value;
  }

  #noteLostWord({ tag, anchor }: Scalar.Parsed, span: Span, path: FieldPath): void {
    const word = tag ? (/^!./.test(tag) ? tag : undefined) : `&${anchor}`;
    if (!word || (!tag && this.yaml.includes(`*${anchor}`))) return;
    const start = Math.max(0, this.yaml.lastIndexOf(word, span.start));
    const end = Math.max(span.end, start + word.length);
    this.quirks.push({ ...quirkAt(tag ? 'tag' : 'anchor', start, word.length), path, value: { start, end } });
  }

  #noteComment(span: Span, path: FieldPath): void {
    const after = /[ \t]*(?:\r?\n[ \t]+(?=#[^\s#]))?(#[^\r\n]*)/y;
    after.lastIndex = span.end;
    const comment = after.exec(this.yaml)?.[1];
    if (!comment || /^#\s*(?:skill-lint|yamllint|prettier|cspell|noqa|TODO|FIXME)/.test(comment)) return;
    const kept = this.yaml.slice(span.start, span.end);
    const isProse = PROSE_FIELDS.has(String(path.at(-1)));
    if (!isProse && this.yaml.slice(span.end, after.lastIndex).includes('\n')) return;
    const cutsSentence = path[0] === 'description' && /[^.!?。]$/.test(kept);
    const isText = /^#[^\s#]/.test(comment) ? isProse || !kept || /^#\d/.test(comment) : cutsSentence;
    if (!isText) return;
    const [start, length] = [after.lastIndex - comment.length, comment.trimEnd().length];
    const value = { start: kept ? span.start : start, end: start + length };
    this.quirks.push({ ...quirkAt('comment', start, length), path, value });
  }
}

/** What the author of a faulty value meant, near enough for the rules that read a name or a description. */
function intendedText(source: string): string {
  const lines = source.replace(/^[|>][-+]?(?=\r?\n)/, '').split('\n');
  const text = lines.map((line) => line.trim()).join(' ');
  return (/^(["']).*\1$/s.test(text) ? text.slice(1, -1) : text).trim();
}
