import type { Span } from '../../util/span.ts';
import type { Secret } from './places.ts';

/** Where some of a value came from. Marks travel with the value until it reaches a sink. */
export interface Mark {
  kind: 'secret' | 'download' | 'socket' | 'decoded' | 'digest' | 'grant' | 'address' | 'shell';
  /** The host of a download, a socket or an address, or what to call a secret. */
  name: string;
  span: Span;
  secret?: Secret;
  /** For a digest, the download that it was taken of. */
  of?: Mark;
  /** What was decoded is not written in the code, but given to it. */
  isGiven?: boolean;
  /** A download has been held to a checksum or a signature. */
  isChecked?: boolean;
}

export type Sink = (data: Value, span: Span) => void;

/** What is known of a value without running anything. */
export interface Value {
  /** What it may read as. Each part that is not known is a hole. */
  texts: readonly string[];
  marks: readonly Mark[];
  /** How it was reached from a module or a global, such as `requests.Session().post`. */
  symbol?: string;
  /** It comes from a module outside the standard library, so what it does is not known. */
  isForeign?: boolean;
  items?: Value[];
  fields?: Map<string, Value>;
  /** The records that it may be, if there are several. */
  choices?: Value[];
  /** Set for the script's own functions and classes. */
  call?: (args: Value[], named: Map<string, Value>) => Value;
  /** Where data that is written to it goes: a file, a connection or a shell's input. */
  sink?: Sink;
  /** The value that it was taken from, and under which key. A change to it changes that value too. */
  owner?: Value;
  key?: string;
}

/** These bound the work for each step. */
export const MOST_TEXTS = 12;
const MOST_MARKS_OF_A_KIND = 12;
const LONGEST_TEXT = 20_000;
export const MOST_ITEMS = 200;

/** A hole has a name, so that two uses of one unknown path are known to be one file. `!` opens that of foreign text. */
export const HOLE = /\uE000[^\uE000\uE001]{0,200}\uE001/g;
export const hole = (name: string | number): string => `\uE000${String(name).slice(0, 200)}\uE001`;
export const hasHole = (text: string): boolean => text.includes('\uE000');
export const isForeignHole = (text: string): boolean => text.startsWith('\uE000!');

/** Text that came from outside the skill, or that a reviewer cannot read. */
export const isForeign = ({ kind }: Mark): boolean => kind === 'download' || kind === 'socket' || kind === 'decoded';

const NO_MARKS: readonly Mark[] = [];
const isMarked = (value: Pick<Value, 'marks'> | undefined): boolean => value !== undefined && value.marks.length > 0;

export function marksOf(values: readonly (Pick<Value, 'marks'> | undefined)[]): readonly Mark[] {
  const first = values.find(isMarked)?.marks ?? NO_MARKS;
  if (first === NO_MARKS || values.every((value) => !isMarked(value) || value?.marks === first)) return first;
  const marked = values.filter(isMarked) as Value[];
  const counts: Record<string, number> = {};
  return [...new Set(marked.flatMap(({ marks }) => marks))].filter(({ kind }) => {
    counts[kind] = (counts[kind] ?? 0) + 1;
    return counts[kind] <= MOST_MARKS_OF_A_KIND;
  });
}

/** Tracing makes millions of values. Each has every key from the start, since V8 is quickest with objects of one shape. */
const create = (texts: readonly string[], marks: readonly Mark[]): Value => ({
  texts,
  marks,
  symbol: undefined,
  isForeign: undefined,
  items: undefined,
  fields: undefined,
  choices: undefined,
  call: undefined,
  sink: undefined,
  owner: undefined,
  key: undefined,
});

export const literal = (text: string, marks = NO_MARKS): Value => create([text], marks);

/** A copy with some parts replaced. */
export const altered = (value: Value, parts: Partial<Value>): Value => Object.assign({ ...value }, parts);

/** Gives a symbol to a value that nothing else holds yet. */
export function withSymbol(fresh: Value, symbol: string | undefined, isForeign?: boolean): Value {
  fresh.symbol = symbol;
  fresh.isForeign = isForeign;
  return fresh;
}

let holes = 0;

export function unknown(marks = NO_MARKS): Value {
  return literal(`\uE000${marks.some(isForeign) ? '!' : ''}${holes++}\uE001`, marks);
}

export const temporary = (): Value => literal(`/tmp/${hole(holes++)}`);

export const mix = (values: readonly (Value | undefined)[]): Value => unknown(marksOf(values));

export const textOf = (value: Value | undefined): string => value?.texts[0] ?? '';

export function mapTexts({ texts, marks }: Value, change: (text: string) => string): Value {
  return create(texts.map(change), marks);
}

export function join(values: readonly Value[], separator = ''): Value {
  if (values.length === 1) return values[0] as Value;
  let texts = values[0]?.texts ?? [''];
  for (const { texts: tails } of values.slice(1)) {
    const joined: string[] = [];
    for (const tail of tails)
      for (const head of texts)
        if (joined.length < MOST_TEXTS) joined.push(head.length > LONGEST_TEXT ? head : head + separator + tail);
    texts = joined;
  }
  return create(texts, marksOf(values));
}

function addNew<Item>(items: Item[], item: Item): void {
  if (items.length < MOST_TEXTS && !items.includes(item)) items.push(item);
}

export function either(values: readonly Value[]): Value {
  if (values.length < 2) return values[0] ?? unknown();
  const richest = values.findLast(({ call, sink, items, fields }) => call ?? sink ?? items ?? fields);
  const { symbol, isForeign } =
    values.find((value) => value.isForeign) ?? values.findLast((value) => value.symbol) ?? {};
  const known: string[] = [];
  const bare: string[] = [];
  const records: Value[] = [];
  for (const value of values) {
    for (const text of value.texts) addNew(text[0] === '\uE000' ? bare : known, text);
    for (const record of value.choices ?? (value.fields ? [value] : [])) addNew(records, record);
  }
  // What is known says more than a bare hole, so it is kept first.
  const texts = known.concat(bare).slice(0, MOST_TEXTS);
  const result = withSymbol(richest ? { ...richest } : create(texts, NO_MARKS), symbol, isForeign);
  result.texts = texts;
  result.marks = marksOf(values);
  result.choices = records.length > 1 ? records : undefined;
  return result;
}

export const list = (items: Value[]): Value => altered(mix(items), { items: items.slice(0, MOST_ITEMS) });

/** Records that data was put into a value, and so into all that hold it. */
export function absorb(target: Value, marks: readonly Mark[]): void {
  let value: Value | undefined = target;
  for (let depth = 0; value && marks.length > 0 && depth < 8; depth++, value = value.owner) {
    value.marks = marksOf([value, { marks }]);
    if (marks.some(isForeign) && !value.texts.some(isForeignHole)) value.texts = unknown(marks).texts;
  }
}

/** The marks of one named part of a value. One entry of a store is no longer the store. */
export function marksOfPart(marks: readonly Mark[]): readonly Mark[] {
  if (!marks.some(({ secret }) => secret?.holds === 'entries')) return marks;
  return marks.flatMap((mark) => {
    if (mark.secret?.holds !== 'entries') return [mark];
    return mark.secret.service ? [{ ...mark, secret: { ...mark.secret, holds: 'token' as const } }] : [];
  });
}
