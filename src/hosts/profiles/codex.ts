import { type Facts, writtenValue } from '../conditions.ts';
import { effectiveName } from '../field-conditions.ts';
import {
  COMMON,
  codePoints,
  deeperThan,
  dropsIf,
  type Effect,
  each,
  linesOf,
  NO_TEXT,
  type Profile,
  STRUCTURE_FAULTS,
  shapes,
  textOf,
  VALUE_FAULTS,
} from './profile.ts';

const READ_FIELDS = ['name', 'description', 'metadata', 'metadata.short-description'];

/** The retry also quotes a sound `metadata: {a: b}`, and a bracket that closes on a later line, which breaks both. */
function retryBreaks(facts: Facts): boolean {
  if (/^\{.*:\s/.test(writtenValue(facts, 'metadata'))) return true;
  return facts.frontmatter.quirks.some(({ kind, span }) => {
    const followsKey = /:[ \t]+$/.test(facts.text.slice(Math.max(0, span.start - 20), span.start));
    return kind === 'rich-yaml' && followsKey && /^[[{].*\r?\n/.test(textOf(facts, span));
  });
}

/** After a failure Codex tries once more, with quotes around each value that holds `: ` or starts with [ { @ or `. */
function isQuotedOnRetry(facts: Facts, line: string): boolean {
  const [value = ''] = line.split(/\s#/, 1);
  return !/^["'|>]/.test(value) && /:\s+\S|^[[{@`]/.test(value) && !retryBreaks(facts);
}

const retries: Effect = (facts, { quirk }) => {
  const { lead, first, more } = linesOf(facts, quirk);
  const isOneLine = more.every((line) => /^\s*(?:#|$)/.test(line));
  return dropsIf(!lead.includes(':') || !isOneLine || !isQuotedOnRetry(facts, first));
};

const retriesCollection: Effect = (facts, { span }) => {
  const value = textOf(facts, span);
  return dropsIf(value.includes('\n') || !/^[[{].*:\s/.test(value) || !isQuotedOnRetry(facts, value));
};

/** libyaml allows only these characters in the name of an anchor. */
export const oddAnchor: Effect = (facts, { span }) => (/^&[\w-]+$/.test(textOf(facts, span)) ? 'degraded' : 'drops');

export const codex: Profile = {
  version: '0.177.4',
  evidence: 'loader',
  closesAt: /^[ \t]+---[ \t]*$/m,
  effects: {
    ...COMMON,
    ...each(['bom', 'opening-text', 'closing-text', 'lone-cr', 'encoding', 'dot-folder'], 'drops'),
    ...each([...STRUCTURE_FAULTS, 'tab', 'stray-tab', 'control-character'], 'drops'),
    ...each([...shapes('description', ...NO_TEXT), 'metadata-not-a-map'], 'drops'),
    ...each(VALUE_FAULTS, retries),
    ...each(['name-collection', 'description-collection', 'metadata-short-description'], retriesCollection),
    misplaced: ({ text, frontmatter }) =>
      dropsIf(!/^[ \t]+---[ \t]*\r?\n$/.test(text.slice(0, frontmatter.yaml.start))),
    duplicate: (_, { quirk }) => dropsIf(READ_FIELDS.includes(quirk?.path.join('.') ?? '')),
    anchor: oddAnchor,
    'name-long': (facts) => dropsIf(codePoints(effectiveName(facts).trim()) > 64),
    depth: deeperThan(6),
    entry: ({ layout }) => dropsIf(layout.entry !== 'linked-folder'),
  },
};
