import { effectiveName } from '../field-traits.ts';
import { oddAnchor } from './codex.ts';
import { COMMON, dropsIf, each, type Profile, STRUCTURE_FAULTS, shapes, VALUE_FAULTS } from './profile.ts';

const NOT_TEXT = ['null', 'scalar', 'collection'] as const;

export const copilot: Profile = {
  label: 'Copilot CLI',
  version: '1.0.102',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each(['opening-text', 'closing-text', 'lone-cr', 'size'], 'drops'),
    ...each([...VALUE_FAULTS, ...STRUCTURE_FAULTS, 'tab', 'duplicate', 'control-character'], 'drops'),
    ...each([...shapes('name', 'empty', 'long', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT)], 'drops'),
    ...each(['tools-type', 'hint-type', 'flag-type', 'nested', 'dot-folder'], 'drops'),
    anchor: oddAnchor,
    'name-characters': (facts) => dropsIf(!/^[a-z0-9][\w.: -]*$/i.test(effectiveName(facts))),
    // The first lines of the body stand in for it.
    'description-missing': 'degraded',
    'description-long': ({ frontmatter }) => dropsIf(String(frontmatter.data.description).trimEnd().length > 1024),
  },
};
