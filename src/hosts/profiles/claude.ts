import {
  COMMON,
  codePoints,
  dropsIf,
  type Effect,
  each,
  linesOf,
  NO_FRONTMATTER,
  NO_TEXT,
  type Profile,
  STRUCTURE_FAULTS,
  shapes,
  YAML_FAULTS,
} from './profile.ts';

/** The rule of the repair is not published. It was seen to mend one-line top-level values, and no continued one. */
const retries: Effect = (facts, { kind, quirk }) => {
  const { first, more } = linesOf(facts, quirk);
  if (more.length || (kind === 'colon' && !first.includes(': '))) return 'degraded';
  return quirk?.path.length === 1 ? 'loads' : 'unknown';
};

/** Frontmatter that Claude Code cannot read leaves the skill callable by its folder's name, with no metadata. */
export const claudeCode: Profile = {
  version: '2.1.358',
  evidence: 'recorded',
  closesAt: /---/,
  effects: {
    ...COMMON,
    ...each([...NO_FRONTMATTER, ...STRUCTURE_FAULTS, 'lone-cr', 'opening-text', 'quote', 'escape'], 'degraded'),
    ...each(['colon', 'indicator'], retries),
    ...each(['comment-inside', 'unindented', 'control-character', 'size'], 'unknown'),
    ...each([...shapes('name', 'scalar', 'collection'), ...shapes('description', 'missing', 'collection')], 'warns'),
    ...each(['metadata-not-a-map', 'tools-type'], 'warns'),
    ...each(['nested', 'depth'], 'drops'),
  },
};

/** An upload is refused, which counts as a drop. Its parser is not documented. */
export const claudeApi: Profile = {
  version: 'documentation of 2026-08-22',
  evidence: 'documents',
  effects: {
    ...COMMON,
    ...each([...YAML_FAULTS, 'control-character', 'bom', 'lone-cr', 'opening-text', 'closing-text'], 'unknown'),
    ...each(['encoding', 'name-scalar', 'description-scalar'], 'unknown'),
    ...each(shapes('name', ...NO_TEXT, 'collection', 'long', 'reserved'), 'drops'),
    ...each([...shapes('description', ...NO_TEXT, 'collection', 'tag'), 'extra-field'], 'drops'),
    'description-long': ({ frontmatter }) => (codePoints(frontmatter.data.description) > 1024 ? 'drops' : 'unknown'),
    'name-characters': ({ frontmatter }) => dropsIf(!/^[a-z0-9-]+$/.test(String(frontmatter.data.name))),
  },
};
