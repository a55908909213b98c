import type { Facts } from '../traits.ts';
import {
  COMMON,
  dropsIf,
  type Effect,
  each,
  linesOf,
  type Profile,
  STRUCTURE_FAULTS,
  shapes,
  textOf,
  VALUE_FAULTS,
} from './profile.ts';

const NOT_TEXT = ['null', 'scalar', 'collection', 'yaml-1.1'] as const;

const has = ({ frontmatter }: Facts, kind: string) => frontmatter.quirks.some((quirk) => quirk.kind === kind);

/** After a failure OpenCode tries once more, with each unquoted top-level value that holds a colon as a block. */
const retries: Effect = (facts, { quirk }) => {
  const { lead, first } = linesOf(facts, quirk);
  const isMended = /^[a-z_]\w*\s*:/i.test(lead) && first.includes(':') && !/^["']/.test(first);
  return dropsIf(!isMended || has(facts, 'bom') || has(facts, 'opening-space') || has(facts, 'opening-text'));
};

export const opencode: Profile = {
  label: 'OpenCode',
  version: '1.19.5',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each([...STRUCTURE_FAULTS, 'lone-cr', 'duplicate', 'control-character'], 'drops'),
    ...each([...shapes('name', 'missing', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT)], 'drops'),
    ...each([...VALUE_FAULTS, 'tag'], retries),
    'opening-text': (facts, { span }) => dropsIf(!/^---\s*ya?ml\s*$/.test(textOf(facts, span))),
    // With no closing line the whole file is read as YAML, which only works where there is no body.
    unclosed: ({ text, frontmatter }) => dropsIf(/^(?![ \t]*(?:#|$)|\.\.\.$)/m.test(text.slice(frontmatter.bodyStart))),
    // It loads, but the model is not told of it.
    'description-missing': 'degraded',
    tab: ({ text }, { span }) => dropsIf(span && text.startsWith('- ', span.end)),
    'dot-folder': ({ layout }) => dropsIf(layout.hostFolder?.startsWith('.opencode')),
  },
};
