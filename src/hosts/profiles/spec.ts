import { writtenValue } from '../conditions.ts';
import { effectiveName } from '../field-conditions.ts';
import { COMMON, codePoints, dropsIf, each, NO_TEXT, type Profile, shapes, YAML_FAULTS } from './profile.ts';

/** The reference validator allows the letters and digits of any script. */
function isValidName(name: string): boolean {
  return name === name.toLowerCase() && !/^-|--|-$|[^\p{L}\p{N}-]/u.test(name);
}

/** The specification, as skills-ref applies it: a skill that it calls invalid counts as dropped. */
export const spec: Profile = {
  version: 'skills-ref 0.1.0',
  evidence: 'recorded',
  closesAt: /---/,
  effects: {
    ...COMMON,
    ...each([...YAML_FAULTS, 'control-character', 'rich-yaml', 'tab-separator', 'bom', 'encoding'], 'drops'),
    ...each(shapes('name', ...NO_TEXT, 'collection', 'long', 'unlike-folder'), 'drops'),
    ...each([...shapes('description', ...NO_TEXT, 'collection'), 'compatibility-long', 'extra-field'], 'drops'),
    'opening-text': 'unknown',
    'name-scalar': (facts) => dropsIf(writtenValue(facts, 'name') !== facts.layout.folderName),
    'name-characters': (facts) => dropsIf(!isValidName(effectiveName(facts).normalize('NFKC').trim())),
    'description-long': ({ frontmatter }) => dropsIf(codePoints(frontmatter.data.description) > 1024),
    'file-name': ({ layout }) => dropsIf(layout.fileName !== 'skill.md'),
  },
};
