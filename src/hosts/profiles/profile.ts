import type { Quirk } from '../../syntax/frontmatter-quirks.ts';
import type { Condition, Facts } from '../conditions.ts';
import type { FieldConditionKind } from '../field-conditions.ts';
import type { LayoutConditionKind } from '../layout-conditions.ts';
import type { Verdict } from '../names.ts';

export type Effect = Verdict | ((facts: Facts, condition: Condition) => Verdict);

export type Effects = Partial<Record<ConditionKind, Effect>>;

/** What one host does under each condition. A condition that is not in its table makes no difference to it. */
export interface Profile {
  /** The release that the table describes. */
  version: string;
  /**
   * The table was compared with the real program (`loader`), with a recording of its validator (`recorded`), or with
   * neither (`documents`).
   */
  evidence: 'loader' | 'recorded' | 'documents';
  /** What ends the frontmatter for this host, where it can come before the closing line. */
  closesAt?: RegExp;
  effects: Effects;
}

export function each(kinds: readonly ConditionKind[], effect: Effect): Effects {
  return Object.fromEntries(kinds.map((kind) => [kind, effect]));
}

export const dropsIf = (condition: unknown): Verdict => (condition ? 'drops' : 'loads');

export const NO_FRONTMATTER = ['none', 'misplaced', 'unclosed'] as const;

/** Faults in one value, which some hosts mend by quoting it. */
export const VALUE_FAULTS = ['colon', 'indicator', 'quote', 'escape', 'comment-inside'] as const;

export const STRUCTURE_FAULTS = ['stray-text', 'not-a-map', 'syntax'] as const;

export const YAML_FAULTS = [...VALUE_FAULTS, ...STRUCTURE_FAULTS, 'unindented', 'tab', 'duplicate'] as const;

export const NO_TEXT = ['missing', 'null', 'empty', 'blank'] as const;

export function shapes<Key extends string, Shape extends string>(key: Key, ...list: Shape[]) {
  return list.map((shape) => `${key}-${shape}` as const);
}

/** What holds for every host that reads repositories, unless its own table says otherwise. */
export const COMMON: Effects = {
  ...each([...NO_FRONTMATTER, 'file-name', 'loose'], 'drops'),
  ...each(['comment', 'tag', 'anchor'], 'degraded'),
  'too-complex': 'unknown',
  entry: ({ layout }) => (layout.entry === 'dangling' || layout.entry === 'unreadable' ? 'drops' : 'loads'),
};

export const deeperThan =
  (depth: number): Effect =>
  ({ layout }) =>
    dropsIf(layout.segments.length > depth);

export function textOf({ text }: Facts, span: Condition['span']): string {
  return span ? text.slice(span.start, span.end) : '';
}

/** A faulty value as a line-by-line repair meets it: what precedes it on its line, that line's rest, and later lines. */
export function linesOf(facts: Facts, quirk: Quirk | undefined): { lead: string; first: string; more: string[] } {
  const start = quirk?.value?.start ?? 0;
  const [first = '', ...more] = textOf(facts, quirk?.value).split(/\r?\n/);
  return { lead: facts.text.slice(facts.text.lastIndexOf('\n', start) + 1, start), first, more };
}

export function codePoints(value: unknown): number {
  return [...String(value)].length;
}

export type ConditionKind = Quirk['kind'] | FieldConditionKind | LayoutConditionKind;
