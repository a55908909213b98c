import { COMMON, dropsIf, each, NO_TEXT, type Profile, shapes, textOf, YAML_FAULTS } from './profile.ts';

export const pi: Profile = {
  version: '1.11.0',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each([...YAML_FAULTS, ...shapes('description', ...NO_TEXT, 'scalar', 'collection')], 'drops'),
    ...each(['name-long', 'name-characters', 'description-long'], 'warns'),
    ...each(['nested', 'dot-folder', 'node-modules', 'ignored'], 'drops'),
    // All after the fourth character is read as YAML.
    'opening-text': (facts, { span }) => dropsIf(!/^....\s*(?:#|$)/.test(textOf(facts, span))),
    loose: ({ layout }) => dropsIf(layout.hostFolder === '.agents/skills' && layout.segments.length === 0),
  },
};
