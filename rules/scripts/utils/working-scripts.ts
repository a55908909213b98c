import {
  deliveringRootsOf,
  hasPlainName,
  nameOf,
  relative,
  type Skill,
  type SourceFile,
} from '../../../src/rule-api.ts';
import { isBuilt, isTemplate, isTest } from './file-roles.ts';
import { runsOf } from './invocations.ts';

/** A package keeps working code in hidden folders, where hosts look for it. A skill keeps its maintainers' tools there. */
const isSetAside = (skill: Skill, file: SourceFile): boolean =>
  isTemplate(file) || isBuilt(file) || (!skill.isPackage && file.path.startsWith('.'));

/** Whether a script is there to be run. One that lies among templates or built files is, if a command runs it. */
export const isWorking = (skill: Skill, file: SourceFile): boolean =>
  !isTest(file) && (!isSetAside(skill, file) || runsOf(skill, file).length > 0);

/** Whether the plugin round a skill has parts of its own, which may run the skill's scripts. */
const hasOtherCallers = (skill: Skill): boolean =>
  deliveringRootsOf(skill).some((root) =>
    ['agents', 'commands', 'hooks'].some(
      (part) => skill.probe(relative(skill.location.folder, `${root}/${part}`)) === 'folder',
    ),
  );

/** Whether no other file of the skill names a script, as with a tool of its maintainers. A package has its own test. */
export function isUnnamed(skill: Skill, file: SourceFile): boolean {
  if (skill.isPackage || !file.isScript || !hasPlainName(file)) return false;
  const [stem = ''] = nameOf(file.path).split('.', 1);
  if (stem === 'index' || stem.startsWith('__')) return false;
  // Where SKILL.md names no script, they are run from elsewhere, or the agent is left to find them.
  return (
    skill.scripts.some(({ path }) => skill.entry.text.includes(nameOf(path))) &&
    !skill.texts.some((other) => other !== file && other.text.includes(stem)) &&
    !hasOtherCallers(skill)
  );
}

export const workingScripts = (skill: Skill, language: SourceFile['language']): SourceFile[] =>
  skill.scripts.filter((file) => file.language === language && isWorking(skill, file));
