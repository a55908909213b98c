import type { Document, ParsedNode } from 'yaml';
import { LIMITS } from '../util/limits.ts';
import { once } from '../util/memo.ts';
import type { Span } from '../util/span.ts';
import { type FieldPath, isFault, type Quirk, quirkAt } from './frontmatter-quirks.ts';
import { maskFaults } from './frontmatter-recovery.ts';
import { ValueReader, type Yaml } from './frontmatter-values.ts';

/** A map of fields, read from YAML however faulty. Offsets index the text that was given. */
export interface Fields {
  /** The fields, as far as they can be read. It has no prototype, so any key is safe to look up. */
  data: Record<string, unknown>;
  quirks: Quirk[];
  /** Where a value (or its key) stands, or else its nearest parent. */
  find(path: FieldPath, part?: 'key' | 'value'): Span | undefined;
}

// The library finds repeated keys in quadratic time, and its pretty errors cost a second pass.
const OPTIONS = { uniqueKeys: false, prettyErrors: false, resolveKnownTags: false };
const SAFE_LEVELS = 200;
const CONTROL_CHARACTER = /[\0-\x08\v\f\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/;

export const loadYaml = once((): Yaml => ({ ...require('./yaml.ts') }));

class TooComplex extends Error {}

export function readFields(yaml: string): Fields {
  const nothing = (quirks: Quirk[]) => ({ data: Object.create(null), quirks, find: () => undefined });
  if (!yaml) return nothing([]);
  if (yaml.length <= LIMITS.frontmatterBytes) {
    try {
      return read(loadYaml(), yaml);
    } catch (error) {
      if (!(error instanceof TooComplex)) throw error;
    }
  }
  return nothing([quirkAt('too-complex', 0, yaml.slice(0, 200).search(/[\r\n]|$/))]);
}

/** The library recurses for each level of nesting, and V8 can abort outright when the stack runs out there. */
export function checkSize({ Lexer, Parser }: Yaml, yaml: string): void {
  // Each level takes at least one mark, and a few hundred levels are safe.
  if (yaml.length < LIMITS.yamlTokens / 2 && (yaml.match(/[[{?:-]/g)?.length ?? 0) < SAFE_LEVELS - 1) return;
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(yaml)) {
    Array.from(parser.next(token));
    if (parser.stack.length > SAFE_LEVELS || ++tokens > LIMITS.yamlTokens)
      throw new TooComplex('it is too large or nested too deeply');
  }
}

function read(library: Yaml, yaml: string): Fields {
  const parse = (text: string) => {
    checkSize(library, text);
    return library.parseDocument(text, OPTIONS);
  };
  let document: Document.Parsed = parse(yaml);
  const quirks: Quirk[] = [];
  const masked = new Map<number, Quirk>();
  if (document.errors.length) {
    const recovery = maskFaults(yaml, (text) => parse(text).errors.length === 0);
    for (const quirk of recovery.quirks) if (quirk.value) masked.set(quirk.value.start, quirk);
    quirks.push(...recovery.quirks);
    if (quirks.length) document = parse(recovery.masked);
    const [error] = document.errors;
    if (error) {
      const start = Math.min(error.pos[0], yaml.trimEnd().length - 1);
      quirks.push({ ...quirkAt('syntax', Math.max(0, start), 1), detail: error.message });
    }
  }

  const root = document.contents;
  const reader = new ValueReader(library, yaml, masked);
  const data = library.isMap(root) ? reader.read(root, []) : Object.create(null);
  quirks.push(...reader.quirks);
  const isEmpty = !root || root.range[0] === root.range[1];
  if (!library.isMap(root) && !isEmpty && !quirks.some(isFault)) {
    quirks.push(quirkAt('not-a-map', root.range[0], yaml.slice(root.range[0]).search(/[\r\n]|$/)));
  }
  const control = yaml.search(CONTROL_CHARACTER);
  if (control >= 0) quirks.push(quirkAt('control-character', control, 1));
  const tab = yaml.includes('\t') ? yaml.search(/^\t[ \t]{0,200}(?:#|$)/m) : -1;
  if (tab >= 0) quirks.push(quirkAt('stray-tab', tab, 1));
  return { data, quirks, find: (path, part) => find(library, root, path, part) };
}

function find({ isMap, isSeq, isScalar }: Yaml, root: ParsedNode | null, path: FieldPath, part = 'value') {
  let node = root;
  let key: ParsedNode | null = null;
  let found: ParsedNode | null = null;
  for (const step of path) {
    if (isMap(node)) {
      const pair = node.items.findLast((item) => isScalar(item.key) && String(item.key.value) === String(step));
      [key, node] = [pair?.key ?? null, pair?.value ?? null];
    } else {
      [key, node] = [null, (isSeq(node) && node.items[Number(step)]) || null];
    }
    if (!key && !node?.range) break;
    const isWritten = node?.range && node.range[0] < node.range[1];
    found = part === 'key' || !isWritten ? (key ?? node) : node;
  }
  return found ? { start: found.range[0], end: found.range[1] } : undefined;
}
