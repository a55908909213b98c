import { effectiveName } from '../field-conditions.ts';
import { oddAnchor } from './codex.ts';
import { COMMON, dropsIf, each, type Profile, shapes, VALUE_FAULTS } from './profile.ts';

const NOT_TEXT = ['null', 'scalar', 'collection'] as const;

export const copilot: Profile = {
  version: '1.0.102',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each(['opening-text', 'closing-text', 'lone-cr', 'size'], 'drops'),
    ...each([...VALUE_FAULTS, 'stray-text', 'syntax', 'tab', 'stray-tab', 'duplicate', 'control-character'], 'drops'),
    ...each([...shapes('name', 'empty', 'blank', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT)], 'drops'),
    ...each(['tools-type', 'flag-type', 'nested', 'dot-folder'], 'drops'),
    anchor: oddAnchor,
    'name-characters': (facts) => dropsIf(!/^[a-z0-9][\w.: -]*$/i.test(effectiveName(facts).trim())),
    'name-long': (facts) => dropsIf(effectiveName(facts).trim().length > 64),
    'hint-type': ({ frontmatter }) => dropsIf(frontmatter.data['argument-hint'] !== null),
    // The first lines of the body stand in for it.
    ...each(['description-missing', 'not-a-map'], 'degraded'),
    // The line break before the closing `---` is not part of the last value.
    'description-long': ({ frontmatter: { data } }) => {
      const isLast = Object.keys(data).at(-1) === 'description';
      return dropsIf(String(data.description).replace(/\n$/, isLast ? '' : '\n').length > 1024);
    },
  },
};
