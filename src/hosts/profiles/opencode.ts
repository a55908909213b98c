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

const PREVENTS_RETRY = ['bom', 'opening-space', 'opening-text', 'unclosed'];

/** js-yaml 3 ends a value at its closing bracket or quote, and reads a `key: value` after it as the next field. */
const TWO_FIELDS = /^(?:\[[^\]]*\]|\{[^}]*\}|"[^"]*"|'[^']*')[ \t]*[^\s,:[{`@*"'#](?:[^:#]|:\S)*:(?:$|\s(?!.*:\s))/;

/** After a failure OpenCode tries once more, with each unquoted top-level value that holds a colon as a block. */
const retries: Effect = (facts, { quirk }) => {
  const { lead, first, more } = linesOf(facts, quirk);
  const isRead = /^(?:name|description)\s*:/.test(lead);
  if (TWO_FIELDS.test(first)) return isRead && /^[[{]/.test(first) ? 'drops' : 'degraded';
  if (/^\?(?: |$)/.test(first)) return dropsIf(isRead);
  const isMended = /^[a-z_]\w*\s*:/i.test(lead) && first.includes(':') && !/^["']/.test(first);
  const staysInBlock = more.every((line) => /^(?: {2}|\s*$)/.test(line));
  return dropsIf(
    !isMended || !staysInBlock || facts.frontmatter.quirks.some(({ kind }) => PREVENTS_RETRY.includes(kind)),
  );
};

/** A tab counts as no indentation, so a field below it moves to the top level, and so does a list of one item. */
const ignoresTab: Effect = ({ text, frontmatter }, { span }) => {
  const rest = text.slice(span?.end, frontmatter.yaml.end);
  if (rest.startsWith('- ')) return dropsIf(/^.*\r?\n[ \t]+- /.test(rest));
  return dropsIf(!/^[\w"'-]+:\s/.test(rest) || /^(?:name|description):/.test(rest));
};

export const opencode: Profile = {
  version: '1.19.5',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each([...STRUCTURE_FAULTS, 'lone-cr', 'duplicate', 'control-character'], 'drops'),
    ...each([...shapes('name', 'missing', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT)], 'drops'),
    ...each([...VALUE_FAULTS, 'tag'], retries),
    'opening-text': (facts, { span }) => dropsIf(!/^---\s*ya?ml\s*$/.test(textOf(facts, span))),
    // With no closing line the whole file is read as YAML, which only works where there is no body.
    unclosed: ({ text, frontmatter }) =>
      dropsIf(/^(?![ \t]*(?:#|$)|\.\.\.$|[ \t]+---$)/m.test(text.slice(frontmatter.bodyStart))),
    // It loads, but the model is not told of it.
    'description-missing': 'degraded',
    tab: ignoresTab,
    'dot-folder': ({ layout }) => dropsIf(layout.hostFolder?.startsWith('.opencode')),
  },
};
