import type { Frontmatter } from '../syntax/frontmatter.ts';
import type { Quirk } from '../syntax/frontmatter-quirks.ts';
import type { Span } from '../util/span.ts';
import type { Layout } from './layout.ts';

/** All that is known of a skill's entry file. */
export interface Facts {
  text: string;
  frontmatter: Frontmatter;
  layout: Layout;
}

/** A fact about a skill that at least one host cares about. */
export interface Condition<Kind extends string = string> {
  kind: Kind;
  /** Conditions that share a cause make one finding. */
  cause: string;
  message: string;
  help: string;
  span?: Span;
  quirk?: Quirk;
}

/** The id of the cause that a quirk belongs to, for the rule that reports it. */
export function causeOfQuirk({ kind, span, value }: Quirk): string {
  return kind === 'duplicate' || value ? `${kind}:${span.start}` : kind;
}

/** The id of the cause for a field that is missing, of the wrong type or out of bounds. */
export function causeOfField(key: string): string {
  return `field:${key}`;
}

/** A quirk's cause, and that of the field whose value it spoils. */
export function causesOfQuirk(quirk: Quirk): string[] {
  return quirk.value && quirk.path.length === 1
    ? [causeOfQuirk(quirk), causeOfField(String(quirk.path[0]))]
    : [causeOfQuirk(quirk)];
}

/** A top-level value as it is written, with its quotes or brackets. Empty when the field has none. */
export function writtenValue({ text, frontmatter }: Facts, key: string): string {
  const { start, end } = frontmatter.locate([key]);
  return key in frontmatter.data && start !== frontmatter.locate([key], 'key').start ? text.slice(start, end) : '';
}

export function yamlOf({ text, frontmatter }: Facts): string {
  return text.slice(frontmatter.yaml.start, frontmatter.yaml.end);
}
