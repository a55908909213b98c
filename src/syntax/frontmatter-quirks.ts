import type { Span } from '../util/span.ts';

export type FieldPath = readonly (string | number)[];

/** What makes the text invalid as YAML. */
const FAULTS = [
  'colon',
  'indicator',
  'quote',
  'escape',
  'comment-inside',
  'unindented',
  'tab',
  'stray-text',
  'duplicate',
  'control-character',
  'not-a-map',
  'too-complex',
  'syntax',
] as const;

export type FaultKind = (typeof FAULTS)[number];

/** Valid YAML in which part of a value is not read as text. */
type LossKind = 'comment' | 'tag' | 'anchor' | 'dashes';

type FenceKind =
  'none' | 'misplaced' | 'unclosed' | 'opening-space' | 'opening-text' | 'closing-text' | 'bom' | 'lone-cr';

/** Something in the frontmatter that not every reader takes in the same way. */
export interface Quirk {
  /** Sound YAML that some parsers refuse: `rich-yaml` is brackets, anchors and tags, `stray-tab` a tab before nothing. */
  kind: FaultKind | LossKind | FenceKind | 'rich-yaml' | 'stray-tab';
  span: Span;
  /** The field that it lies in, if any. */
  path: FieldPath;
  /** The whole value as it is written, where the quirk lies in one. */
  value?: Span;
  /** The YAML library's own words, for a fault of no known kind. */
  detail?: string;
}

export function isFault(quirk: Quirk): quirk is Quirk & { kind: FaultKind } {
  return (FAULTS as readonly string[]).includes(quirk.kind);
}

export function quirkAt(kind: Quirk['kind'], start: number, length: number): Quirk {
  return { kind, span: { start, end: start + length }, path: [] };
}
