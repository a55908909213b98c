import { yamlOf } from '../conditions.ts';
import { COMMON, dropsIf, type Effect, each, type Profile, shapes, YAML_FAULTS } from './profile.ts';

const NOT_TEXT = ['missing', 'null', 'scalar', 'collection', 'yaml-1.1'] as const;

/** Where YAML gives no name and description, Gemini seeks their lines. Indented lines belong to a description. */
const scansLines: Effect = (facts) => {
  const yaml = yamlOf(facts);
  const rest = yaml.replace(/^[ \t]*description:.*(?:\r?\n[ \t]+\S.*)*/gm, '');
  return dropsIf(rest === yaml || !/^[ \t]*name:/m.test(rest));
};

export const gemini: Profile = {
  version: '0.61.0',
  evidence: 'loader',
  effects: {
    ...COMMON,
    ...each(['bom', 'opening-space', 'opening-text', 'lone-cr'], 'drops'),
    ...each([...YAML_FAULTS, 'control-character', 'tag'], scansLines),
    ...each([...shapes('name', ...NOT_TEXT), ...shapes('description', ...NOT_TEXT)], scansLines),
    ...each(['nested', 'depth', 'dot-folder'], 'drops'),
  },
};
