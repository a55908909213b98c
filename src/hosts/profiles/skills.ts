import { COMMON, deeperThan, dropsIf, each, type Profile, shapes, YAML_FAULTS } from './profile.ts';

const NOT_TEXT = ['missing', 'null', 'empty', 'scalar', 'collection'] as const;

export const skills: Profile = {
  version: '1.7.4',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each([...YAML_FAULTS, 'opening-space', 'opening-text', 'lone-cr'], 'drops'),
    ...each([...shapes('name', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT), 'metadata-internal'], 'drops'),
    ...each(['nested', 'node-modules'], 'drops'),
    depth: deeperThan(3),
    entry: ({ layout }) => dropsIf(layout.entry !== 'linked-file'),
  },
};
